package planescope.views.table;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.model.Kind;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.query.Query;
import planescope.plane.tree.PlaneTree;
import planescope.support.Tasks;
import planescope.table.Arrangement;
import planescope.table.KindColumns;
import planescope.table.LiveTable;
import planescope.table.MultiPlaneTable;
import planescope.table.RowKey;
import planescope.table.Table;
import planescope.table.TableSnapshot;
import planescope.workbench.Workbench;

/** Finds the kind that a place names, chooses its version, and follows its rows. */
final class TableViewModel implements AutoCloseable {
  /** How far the search for the kind has come. */
  sealed interface KindLookup {}

  record Searching() implements KindLookup {}

  /**
   * A kind that is served.
   *
   * @param storage the storage version, if the kind has several and that is known
   * @param safe the version that shows most of what is stored
   */
  record Found(
      Catalog catalog, Kind kind, Optional<KindColumns> view, Optional<String> storage, String safe)
      implements KindLookup {}

  /** {@code gaps} are the API groups that could not be asked. */
  record NotServed(List<Discovery.Gap> gaps) implements KindLookup {}

  record Unreachable(PlaneException cause) implements KindLookup {}

  private final Workbench workbench;
  private final Place.Table place;
  private final LatestTask search;
  private final Lifetime awaitingKind;
  private final Lifetime following;

  private final ReadOnlyObjectWrapper<KindLookup> lookup =
      new ReadOnlyObjectWrapper<>(new Searching());
  private final ReadOnlyObjectWrapper<TableSnapshot> snapshot =
      new ReadOnlyObjectWrapper<>(TableSnapshot.LOADING);
  private final ReadOnlyStringWrapper version = new ReadOnlyStringWrapper("");

  private String namespace;

  /** As it was when the table opened. The rows must not come to stand under another's name. */
  private String contextNamespace = "";

  private String labels = "";
  private Query.Form form = Query.Form.TABLE;
  private Arrangement arrangement = Arrangement.DEFAULT;
  private @Nullable Table table;
  private final ReadOnlyObjectWrapper<MultiPlaneTable.Extent> extent =
      new ReadOnlyObjectWrapper<>(MultiPlaneTable.Extent.STARTING);

  TableViewModel(Tasks tasks, Workbench workbench, Place.Table place) {
    this.search = new LatestTask(tasks);
    this.awaitingKind = new Lifetime(tasks);
    this.following = new Lifetime(tasks);
    this.workbench = workbench;
    this.place = place;
    this.namespace = place.namespace();
    find();
  }

  ReadOnlyObjectProperty<KindLookup> lookupProperty() {
    return lookup.getReadOnlyProperty();
  }

  ReadOnlyObjectProperty<TableSnapshot> snapshotProperty() {
    return snapshot.getReadOnlyProperty();
  }

  /** It means something only while the table {@link #includesBelow}. */
  ReadOnlyObjectProperty<MultiPlaneTable.Extent> extentProperty() {
    return extent.getReadOnlyProperty();
  }

  boolean includesBelow() {
    return place.includesBelow();
  }

  boolean hasWorkspaces() {
    return !PlaneTree.isLeaf(place.plane())
        && workbench
            .planes()
            .tryOpen(place.plane())
            .flatMap(Catalog::known)
            .filter(
                kinds ->
                    kinds.kinds().stream()
                        .map(Kind::id)
                        .anyMatch(workbench.planes()::areWorkspaces))
            .isPresent();
  }

  /** Where a row's object is read from. */
  Optional<MultiPlaneTable.Source> sourceOf(RowKey row) {
    return table instanceof MultiPlaneTable across
        ? across.sourceOf(row)
        : found()
            .map(
                found ->
                    new MultiPlaneTable.Source(
                        found.catalog(), found.kind(), found.kind().in(version.get())));
  }

  void stopReading() {
    if (table instanceof MultiPlaneTable across) {
      across.cancel();
    }
  }

  ReadOnlyStringProperty versionProperty() {
    return version.getReadOnlyProperty();
  }

  Optional<Found> found() {
    return lookup.get() instanceof Found found ? Optional.of(found) : Optional.empty();
  }

  private void find() {
    search.run(this::lookUp, this::onLookup, failure -> onLookup(new Unreachable(failure)));
  }

  private KindLookup lookUp() {
    var own = workbench.planes().open(place.plane());
    var catalog =
        includesBelow()
            ? MultiPlaneTable.firstThatServes(workbench.planes(), place.plane(), place.kind())
                .orElse(own)
            : own;
    return catalog
        .findFresh(discovery -> discovery.resolve(place.kind()))
        .<KindLookup>map(kind -> found(catalog, kind))
        .orElseGet(
            () ->
                new NotServed(
                    catalog.plane().origin().isServer()
                        ? catalog.known().map(Discovery::gaps).orElse(List.of())
                        : List.of()));
  }

