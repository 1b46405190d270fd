package planescope.changes;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.panel.Block;
import planescope.panel.Board;
import planescope.panel.Cell;
import planescope.panel.Panel;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.query.ItemSink;
import planescope.plane.query.Query;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneWalk;
import planescope.support.Ages;
import planescope.support.Throttle;

/** What was written lately in a plane, by the times in managedFields. */
public final class ChangesBoard implements Board {
  private static final int MAX_CHANGES = 300;

  /** These are rewritten all the time, and say nothing of what anyone did. */
  private static final Set<String> NOISE =
      Set.of(
          "events",
          "events.events.k8s.io",
          "leases.coordination.k8s.io",
          "endpoints",
          "endpointslices.discovery.k8s.io",
          "componentstatuses");

  @Override
  public String id() {
    return "changes";
  }

  @Override
  public String title() {
    return "Changes";
  }

  @Override
  public String icon() {
    return "git-commit";
  }

  @Override
  public boolean suits(Discovery kinds) {
    return true;
  }

  /** It lists every kind, which is too much to repeat unasked. */
  @Override
  public boolean repeats() {
    return false;
  }

  @Override
  public List<Panel> read(Catalog catalog, Consumer<List<Panel>> early) {
    var plane = catalog.plane();
    var discovery = catalog.all();
    var unread = new ConcurrentLinkedQueue<>(Coverage.unreadIn(discovery, plane.path()));
    var byPeople = new NewestChanges(MAX_CHANGES);
    var byControllers = new NewestChanges(MAX_CHANGES);
    var kinds =
        discovery.kinds().stream()
            .filter(
                kind ->
                    kind.can("list")
                        && !NOISE.contains(kind.id().toString())
                        && !kind.id().group().endsWith("metrics.k8s.io"))
            .toList();
    try (var throttle = new Throttle(Duration.ofMillis(300))) {
      kinds.stream()
          .gather(
              Gatherers.mapConcurrent(
                  PlaneWalk.AT_ONCE,
                  kind -> {
                    try {
                      list(catalog, kind, byPeople, byControllers);
                    } catch (PlaneException e) {
                      e.rethrowIfCancelled();
                      unread.add(
                          new Coverage.Unread(plane.path(), kind.id().toString(), e.getMessage()));
                    }
                    return kind;
                  }))
          .forEach(
              _ ->
                  throttle.run(
                      () -> early.accept(panels(plane, byPeople.list(), byControllers.list()))));
    }
    var panels = panels(plane, byPeople.list(), byControllers.list());
    panels.add(
        Panel.of(
            "",
            Block.Note.plain(
                (panels.isEmpty() ? "No object here records when it was written. " : "")
                    + "A server keeps the time of each field manager's last write, and the fields that the manager owns. It keeps no earlier writes and no deletions. Writes to status are left out here.")));
    panels.add(Panel.of(new Coverage(List.of(plane.path()), 0, List.of()).with(unread), "plane"));
    return panels;
  }

  private static void list(
      Catalog catalog, Kind kind, NewestChanges byPeople, NewestChanges byControllers) {
    var plane = catalog.plane();
    // Whole objects give the fields' values, but these kinds are large or secret.
    boolean needsOnlyNames =
        List.of(KindId.SECRETS, KindId.CONFIG_MAPS, KindId.CRDS, KindId.PODS).contains(kind.id());
    var query =
        Query.of(
            kind.preferred(),
            needsOnlyNames ? Query.Form.METADATA_WITH_MANAGERS : Query.Form.OBJECTS);
    ItemSink sink =
        item -> {
          boolean isOwned = item.object().hasController();
          var cutoff =
              isOwned
                  ? byControllers.cutoff()
                  : Collections.min(List.of(byPeople.cutoff(), byControllers.cutoff()));
          RecentChange.in(plane.path(), kind, item.object(), cutoff)
              .forEach(change -> (change.isByController() ? byControllers : byPeople).add(change));
        };
    try {
      plane.list(query, sink);
    } catch (PlaneException e) {
      // What the context's own namespace holds is shown, and the rest is still named as unread.
      if (e.is(PlaneException.Reason.FORBIDDEN)
          && kind.namespaced()
          && !plane.defaultNamespace().isEmpty()) {
        plane.list(query.inNamespace(plane.defaultNamespace()), sink);
        throw new PlaneException(
            e.reason(),
            "You may list these only in some namespaces. The namespace "
                + plane.defaultNamespace()
                + " was read.");
      }
      throw e;
    }
  }

  private static List<Panel> panels(
      Plane plane, List<RecentChange> byPeople, List<RecentChange> byControllers) {
    var panels = new ArrayList<Panel>();
    if (!byPeople.isEmpty()) {
      panels.add(panel("By people and tools", byPeople, plane.now()));
    }
    if (!byControllers.isEmpty()) {
      panels.add(panel("By controllers", byControllers, plane.now()));
    }
    return panels;
  }

  private static Panel panel(String title, List<RecentChange> changes, Instant now) {
    var rows =
        changes.stream()
            .map(
                change ->
                    List.of(
                        Cell.of(Ages.ago(change.time(), now)).over(Ages.local(change.time())),
                        Cell.link(change.name().toString(), change.place()).over(change.kindName()),
                        Cell.of(change.manager()),
                        Cell.of(change.fields())))
            .toList();
    return Panel.of(title, new Block.Grid(List.of("When", "Object", "Manager", "Fields"), rows))
        .detailed(changes.size() == MAX_CHANGES ? "the newest " + MAX_CHANGES : "the newest first");
  }
}
