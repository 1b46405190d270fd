package planescope.kcp;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import planescope.model.ResourceType;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Panel;
import planescope.plane.Catalog;
import planescope.plane.PlanePath;
import planescope.plane.query.Query;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneWalk;

/**
 * The bindings to some exports.
 *
 * @param coverage the workspaces that were searched; none if the exports' virtual workspaces gave
 *     the answer
 */
public record Consumers(List<Consumers.Entry> entries, Coverage coverage) {
  private static final Consumers NONE =
      new Consumers(List.of(), new Coverage(List.of(), 0, List.of()));

  /** A binding, and where it is. */
  public record Entry(PlanePath plane, String path, ResourceType type, Binding binding) {
    private String identity() {
      var object = binding.resource();
      return object.uid().isEmpty() ? path + "/" + object.name() : object.uid();
    }

    Place place() {
      return Place.of(plane, Kcp.BINDINGS, binding.resource().objectName());
    }
  }

  /** Blocks. Asks the virtual workspaces where each export allows it, and otherwise walks. */
  static Consumers find(
      Addresses addresses, PlanePath near, List<ProviderView> views, Consumer<Consumers> early) {
    var found = new LinkedHashMap<String, Entry>();
    for (var view : views) {
      var listed = view.consumers(addresses);
      if (listed.isEmpty()) {
        return search(addresses, near, early);
      }
      listed.get().forEach(entry -> found.putIfAbsent(entry.identity(), entry));
    }
    return NONE.then(found.values(), NONE.coverage);
  }

  /** Blocks. Mounts are left out, since what is inside one binds to another server's exports. */
  static Consumers search(Addresses addresses, PlanePath near, Consumer<Consumers> early) {
    // By UID, as a workspace that was opened by name is met again under its path.
    var found = new ConcurrentHashMap<String, Entry>();
    var result = NONE;
    for (var top : addresses.startsAround(near)) {
      var before = result;
      var walked = before.coverage().planes().stream().map(addresses::of).collect(toSet());
      if (!walked.contains(addresses.of(top))) {
        var coverage =
            new PlaneWalk(
                    addresses.planes(),
                    true,
                    plane ->
                        plane.is(PlanePath.Role.WORKSPACE) && !walked.contains(addresses.of(plane)))
                .run(
                    top,
                    catalog ->
                        in(addresses, catalog)
                            .forEach(entry -> found.putIfAbsent(entry.identity(), entry)),
                    more -> early.accept(before.then(found.values(), more)));
        result = before.then(found.values(), coverage);
      }
    }
    return result;
  }

  /** Blocks. The result's planes are the consumers, and what is unread may hold more. */
  public static Coverage planesThatBind(Addresses addresses, Export export) {
    var all =
        find(
            addresses,
            export.plane(),
            ProviderView.of(addresses.planes().open(export.plane()), List.of(export)),
            _ -> {});
    return new Coverage(
        all.of(export).stream().map(Entry::plane).distinct().toList(), 0, all.coverage().unread());
  }

  private Consumers then(Collection<Entry> all, Coverage more) {
    return new Consumers(
        all.stream()
            .sorted(
                Comparator.comparing(Entry::path)
                    .thenComparing(entry -> entry.binding().resource().name()))
            .toList(),
        new Coverage(
                Stream.concat(coverage.planes().stream(), more.planes().stream()).toList(),
                more.waiting(),
                more.unread())
            .with(coverage.unread()));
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

  Panel reach() {
    if (coverage.equals(NONE.coverage)) {
      return Panel.of(
          "",
          Block.Note.plain(
              "The consumers come from each shard's virtual workspace, so home workspaces are included."));
    }
    var panel = Panel.of(coverage, "workspace");
    return coverage.isDone() && coverage.unread().isEmpty()
        ? Panel.of(
            "",
            Block.Note.plain(
                "No virtual workspace could list the consumers, so Planescope searched "
                    + coverage.describe("workspace")
                    + ". Workspaces that can't be listed, such as home workspaces, were not searched."))
        : panel;
  }
}