  private Found found(Catalog catalog, Kind kind) {
    var storage = catalog.storageVersion(kind);
    return new Found(
        catalog,
        kind,
        workbench.viewOf(kind.id()),
        storage,
        storage.orElseGet(
            () ->
                kind.versions().size() == 1
                    ? kind.versions().getFirst()
                    : workbench.versionAdvice().safeVersion(catalog, kind)));
  }

  private void onLookup(KindLookup now) {
    awaitingKind.close();
    if (now instanceof Found found) {
      if (found().isEmpty()) {
        contextNamespace = includesBelow() ? "" : found.catalog().plane().defaultNamespace();
      }
      if (!found.kind().versions().contains(version.get())) {
        version.set(found.safe());
      }
      // The server works on the first page while the screen is laid out.
      follow(found);
      lookup.set(now);
    } else {
      following.close();
      lookup.set(now);
    }
    awaitKindChanges();
  }

  /** Looks again when the kind appears, goes, or gains or loses a version. */
  private void awaitKindChanges() {
    workbench
        .planes()
        .tryOpen(place.plane())
        .ifPresent(
            catalog -> {
              var seen =
                  new AtomicReference<>(
                      catalog.known().flatMap(discovery -> discovery.resolve(place.kind())));
              var failed = new AtomicBoolean(catalog.failure().isPresent());
              awaitingKind.follow(
                  catalog,
                  () -> {
                    var kind =
                        catalog.known().flatMap(discovery -> discovery.resolve(place.kind()));
                    boolean recovered =
                        failed.getAndSet(catalog.failure().isPresent())
                            && catalog.failure().isEmpty();
                    if (!seen.getAndSet(kind).equals(kind) || (recovered && found().isEmpty())) {
                      find();
                    }
                  });
            });
  }

  /** The namespace that is listed; empty for all. */
  String namespace() {
    return found().map(this::namespaceOf).orElse("");
  }

  private String namespaceOf(Found found) {
    if (!found.kind().namespaced() || namespace.equals(Place.ALL_NAMESPACES)) {
      return "";
    }
    return namespace.isEmpty() ? contextNamespace : namespace;
  }

  String labels() {
    return labels;
  }

  void setNamespace(String chosen) {
    var before = namespace();
    namespace = chosen;
    if (!namespace().equals(before)) {

      follow();
    }
  }

  void setLabels(String selector) {
    if (!selector.strip().equals(labels)) {
      labels = selector.strip();
      follow();
    }
  }

  void setVersion(String chosen) {
    if (!chosen.equals(version.get())) {
      version.set(chosen);
      follow();
    }
  }

  void setFilter(String filter) {
    arrange(
        new Arrangement(
            arrangement.sortColumn(),
            arrangement.descending(),
            filter,
            arrangement.onlyNotReady()));
  }

  boolean onlyNotReady() {
    return arrangement.onlyNotReady();
  }

  void setOnlyNotReady(boolean only) {
    arrange(
        new Arrangement(
            arrangement.sortColumn(), arrangement.descending(), arrangement.filter(), only));
    if (only && form != Query.Form.TABLE_WITH_OBJECTS) {
      follow();
    }
  }

  void sortBy(int column, boolean descending) {
    arrange(new Arrangement(column, descending, arrangement.filter(), arrangement.onlyNotReady()));
  }

  private void arrange(Arrangement wanted) {
    arrangement = wanted;
    if (table != null) {
      table.arrange(wanted);
    }
  }

  void retry() {
    workbench
        .planes()
        .tryOpen(place.plane())
        .ifPresent(
            catalog -> {
              catalog.plane().retryLogin();
              catalog.refresh();
            });
    if (found().isPresent()) {
      follow();
    } else {
      lookup.set(new Searching());
      find();
    }
  }

  private void follow() {
    found().ifPresent(this::follow);
  }

  private void follow(Found found) {
    following.close();
    snapshot.set(TableSnapshot.LOADING);
    var marker = workbench.rowMarkers().of(found.catalog(), found.kind());
    // Only an object's status tells whether it is ready.
    form =
        arrangement.onlyNotReady()
            ? Query.Form.TABLE_WITH_OBJECTS
            : LiveTable.formFor(found.view(), marker);
    var query =
        Query.of(found.kind().in(version.get()), form)
            .inNamespace(namespaceOf(found))
            .withLabels(labels);
    Mailbox<TableSnapshot> rows = following.mailbox(snapshot::set);
    extent.set(MultiPlaneTable.Extent.STARTING);
    table =
        includesBelow()
            ? new MultiPlaneTable(
                workbench.planes(),
                place.plane(),
                query,
                found.view(),
                workbench.rowMarkers(),
                arrangement,
                rows,
                following.<MultiPlaneTable.Extent>mailbox(extent::set))
            : new LiveTable(
                found.catalog().plane(), query, found.view(), marker, arrangement, rows);
    following.onClose(table::close);
  }

  @Override
  public void close() {
    search.cancel();
    awaitingKind.close();
    following.close();
  }
}
