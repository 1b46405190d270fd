package planescope.multicluster;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;

/** A typed reading of a ServiceImport. The v1alpha2 proposal has every field at the root. */
public record ServiceImport(Resource resource) {
  public static final KindId KIND = new KindId("multicluster.x-k8s.io", "serviceimports");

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

  /** Older versions have no conditions, so the clusters stand in. */
  public Optional<Health> health() {
    boolean pending =
        !resource.isTerminating()
            && resource
                .condition("Ready")
                .filter(ready -> !ready.isTrue() && ready.reason().equals("Pending"))
                .isPresent();
    return pending
        ? Optional.of(Health.busy("Pending"))
        : Health.ofReady(resource)
            .or(
                () ->
                    Optional.of(
                            clusters().isEmpty()
                                ? Health.warning("No clusters")
                                : Health.good("Exported"))
                        .filter(_ -> !type().isEmpty()));
  }
}
