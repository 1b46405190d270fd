package planescope.multicluster;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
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
import planescope.support.Words;

/** Draws what stands behind a ServiceImport, and explains it when nothing does. */
public final class ImportInspector implements Inspector {
  private static final int MAX_POD_NAMES = 3;

  @Override
  public List<Panel> inspect(PlaneObject subject, Consumer<List<Panel>> early) {
    var id = subject.type().id();
    var catalog = subject.catalog();
    var name = subject.object().objectName();
    if (id.equals(ServiceExport.KIND)) {
      var export = new ServiceExport(subject.object());
      var blocks = new ArrayList<Block>(trouble(export));
      blocks.add(
          Block.Facts.NONE
              .and(
                  "ServiceImport",
                  neighbour(
                      catalog,
                      ServiceImport.KIND,
                      name,
                      found -> new ServiceImport(found).dnsName()))
              .and("Service", service(catalog, name)));
      return List.of(Panel.of("Export", blocks));
    } else if (!id.equals(ServiceImport.KIND)) {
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
    var slices = PlaneException.unlessDenied(() -> Endpoints.byCluster(catalog, name));
    var endpoints = slices.orElse(Map.of());
    var export =
        PlaneException.findUnlessDenied(() -> catalog.object(ServiceExport.KIND, name))
            .map(ServiceExport::new);
    var blocks = new ArrayList<Block>();
    whyEmpty(imported, endpoints).map(Block.Note::warning).ifPresent(blocks::add);
    export.ifPresent(own -> blocks.addAll(trouble(own)));
    blocks.add(
        diagram(
            imported,
            catalog.plane().now(),
            endpoints,
            slices.isPresent() ? "No EndpointSlices" : "EndpointSlices not readable"));
    blocks.add(
        names(imported, endpoints)
            .and("Session affinity", imported.affinity())
            .and(
                "ServiceExport",
                neighbour(
                    catalog,
                    ServiceExport.KIND,
                    name,
                    found -> new ServiceExport(found).health().word()))
            .and("Service", service(catalog, name)));
    return List.of(
        Panel.of("", blocks)
            .flagged(export.filter(own -> own.conflict().isPresent()).map(ServiceExport::health)));
  }

  private static List<Block> trouble(ServiceExport export) {
    return export
        .trouble()
        .<Block>map(text -> new Block.Note(export.health().level(), text))
        .stream()
        .toList();
  }

  /** Empty if something stands behind it, or may. */
  public static Optional<String> whyEmpty(
      ServiceImport imported, Map<String, Endpoints> endpoints) {
    if (imported.clusters().isEmpty() && endpoints.isEmpty()) {
      return Optional.of(imported.whyNoClusters());
    }
    return Endpoints.noneIsReady(imported.clusters(), endpoints)
        ? Optional.of(ServiceImport.NONE_READY)
        : Optional.empty();
  }

  private static Diagram diagram(
      ServiceImport imported, Instant now, Map<String, Endpoints> endpoints, String withoutSlices) {
    var middle =
        Diagram.Box.of(
                "import",
                imported.resource().name(),
                imported.type()
                    + (imported.ips().isEmpty() ? "" : " · " + String.join(", ", imported.ips())))
            .with(
                ServiceImport.byEndpoints(imported.readiness(), imported.clusters(), endpoints)
                    .or(imported::readiness)
                    .map(found -> found.at(now).health()));
    var clusters =
        Stream.concat(imported.clusters().stream(), endpoints.keySet().stream())
            .distinct()
            .map(
                cluster -> {
                  var own = Optional.ofNullable(endpoints.get(cluster));
                  return Diagram.Box.of(
                          "cluster " + cluster,
                          cluster.isEmpty() ? "Unnamed cluster" : cluster,
                          own.map(
                                  some ->
                                      some.ready()
                                          + " of "
                                          + Words.count(some.total(), "endpoint")
                                          + " ready")
                              .orElse(withoutSlices))
                      .with(own.map(Endpoints::health));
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

  private static Block.Facts names(ServiceImport imported, Map<String, Endpoints> endpoints) {
    var facts = Block.Facts.NONE.and("DNS name", Cell.copyable(imported.dnsName()));
    for (var name : imported.srvNames()) {
      facts = facts.and("SRV", Cell.copyable(name));
    }
    var pods =
        endpoints.entrySet().stream()
            .filter(cluster -> imported.type().equals("Headless") && !cluster.getKey().isEmpty())
            .flatMap(
                cluster ->
                    cluster.getValue().hostnames().stream()
                        .map(host -> host + "." + cluster.getKey() + "." + imported.dnsName()))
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
