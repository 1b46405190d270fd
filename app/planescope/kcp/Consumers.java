package planescope.kcp;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import planescope.insight.Block;
import planescope.insight.Panel;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.Coverage;
import planescope.plane.PlanePath;
import planescope.plane.PlaneTree;
import planescope.plane.PlaneWalk;
import planescope.plane.Query;
import planescope.settings.Place;

/** The bindings in all workspaces of a context. kcp has no index of them that a user may read. */
public record Consumers(List<Consumers.Entry> entries, Coverage coverage) {
  /** A binding, and where it is. */
  public record Entry(PlanePath plane, String path, ResourceType type, Binding binding) {
    Place place() {
      return Place.of(plane, Kcp.BINDINGS, binding.resource().objectName());
    }
  }

  /** Blocks. Mounts are left out, since what is inside one binds to another server's exports. */
  static Consumers search(Addresses addresses, PlanePath near, Consumer<Consumers> early) {
    var found = new ConcurrentLinkedQueue<Entry>();
    Function<Coverage, Consumers> soFar =
        coverage ->
            new Consumers(
                found.stream()
                    .sorted(
                        Comparator.comparing(Entry::path)
                            .thenComparing(entry -> entry.binding().resource().name()))
                    .toList(),
                coverage);
    boolean outsideTree =
        !near.steps().isEmpty() && near.ancestor(1).is(PlanePath.Role.LOGICAL_CLUSTER);
    var top = PlaneTree.isLeaf(near) ? near : near.ancestor(outsideTree ? 1 : 0);
    return soFar.apply(
        new PlaneWalk(addresses.planes(), plane -> plane.is(PlanePath.Role.WORKSPACE))
            .run(
                top,
                catalog -> found.addAll(in(addresses, catalog)),
                coverage -> early.accept(soFar.apply(coverage))));
  }

  static List<Entry> in(Addresses addresses, Catalog catalog) {
    var plane = catalog.plane();
    return catalog.served(Kcp.BINDINGS).map(catalog::typeOf).stream()
        .flatMap(
            type ->
                plane.listAll(Query.of(type, Query.Form.OBJECTS)).stream()
                    .map(
                        binding ->
                            new Entry(
                                plane.path(),
                                addresses.of(plane.path()),
                                type,
                                new Binding(binding))))
        .toList();
  }

  List<Entry> of(Export export) {
    return entries.stream()
        .filter(entry -> export.isBoundBy(entry.binding(), entry.plane()))
        .toList();
  }

  Panel reach(Addresses addresses) {
    var panel = Panel.of(coverage, "workspace");
    return coverage.isDone() && coverage.unread().isEmpty()
        ? Panel.of(
            "",
            Block.Note.plain(
                "Consumers were looked for in "
                    + coverage.describe("workspace")
                    + ", from "
                    + addresses.of(coverage.planes().getFirst())
                    + " down."))
        : panel;
  }
}
