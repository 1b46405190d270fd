package planescope.multicluster;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import planescope.health.Conventions;
import planescope.health.Readiness;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;

/** A typed reading of a ServiceImport. The v1alpha2 proposal has every field at the root. */
public record ServiceImport(Resource resource) {
  public static final KindId KIND = new KindId("multicluster.x-k8s.io", "serviceimports");

  static final String NONE_READY =
      "It is exported, but no endpoint is ready, so connections fail. Look at its Pods in the exporting clusters.";
  private static final String NO_CLUSTERS = "No clusters";

  /** A port of an import or of a Service. Its name may be empty. */
  public record Port(String name, String protocol, String number) {
    static List<Port> in(JsonNode holder) {
      return Json.items(holder, "ports").stream()
          .map(
              port ->
                  new Port(
                      Json.text(port, "name"),
                      port.has("protocol") ? Json.text(port, "protocol") : "TCP",
                      Json.text(port, "port")))
          .toList();
    }

    static String describe(List<Port> ports) {
      return ports.stream().map(Port::toString).collect(joining(", "));
    }

    @Override
    public String toString() {
      return number + "/" + protocol;
    }
  }

  private JsonNode part(String name) {
    return resource.json().has("type") ? resource.json() : resource.json().path(name);
  }

  public String type() {
    return Json.text(part("spec"), "type");
  }

  public List<String> ips() {
    return Json.texts(part("spec"), "ips");
  }

  public List<Port> ports() {
    return Port.in(part("spec"));
  }

  public String affinity() {
    var timeout = Json.text(part("spec"), "sessionAffinityConfig", "clientIP", "timeoutSeconds");
    var affinity = Json.text(part("spec"), "sessionAffinity");
    return (affinity.isEmpty() && !type().isEmpty() ? "None" : affinity)
        + (timeout.isEmpty() ? "" : " for " + timeout + " s");
  }

  public List<String> clusters() {
    return Json.items(part("status"), "clusters").stream()
        .map(entry -> Json.text(entry, "cluster"))
        .toList();
  }

  public String dnsName() {
    return resource.name() + "." + resource.namespace() + ".svc.clusterset.local";
  }

  /** Only a named port has one. */
  public List<String> srvNames() {
    return ports().stream()
        .filter(port -> !port.name().isEmpty())
        .map(
            port ->
                "_"
                    + port.name()
                    + "._"
                    + port.protocol().toLowerCase(Locale.ROOT)
                    + "."
                    + dnsName())
        .toList();
  }

  /** What the import says itself. Older versions have no conditions, so the clusters stand in. */
  Optional<Readiness> readiness() {
    var own = Conventions.of(resource);
    if (own.filter(Readiness::isBusy).isPresent()
        && clusters().isEmpty()
        && !type().isEmpty()
        && !resource.isTerminating()) {
      return own.map(
          waiting -> new Readiness(waiting.health(), whyNoClusters()).startedAt(waiting.since()));
    } else if (own.isPresent() || type().isEmpty()) {
      return own;
    } else if (!clusters().isEmpty()) {
      return Optional.of(Readiness.good("Exported"));
    }
    return Optional.of(Readiness.warning(NO_CLUSTERS, whyNoClusters()));
  }

  String whyNoClusters() {
    return "No cluster exports this service, so its name leads nowhere. Look for a valid ServiceExport "
        + resource.objectName()
        + " in the cluster that runs it.";
  }

  /** Empty where the endpoints do not change what the import says. Slices are optional. */
  static Optional<Readiness> byEndpoints(
      Optional<Readiness> own, List<String> clusters, Map<String, Endpoints> endpoints) {
    boolean lacksOnlyClusters =
        own.filter(found -> found.health().word().equals(NO_CLUSTERS)).isPresent();
    if (endpoints.isEmpty()
        || (own.filter(Readiness::isProblem).isPresent() && !lacksOnlyClusters)) {
      return Optional.empty();
    } else if (Endpoints.noneIsReady(clusters, endpoints)) {
      return Optional.of(Readiness.error("None ready", NONE_READY));
    }
    return lacksOnlyClusters ? Optional.of(Readiness.good("Exported")) : Optional.empty();
  }
}
