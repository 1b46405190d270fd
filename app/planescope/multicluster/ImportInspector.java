package planescope.multicluster;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import planescope.health.ListedNeighbours;
import planescope.health.Readiness;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Diagram;
import planescope.panel.Inspector;
import planescope.panel.Panel;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.tree.PlaneTree;

/** Draws what stands behind a ServiceImport, and explains it when nothing does. */
public record ImportInspector(PlaneTree planes) implements Inspector {
  private static final int MAX_POD_NAMES = 3;

  @Override
  public List<Panel> inspect(PlaneObject subject, Consumer<List<Panel>> early) {
    var id = subject.type().id();
    var catalog = subject.catalog();
    var name = subject.object().objectName();
    if (ServiceExport.KINDS.contains(id)) {
      var export = new ServiceExport(subject.object());
      var blocks = new ArrayList<Block>(trouble(export));
      blocks.add(
          Block.Facts.NONE
              .and(
                  "ServiceImport",
                  neighbour(
                      catalog,
                      new KindId(id.group(), ServiceImport.KIND.plural()),
                      name,
                      found -> Implementation.of(found).dnsName(name)))
              .and("Service", service(catalog, name)));
      return List.of(Panel.of("Export", blocks));
    } else if (!ServiceImport.KINDS.contains(id)) {
      return List.of();
    }
    var imported = new ServiceImport(subject.object());
    if (imported.type().isEmpty()) {
      return List.of(
          Panel.of(
              "",
              Block.Note.warning(
                  "As "
                      + subject.type().version()
                      + ", this import has no type and no ports. Its data may be in another version.")));
    }
    if (imported.isInternalCopy()) {
      return List.of(
          Panel.of(
              "",
              Block.Note.plain(
                  "Submariner keeps this copy to pass the export between clusters. Clients use the ServiceImport in the Service's own namespace.")));
    }
    var unread = new ArrayList<KindId>();
    var state =
        ImportState.of(
            imported,
            new ListedNeighbours(catalog, name.namespace(), (kind, _) -> unread.add(kind)));
    var exports = ServiceExport.kindFor(id);
    var blocks = new ArrayList<Block>();
    var level =
        state
            .readiness()
            .filter(Readiness::isProblem)
            .map(found -> found.health().level())
            .orElse(Health.Level.WARNING);
    state.whyEmpty().ifPresent(why -> blocks.add(new Block.Note(level, why)));
    var export =
        PlaneException.findUnlessDenied(() -> catalog.object(exports, name))
            .map(ServiceExport::new);
    export.ifPresent(own -> blocks.addAll(trouble(own)));
    blocks.add(
        diagram(
            subject,
            state,
            export.flatMap(ServiceExport::conflict).isPresent(),
            unread.isEmpty() ? "No EndpointSlices" : "EndpointSlices not readable"));
    blocks.add(
        names(imported, state)
            .and("Session affinity", imported.affinity())
            .and("Implementation", state.implementation().title())
            .and(
                "ServiceExport",
                neighbour(
                    catalog, exports, name, found -> new ServiceExport(found).health().word()))
            .and("Service", service(catalog, name)));
    return List.of(Panel.of("", blocks));
  }

  private static List<Block> trouble(ServiceExport export) {
    return export
        .trouble()
        .<Block>map(text -> new Block.Note(export.health().level(), text))
        .stream()
        .toList();
  }

  private Diagram diagram(
      PlaneObject subject, ImportState state, boolean hasConflict, String withoutSlices) {
    var imported = new ServiceImport(subject.object());
    var middle =
        Diagram.Box.of(
                "import",
                imported.resource().name(),
                imported.type()
                    + (imported.ips().isEmpty() ? "" : " · " + String.join(", ", imported.ips())))
            .with(
                state
                    .readiness()
                    .map(found -> found.at(subject.catalog().plane().now()).health())
                    .map(
                        health ->
                            state
                                .endpoints()
                                .filter(all -> all.describe().equals(health.word()))
                                .map(
                                    all ->
                                        new Health(
                                            health.level(),
                                            health.isProblem() ? "Degraded" : "Ready"))
                                .orElse(health))
                    .map(
                        health ->
                            hasConflict && health.level() != Health.Level.ERROR
                                ? Health.warning("Conflict")
                                : health));
    var exporters = Exporters.find(planes, subject, state.clusters()).byCluster();
    var clusters =
        state.clusters().stream()
            .map(
                cluster -> {
                  var own = state.endpointsOf(cluster);
                  var box =
                      Diagram.Box.of(
                              "cluster " + cluster,
                              cluster.isEmpty() ? "Unnamed cluster" : ClusterIds.shortName(cluster),
                              own.map(Endpoints::describeOwn).orElse(withoutSlices))
                          .with(own.map(Endpoints::health));
                  return Optional.ofNullable(exporters.get(cluster))
                      .map(export -> box.leadingTo(Place.of(export)))
                      .orElse(box);
                })
            .toList();
    var ports =
        imported.ports().stream()
            .distinct()
            .map(port -> Diagram.Box.of("port " + port.name() + port, port.toString(), port.name()))
            .toList();
    return new Diagram(
        List.of(
            new Diagram.Column(
                "Exporting clusters",
                clusters.isEmpty() ? List.of(Diagram.Box.of("none", "None", "")) : clusters),
            new Diagram.Column("Import", List.of(middle)),
            new Diagram.Column("Ports", ports)),
        Stream.concat(
                clusters.stream().map(cluster -> Diagram.Link.of(cluster, middle)),
                ports.stream().map(port -> Diagram.Link.of(middle, port)))
            .toList());
  }

  private static Block.Facts names(ServiceImport imported, ImportState state) {
    var service = imported.resource().objectName();
    var dnsName = state.implementation().dnsName(service);
    var facts = Block.Facts.NONE.and("DNS name", Cell.copyable(dnsName));
    for (var port : imported.ports()) {
      if (!port.name().isEmpty()) {
        facts =
            facts.and(
                "SRV",
                Cell.copyable(
                    "_"
                        + port.name()
                        + "._"
                        + port.protocol().toLowerCase(Locale.ROOT)
                        + "."
                        + dnsName));
      }
    }
    var pods =
        state.clusters().stream()
            .filter(_ -> imported.type().equals("Headless"))
            .flatMap(
                cluster ->
                    state.endpointsOf(cluster).stream()
                        .flatMap(own -> own.hostnames().stream())
                        .flatMap(
                            host ->
                                state.implementation().podName(host, cluster, service).stream()))
            .limit(MAX_POD_NAMES)
            .toList();
    for (var name : pods) {
      facts = facts.and("One pod", Cell.copyable(name));
    }
    return facts;
  }

  private static Cell service(Catalog catalog, ObjectName name) {
    return neighbour(
        catalog,
        KindId.SERVICES,
        name,
        found ->
            (found.text("spec", "clusterIP").equals("None")
                    ? "Headless"
                    : found.text("spec", "type"))
                + " "
                + ServiceImport.Port.describe(ServiceImport.Port.in(found.json().path("spec"))));
  }

  private static Cell neighbour(
      Catalog catalog, KindId kind, ObjectName name, Function<Resource, String> summary) {
    return PlaneException.unlessDenied(() -> catalog.object(kind, name))
        .map(
            found ->
                found
                    .map(
                        object ->
                            Cell.link(
                                name.name() + " · " + summary.apply(object).strip(),
                                Place.of(catalog.plane().path(), kind, name)))
                    .orElse(Cell.of("None in this plane")))
        .orElse(Cell.of("You may not read it"));
  }
}
