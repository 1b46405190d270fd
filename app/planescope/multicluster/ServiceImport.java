package planescope.multicluster;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import planescope.health.Conventions;
import planescope.health.Readiness;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;

/** A typed reading of a ServiceImport. The v1alpha2 proposal has every field at the root. */
public record ServiceImport(Resource resource) {
  public static final KindId KIND = new KindId("multicluster.x-k8s.io", "serviceimports");

  public static final KindId OF_GKE = new KindId("net.gke.io", "serviceimports");
  public static final List<KindId> KINDS = List.of(KIND, OF_GKE);

  static final String NO_CLUSTERS = "No clusters";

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

  /**
   * Submariner keeps one for each exporting cluster, and others on its broker. No client uses them.
   */
  public boolean isInternalCopy() {
    return resource.labels().containsKey(Slice.SERVICE_LABEL)
        || resource.annotations().containsKey(Slice.SERVICE_LABEL);
  }

  ImportState.Own own() {
    return new ImportState.Own(
        resource.objectName(),
        Implementation.of(resource),
        Implementation.derivedServiceOf(resource),
        clusters(),
        type().equals("Headless"),
        isInternalCopy(),
        readiness());
  }

  /** What the import says itself. Older versions have no conditions, so the clusters stand in. */
  private Optional<Readiness> readiness() {
    var own = Conventions.of(resource);
    if (isInternalCopy() && !resource.isTerminating()) {
      return Optional.of(new Readiness(Health.neutral("Internal copy"), ""));
    }
    if (own.filter(Readiness::isBusy).isPresent()
        && clusters().isEmpty()
        && !type().isEmpty()
        && !resource.isTerminating()) {
      return own.map(
          waiting ->
              new Readiness(waiting.health(), whyNoClusters(resource.objectName()))
                  .startedAt(waiting.since()));
    } else if (own.isPresent() || type().isEmpty()) {
      return own;
    } else if (!clusters().isEmpty()) {
      return Optional.of(Readiness.good("Exported"));
    }
    return Optional.of(Readiness.warning(NO_CLUSTERS, whyNoClusters(resource.objectName())));
  }

  static String whyNoClusters(ObjectName name) {
    return "No cluster exports this service, so its name leads nowhere. Look for a valid ServiceExport "
        + name
        + " in the cluster that runs it.";
  }
}
