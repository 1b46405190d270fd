package planescope.pause;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.query.Query;
import planescope.plane.tree.Coverage;

/** Finds everything in one plane that is not running. */
public record PauseSearch(Pauses pauses) {
  /** A Crossplane plane can serve a thousand kinds that may pause. */
  private static final int KINDS_AT_ONCE = 4;

  /** Blocks. A kind that can't be read goes to {@code unread}, on any thread. */
  public List<Pause> in(Catalog catalog, Consumer<Coverage.Unread> unread) {
    var kinds = catalog.all();
    var here = catalog.plane().path();
    Coverage.unreadIn(kinds, here).forEach(unread);
    var reader = pauses.notRunningIn(catalog);
    return kinds.kinds().stream()
        .filter(kind -> kind.can("list") && Pauses.mayPause(catalog, kind))
        .gather(
            Gatherers.mapConcurrent(
                KINDS_AT_ONCE,
                kind -> {
                  var found = new ArrayList<Pause>();
                  try {
                    catalog
                        .plane()
                        .list(
                            Query.of(catalog.typeOf(kind), Query.Form.OBJECTS),
                            item ->
                                found.addAll(
                                    reader.apply(new PlaneObject(catalog, kind, item.object()))));
                  } catch (PlaneException e) {
                    unread.accept(new Coverage.Unread(here, kind.id().toString(), e.getMessage()));
                  }
                  return found;
                }))
        .flatMap(List::stream)
        .toList();
  }
}
