package planescope.multicluster;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import planescope.health.Readiness;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.nav.CountedView;
import planescope.panel.Block;
import planescope.panel.Board;
import planescope.panel.Cell;
import planescope.panel.Panel;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/**
 * Services against clusters: who exports, who imports, and where they disagree.
 *
 * @param inTabs the planes that the window's tabs show
 */
public record ServiceMatrix(PlaneTree planes, Supplier<List<PlanePath>> inTabs)
    implements Board, CountedView {
  @Override
  public boolean counts(KindId kind, Resource object) {
    return ServiceImport.KINDS.contains(kind) || ServiceExport.KINDS.contains(kind);
  }

  @Override
  public String id() {
    return "service-matrix";
  }

  @Override
  public String title() {
    return "Service matrix";
  }

  @Override
  public String icon() {
    return "columns";
  }

  @Override
  public boolean suits(Discovery kinds) {
    return Stream.concat(ServiceImport.KINDS.stream(), ServiceExport.KINDS.stream())
        .anyMatch(kind -> kinds.find(kind).isPresent());
  }

  @Override
  public List<Panel> read(Catalog catalog, Consumer<List<Panel>> early) {
    var here = catalog.plane().path();
    var mounts =
        planes.children(here).planesBelow(here).stream()
            .filter(plane -> plane.is(PlanePath.Role.MOUNT));
    // A context that the user has not opened is not dialled.
    var open =
        Stream.concat(
                inTabs.get().stream(),
                planes.source().contents().roots().stream().map(root -> PlanePath.of(root.name())))
            .filter(planes::hasAnswered);
    var unread = new ConcurrentLinkedQueue<Coverage.Unread>();
    var asked = Stream.of(Stream.of(here), mounts, open).flatMap(some -> some).distinct().toList();
    var members =
        asked.stream()
            .gather(
                Gatherers.mapConcurrent(
                    PlaneWalk.AT_ONCE,
                    plane -> {
                      try {
                        return MemberCluster.read(planes.open(plane), nameAmong(plane, asked));
                      } catch (PlaneException e) {
                        unread.add(
                            new Coverage.Unread(plane, "its imports and exports", e.getMessage()));
                        return Optional.<MemberCluster>empty();
                      }
                    }))
            .flatMap(Optional::stream)
            .toList();
    // One that does not name its clusterset is taken to be in the first that is named.
    var usual =
        members.stream()
            .map(MemberCluster::clusterSet)
            .filter(name -> !name.isEmpty())
            .findFirst()
            .orElse("");
    var panels = new ArrayList<Panel>();
    members.stream()
        .collect(
            groupingBy(
                member -> member.clusterSet().isEmpty() ? usual : member.clusterSet(),
                LinkedHashMap::new,
                Collectors.toList()))
        .forEach((set, own) -> panels.add(matrix(set, own)));
    panels.add(
        Panel.of(
            "",
            Block.Note.plain(
                "This compares the current plane, its mounts, the planes in other tabs, and the contexts that you have opened. Open another to add its column.")));
    panels.add(Panel.of(new Coverage(asked, 0, List.of()).with(unread), "plane"));
    return panels;
  }

  /** Workspaces under different parents, or in different contexts, can share a name. */
  static String nameAmong(PlanePath plane, List<PlanePath> all) {
    return all.stream().filter(other -> other.name().equals(plane.name())).count() > 1
        ? plane.toString()
        : plane.name();
  }

  private static Panel matrix(String clusterSet, List<MemberCluster> members) {
    var set = new ClusterSet(members);
    var services =
        set.services().stream().collect(toMap(name -> name, name -> disagreements(name, set)));
    var isWell =
        set.services().stream()
            .collect(
                toMap(
                    name -> name, name -> set.healthOf(name).filter(Health::isProblem).isEmpty()));
    var ordered =
        set.services().stream()
            .sorted(
                Comparator.comparing(
                        (ObjectName name) -> services.getOrDefault(name, List.of()).isEmpty())
                    .thenComparing(name -> isWell.getOrDefault(name, true))
                    .thenComparing(ObjectName::toString))
            .toList();
    var rows =
        ordered.stream()
            .map(
                name ->
                    Stream.of(
                            Stream.of(Cell.link(name.toString(), set.placeOf(name))),
                            members.stream().map(member -> cell(name, member, set)),
                            Stream.of(
                                Cell.of(String.join("\n", services.getOrDefault(name, List.of())))))
                        .flatMap(cells -> cells)
                        .toList())
            .toList();
    var headings =
        Stream.of(
                Stream.of("Service"),
                members.stream().map(MemberCluster::name),
                Stream.of("Disagreement"))
            .flatMap(names -> names)
            .toList();
    long disputed = services.values().stream().filter(found -> !found.isEmpty()).count();
    return Panel.of(
            Words.count(rows.size(), "service")
                + " in "
                + Words.count(members.size(), "open cluster")
                + (disputed == 0 ? "" : ", " + disputed + " in dispute"),
            rows.isEmpty() ? List.of() : List.of(set.draw(ordered), new Block.Grid(headings, rows)))
        .detailed(clusterSet.isEmpty() ? "" : "clusterset " + clusterSet);
  }

  private static Cell cell(ObjectName service, MemberCluster member, ClusterSet set) {
    var export = member.exports().get(service);
    var imported = Optional.ofNullable(member.states().get(service));
    var ready =
        imported
            .flatMap(ImportState::endpoints)
            .map(Endpoints::describe)
            .or(() -> set.endpointsOf(service, member.ids()::is).map(Endpoints::describeOwn))
            .orElse("");
    var importLevel =
        imported
            .flatMap(ImportState::readiness)
            .filter(Readiness::isProblem)
            .map(found -> found.health().level())
            .orElse(Health.Level.NEUTRAL);
    if (export == null) {
      return imported.isPresent()
          ? Cell.of(new Health(importLevel, "Imports")).over(ready)
          : Cell.of("–");
    }
    var health = export.readiness().at(member.readAt()).health();
    return Cell.of(
            new Health(
                Collections.max(List.of(health.level(), importLevel)),
                (health.needsAttention()
                        ? "Export: " + health.word().toLowerCase(Locale.ROOT)
                        : "Exports")
                    + (imported.isPresent() ? ", imports" : "")))
        .over(ready);
  }

  /** Each cluster may give an import its own IP, so IPs are not compared. */
  private static List<String> disagreements(ObjectName service, ClusterSet set) {
    var members = set.members();
    var imports = new LinkedHashMap<MemberCluster, ServiceImport>();
    var specs = new LinkedHashMap<MemberCluster, JsonNode>();
    for (var member : members) {
      Optional.ofNullable(member.imports().get(service))
          .ifPresent(found -> imports.put(member, found));
      Optional.ofNullable(member.services().get(service))
          .ifPresent(found -> specs.put(member, found.json().path("spec")));
    }
    var found =
        Stream.of(
                differing("Imported type", imports, ServiceImport::type),
                differing("Imported ports", imports, each -> sorted(each.ports())),
                differing("Imported affinity", imports, ServiceImport::affinity),
                differing("Listed clusters", imports, each -> sorted(each.clusters())),
                differing("Exported ports", specs, spec -> sorted(ServiceImport.Port.in(spec))),
                differing(
                    "Exported type",
                    specs,
                    spec ->
                        Json.text(spec, "clusterIP").equals("None") ? "Headless" : "ClusterSetIP"),
                differing(
                    "Exported affinity",
                    specs,
                    spec ->
                        Json.text(spec, "sessionAffinity").equals("ClientIP")
                            ? "ClientIP"
                            : "None"))
            .flatMap(Optional::stream)
            .collect(toCollection(ArrayList::new));
    for (var member : members) {
      var export = Optional.ofNullable(member.exports().get(service));
      boolean listed =
          !member.ids().id().isEmpty()
              && set.exportersOf(service).stream().anyMatch(member.ids()::is);
      if (found.isEmpty()) {
        export
            .flatMap(ServiceExport::trouble)
            .ifPresent(why -> found.add(member.name() + ": " + why));
      }
      if (listed && export.isEmpty()) {
        found.add(member.name() + " is listed as an exporter, but has no ServiceExport.");
      } else if (!listed
          && !member.ids().id().isEmpty()
          && !imports.isEmpty()
          && export.filter(own -> own.trouble().isEmpty()).isPresent()) {
        found.add(member.name() + " exports it, but no import lists " + member.ids().id() + ".");
      }
    }
    return found;
  }

  private static String sorted(List<?> values) {
    return values.isEmpty()
        ? "none"
        : values.stream().map(Object::toString).sorted().collect(joining(", "));
  }

  private static <T> Optional<String> differing(
      String what, Map<MemberCluster, T> byMember, Function<T, String> value) {
    var holders =
        byMember.entrySet().stream()
            .collect(
                groupingBy(
                    entry -> value.apply(entry.getValue()),
                    LinkedHashMap::new,
                    Collectors.mapping(entry -> entry.getKey().name(), joining(", "))));
    return holders.size() < 2
        ? Optional.empty()
        : Optional.of(
            what
                + ": "
                + holders.entrySet().stream()
                    .map(entry -> entry.getKey() + " in " + entry.getValue())
                    .collect(joining("; "))
                + ".");
  }
}
