package planescope.workbench;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planescope.action.ObjectAction;
import planescope.changes.ObjectHistory;
import planescope.edit.WritePath;
import planescope.edit.store.DraftFiles;
import planescope.edit.store.Journal;
import planescope.health.Judge;
import planescope.migration.Migrations;
import planescope.model.KindId;
import planescope.nav.NamedView;
import planescope.nav.Place;
import planescope.overview.Monitor;
import planescope.panel.Board;
import planescope.panel.Inspector;
import planescope.pause.Pauses;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.settings.SettingsFile;
import planescope.support.ErrorLog;
import planescope.table.KindColumns;
import planescope.table.RowMarker;
import planescope.table.VersionAdvice;
import planescope.versions.Corrections;

/**
 * Everything that a window works with, wired together.
 *
 * @param storedDrafts those that an earlier run left on disk
 * @param snapshots opens another source, which the caller must close
 * @param start where the command line asked to begin; empty to go on from last time
 */
public record Workbench(
    PlaneTree planes,
    List<NamedView> views,
    List<Inspector> inspectors,
    List<ObjectAction> actions,
    Pauses pauses,
    Judge judge,
    Monitor monitor,
    ObjectHistory history,
    VersionAdvice versionAdvice,
    WritePath writes,
    Journal journal,
    Migrations migrations,
    Corrections corrections,
    DraftFiles draftFiles,
    List<DraftFiles.Stored> storedDrafts,
    FileSetup files,
    StorageWarnings storageWarnings,
    ErrorLog errors,
    SettingsFile settings,
    NamespaceChoices namespaces,
    Function<Path, PlaneTree> snapshots,
    boolean readOnly,
    Optional<Place> start,
    Optional<Other> other)
    implements AutoCloseable {
  /** A source to switch to: from the user's contexts to the sample, or back. */
  public record Other(String offer, Supplier<Workbench> open) {}

  /** Gives rows their badges. */
  public RowMarker.Source rowMarkers() {
    return pauses;
  }

  public Optional<KindColumns> viewOf(KindId kind) {
    return viewsOfType(KindColumns.class).filter(view -> view.kind().equals(kind)).findFirst();
  }

  /** The view of the kind that a place names, told without asking its plane. */
  public Optional<KindColumns> viewAt(Place.Table place) {
    return viewsOfType(KindColumns.class)
        .filter(view -> view.kind().qualified().equals(place.kind()))
        .findFirst();
  }

  public Optional<Board> boardAt(Place place) {
    return viewsOfType(Board.class)
        .filter(board -> place instanceof Place.Board named && board.id().equals(named.id()))
        .findFirst();
  }

  /** Empty unless the whole run is read-only. */
  public Optional<String> whyReadOnly() {
    return readOnly ? Optional.of("Planescope was started in read-only mode.") : Optional.empty();
  }

  /** Empty if the plane can be written to. */
  public Optional<String> whyReadOnly(PlanePath path) {
    var plane = planes.tryOpen(path).map(Catalog::plane);
    if (plane.flatMap(Plane::writer).isPresent()) {
      return Optional.empty();
    } else if (readOnly) {
      return whyReadOnly();
    } else if (plane.isEmpty()) {
      return Optional.of("This plane's context can't be opened.");
    }
    if (!plane.get().origin().isServer()) {
      return Optional.of("Files are opened read-only.");
    }
    return Optional.of(
        settings
            .whyWritesWait()
            .map(why -> "It is not known which contexts are marked read-only, because " + why)
            .orElse("This context is marked read-only."));
  }

  /** The contexts, and each plane below them that has been seen. Does not block. */
  public List<PlanePath> knownPlanes() {
    var roots = planes.source().contents().roots().stream().map(root -> PlanePath.of(root.name()));
    return Stream.of(roots, planes.seen().stream(), monitor.survey().planes().stream())
        .flatMap(some -> some)
        .distinct()
        .sorted(Comparator.comparing(PlanePath::toString))
        .toList();
  }

  private <T> Stream<T> viewsOfType(Class<T> type) {
    return views.stream().filter(type::isInstance).map(type::cast);
  }

  @Override
  public void close() {
    monitor.close();
    planes.source().close();
    draftFiles.close();
    files.drafts().close();
    settings.close();
    errors.close();
  }
}
