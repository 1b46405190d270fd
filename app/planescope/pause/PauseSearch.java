package planescope.pause;

import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import planescope.action.Concurrently;
import planescope.model.Kind;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.query.Query;
import planescope.plane.tree.Coverage;

/**
 * Finds everything that is not running, and everything in a maintenance window. Any thread may use
 * it.
 */
final class PauseSearch {
  /** A Crossplane plane can serve a thousand kinds that may pause. */
  private static final int KINDS_AT_ONCE = 4;

  private final Pauses pauses;
  private final Queue<Pause> notRunning = new ConcurrentLinkedQueue<>();
  private final Queue<WindowMember> members = new ConcurrentLinkedQueue<>();
  private final Queue<Coverage.Unread> unread = new ConcurrentLinkedQueue<>();

  PauseSearch(Pauses pauses) {
    this.pauses = pauses;
  }

  List<Pause> notRunning() {
    return List.copyOf(notRunning);
  }

  List<WindowMember> members() {
    return members.stream()
        .sorted(
            Comparator.comparing(WindowMember::isInherited)
                .thenComparing(member -> Place.of(member.subject()).toString()))
        .toList();
  }

  List<Coverage.Unread> unread() {
    return List.copyOf(unread);
  }

  /** Blocks. */
  void read(Catalog catalog) {
    var kinds = catalog.all();
    unread.addAll(Coverage.unreadIn(kinds, catalog.plane().path()));
    var reader = pauses.readerIn(catalog);
    var wanted =
        kinds.kinds().stream()
            .filter(
                kind ->
                    kind.can("list")
                        && (Pauses.mayPause(catalog, kind)
                            || (Pauses.mayRunFlux(catalog) && kind.isCollected())))
            .toList();
    var _ = Concurrently.map(wanted, KINDS_AT_ONCE, kind -> list(catalog, kind, reader), _ -> {});
  }

  private boolean list(Catalog catalog, Kind kind, Function<PlaneObject, List<Pause>> reader) {
    try {
      catalog
          .plane()
          .list(
              queryFor(catalog, kind),
              item -> {
                var all = reader.apply(new PlaneObject(catalog, kind, item.object()));
                all.stream()
                    .filter(pause -> pause.stage() != PauseStage.RUNNING)
                    .forEach(notRunning::add);
                members.addAll(WindowMember.among(all));
              });
      return true;
    } catch (PlaneException e) {
      unread.add(new Coverage.Unread(catalog.plane().path(), kind.id().toString(), e.getMessage()));
      return false;
    }
  }

  /** Of any other kind, only what Flux has applied can be stopped, and Flux labels that. */
  private static Query queryFor(Catalog catalog, Kind kind) {
    if (Pauses.mayPause(catalog, kind)) {
      return Query.of(catalog.typeOf(kind), Query.Form.OBJECTS);
    }
    var all = Query.of(kind.preferred(), Query.Form.METADATA_WITH_MANAGERS);
    return catalog.plane().server().isEmpty()
        ? all
        : all.withLabels(DeliveryMechanisms.FLUX_GROUP + "/name");
  }
}
