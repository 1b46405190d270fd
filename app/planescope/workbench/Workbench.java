package planescope.workbench;

import java.util.List;
import java.util.Optional;
import planescope.edit.WritePath;
import planescope.edit.keep.DraftFiles;
import planescope.edit.keep.Journal;
import planescope.model.KindId;
import planescope.plane.PlaneTree;
import planescope.settings.Place;
import planescope.settings.SettingsFile;
import planescope.table.KindView;

/**
 * Everything that a window works with, wired together.
 *
 * @param start where the command line asked to begin; empty to go on from last time
 */
public record Workbench(
    PlaneTree planes,
    List<KindView> views,
    WritePath writes,
    Journal journal,
    DraftFiles draftFiles,
    Troubles troubles,
    SettingsFile settings,
    boolean readOnly,
    Optional<Place> start)
    implements AutoCloseable {
  /** The view with this id or, for an empty id, the kind's usual one. */
  public Optional<KindView> viewOf(KindId kind, String id) {
    return views.stream()
        .filter(
            view ->
                view.kind().equals(kind) && (id.isEmpty() ? view.showsAll() : view.id().equals(id)))
        .findFirst();
  }

  /** The view that a place names, told without asking its plane. */
  public Optional<KindView> viewAt(Place place) {
    return views.stream()
        .map(KindView::kind)
        .filter(kind -> kind.qualified().equals(place.kind()))
        .findFirst()
        .flatMap(kind -> viewOf(kind, place.view()));
  }

  @Override
  public void close() {
    planes.source().close();
    draftFiles.close();
    settings.close();
  }
}
