package planescope.multicluster;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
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
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.nav.CountedView;
import planescope.nav.Place;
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
    return kind.equals(ServiceImport.KIND) || kind.equals(ServiceExport.KIND);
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
    return kinds.find(ServiceImport.KIND).or(() -> kinds.find(ServiceExport.KIND)).isPresent();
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
    var services =
        members.stream()
            .flatMap(
                member ->
                    Stream.concat(
                        member.imports().keySet().stream(), member.exports().keySet().stream()))
            .distinct()
            .collect(toMap(name -> name, name -> disagreements(name, members)));
    var rows =
        services.entrySet().stream()
            .sorted(
                Comparator.comparing(
                        (Map.Entry<ObjectName, List<String>> entry) -> entry.getValue().isEmpty())
                    .thenComparing(entry -> entry.getKey().toString()))
            .map(
                entry ->
                    Stream.of(
                            Stream.of(link(entry.getKey(), members)),
                            members.stream().map(member -> cell(entry.getKey(), member)),
                            Stream.of(Cell.of(String.join("\n", entry.getValue()))))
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
                + Words.count(members.size(), "cluster")
                + (disputed == 0 ? "" : ", " + disputed + " in dispute"),
            new Block.Grid(headings, rows))
        .detailed(clusterSet.isEmpty() ? "" : "clusterset " + clusterSet);
  }

  private static Cell link(ObjectName service, List<MemberCluster> members) {
    var importer =
        members.stream().filter(member -> member.imports().containsKey(service)).findFirst();
    var holder =
        importer
            .or(
                () ->
                    members.stream()
                        .filter(member -> member.exports().containsKey(service))
                        .findFirst())
            .orElseThrow();
    return Cell.link(
        service.toString(),
        Place.of(
            holder.plane(),
            importer.isPresent() ? ServiceImport.KIND : ServiceExport.KIND,
            service));
  }

  private static Cell cell(ObjectName service, MemberCluster member) {
    var export = member.exports().get(service);
    boolean imports = member.imports().containsKey(service);
    if (export == null) {
      return imports ? Cell.of(Health.neutral("Imports")) : Cell.of("–");
    }
    var health = export.health();
    return Cell.of(
        new Health(
            health.level(),
            (health.level() == Health.Level.GOOD
                    ? "Exports"
                    : "Export: " + health.word().toLowerCase(Locale.ROOT))
                + (imports ? ", imports" : "")));
  }

  /** Each cluster may give an import its own IP, so IPs are not compared. */
  private static List<String> disagreements(ObjectName service, List<MemberCluster> members) {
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
          imports.values().stream().anyMatch(each -> each.clusters().contains(member.id()));
      if (found.isEmpty()) {
        export
            .flatMap(ServiceExport::trouble)
            .ifPresent(why -> found.add(member.name() + ": " + why));
      }
      if (listed && export.isEmpty()) {
        found.add(member.name() + " is listed as an exporter, but has no ServiceExport.");
      } else if (!listed
          && !member.id().isEmpty()
          && !imports.isEmpty()
          && export.filter(own -> own.trouble().isEmpty()).isPresent()) {
        found.add(member.name() + " exports it, but no import lists " + member.id() + ".");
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
