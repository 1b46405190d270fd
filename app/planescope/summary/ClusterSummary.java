package planescope.summary;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import planescope.health.ServiceCheck;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.LabelSelector;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Events;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.query.Query;
import planescope.support.Ages;
import planescope.table.EventColumns;

/** What a Service, a Node, an Event or a CRD is. */
final class ClusterSummary {
  private static final int MAX_PAGES = 10;

  private ClusterSummary() {}

  static List<Block> ofService(PlaneObject subject) {
    var service = subject.object();
    var ports =
        Json.items(service.json(), "spec", "ports").stream()
            .map(
                port ->
                    (Json.text(port, "name")
                            + " "
                            + Json.text(port, "port")
                            + "/"
                            + port.path("protocol").asString("TCP")
                            + (port.has("targetPort") ? " → " + Json.text(port, "targetPort") : "")
                            + (port.has("nodePort")
                                ? ", node port " + Json.text(port, "nodePort")
                                : ""))
                        .strip());
    var outside =
        Json.items(service.json(), "status", "loadBalancer", "ingress").stream()
            .map(entry -> Json.text(entry, entry.has("ip") ? "ip" : "hostname"));
    var facts =
        Block.Facts.NONE
            .and(
                "Selector",
                LabelSelector.describe(Json.textMap(service.json(), "spec", "selector")))
            .and("Ports", ports.collect(Collectors.joining("\n")))
            .and(
                "Type",
                (service.text("spec", "type")
                        + " "
                        + service.text("spec", "clusterIP")
                        + service.text("spec", "externalName"))
                    .strip())
            .and("Load balancer", outside.collect(Collectors.joining(", ")));
    var catalog = subject.catalog();
    var slices =
        PlaneException.unlessDenied(
            () ->
                catalog
                    .served(KindId.ENDPOINT_SLICES)
                    .map(
                        kind ->
                            catalog
                                .plane()
                                .listAll(
                                    Query.of(kind.preferred(), Query.Form.OBJECTS)
                                        .inNamespace(service.namespace())
                                        .withLabels(
                                            ServiceCheck.SERVICE_LABEL + "=" + service.name())))
                    .orElse(List.of()));
    var rows = new ArrayList<List<Cell>>();
    for (var slice : slices.orElse(List.of())) {
      for (var endpoint : Json.items(slice.json(), "endpoints")) {
        var pod = Json.text(endpoint, "targetRef", "name");
        rows.add(
            List.of(
                Cell.of(String.join(", ", Json.texts(endpoint, "addresses"))),
                Cell.of(
                    ServiceCheck.isReady(endpoint)
                        ? Health.good("Ready")
                        : Health.warning("Not ready")),
                Json.text(endpoint, "targetRef", "kind").equals("Pod")
                    ? Cell.link(
                        pod,
                        Place.of(
                            subject.plane(), KindId.PODS, new ObjectName(service.namespace(), pod)))
                    : Cell.EMPTY,
                Cell.of(Json.text(endpoint, "nodeName"))));
      }
    }
    return List.of(
        rows.isEmpty()
            ? facts.and("Endpoints", slices.isPresent() ? "None" : "You may not read them")
            : facts,
        new Block.Grid(List.of("Endpoint", "State", "Pod", "Node"), rows));
  }

  static List<Block> ofNode(PlaneObject subject) {
    var node = subject.object();
    var rows = new ArrayList<List<Cell>>();
    Json.textMap(node.json(), "status", "capacity")
        .forEach(
            (name, amount) -> {
              if (!amount.equals("0")) {
                rows.add(
                    List.of(
                        Cell.of(name),
                        Cell.of(amount),
                        Cell.of(node.text("status", "allocatable", name))));
              }
            });
    var taints =
        Json.items(node.json(), "spec", "taints").stream()
            .map(
                taint ->
                    Json.text(taint, "key")
                        + (taint.has("value") ? "=" + Json.text(taint, "value") : "")
                        + ":"
                        + Json.text(taint, "effect"))
            .toList();
    var facts =
        Block.Facts.NONE
            .and("Taints", taints.isEmpty() ? "None" : String.join("\n", taints))
            .and(
                "Addresses",
                Json.items(node.json(), "status", "addresses").stream()
                    .map(address -> Json.text(address, "address"))
                    .collect(Collectors.joining(", ")))
            .and("Kubelet", node.text("status", "nodeInfo", "kubeletVersion"))
            .and("System", node.text("status", "nodeInfo", "osImage"));
    return List.of(new Block.Grid(List.of("Resource", "Capacity", "Allocatable"), rows), facts);
  }

  static List<Block> ofEvent(PlaneObject subject) {
    var event = subject.object();
    var facts =
        Block.Facts.NONE.and("Message", event.text("message")).and("Reason", event.text("reason"));
    var about = new EventColumns().linkOf(event);
    if (about.isPresent()) {
      facts =
          facts.and(
              "Object",
              Cell.link(
                  about.get().kind() + " " + about.get().name(),
                  about.get().placeIn(subject.plane())));
    }
    return List.of(
        facts
            .and(
                "Last seen",
                Events.lastSeen(event)
                    .map(time -> Ages.stamp(time, subject.ref().plane().now()))
                    .orElse(""))
            .and("Count", event.text("count"))
            .and(
                "Source",
                event.text("source", "component").isEmpty()
                    ? event.text("reportingComponent")
                    : event.text("source", "component")));
  }

  static List<Block> ofDefinition(PlaneObject subject) {
    var crd = subject.object();
    var stored = Json.texts(crd.json(), "status", "storedVersions");
    var rows = new ArrayList<List<Cell>>();
    for (var version : Json.items(crd.json(), "spec", "versions")) {
      var name = Json.text(version, "name");
      rows.add(
          List.of(
              Cell.of(name),
              Cell.of(
                  !Json.isTrue(version, "served")
                      ? "No"
                      : Json.isTrue(version, "deprecated") ? "Yes, but deprecated" : "Yes"),
              Cell.of(
                  Json.isTrue(version, "storage")
                      ? "New writes are stored in it"
                      : stored.contains(name) ? "Older objects may still be stored in it" : "")));
    }
    var id = new KindId(crd.text("spec", "group"), crd.text("spec", "names", "plural"));
    var facts =
        Block.Facts.NONE
            .and("Objects", countOf(subject.catalog(), id))
            .and("Scope", crd.text("spec", "scope"))
            .and("Conversion", crd.text("spec", "conversion", "strategy"));
    return List.of(new Block.Grid(List.of("Version", "Served", "Storage"), rows), facts);
  }

  private static Cell countOf(Catalog catalog, KindId id) {
    try {
      var kind = catalog.served(id);
      if (kind.isEmpty()) {
        return Cell.of("The kind is not served");
      }
      var count = new AtomicLong();
      boolean isAll =
          catalog
              .plane()
              .listUpTo(
                  MAX_PAGES,
                  Query.of(kind.get().preferred(), Query.Form.METADATA),
                  _ -> count.incrementAndGet());
      return Cell.link(
          (isAll ? "" : "More than ") + kind.get().preferred().count(count.get()),
          Place.of(catalog.plane().path()).showing(id).inNamespace(Place.ALL_NAMESPACES));
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return Cell.of("They can't be counted. " + e.getMessage());
    }
  }
}
