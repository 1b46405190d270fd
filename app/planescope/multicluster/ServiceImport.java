package planescope.multicluster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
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
      var ports = new ArrayList<Port>();
      for (var port : Json.items(holder, "ports")) {
        ports.add(
            new Port(
                Json.text(port, "name"),
                port.has("protocol") ? Json.text(port, "protocol") : "TCP",
                Json.text(port, "port")));
      }
      return ports;
    }

    static String describe(List<Port> ports) {
      var text = new StringJoiner(", ");
      for (var port : ports) {
        text.add(port.toString());
      }
      return text.toString();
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
    var clusters = new ArrayList<String>();
    for (var entry : Json.items(part("status"), "clusters")) {
      clusters.add(Json.text(entry, "cluster"));
    }
    return List.copyOf(clusters);
  }

  /**
   * Submariner keeps one for each exporting cluster, and others on its broker. No client uses them.
   */
  public boolean isInternalCopy() {
    var metadata = resource.json().path("metadata");
    return metadata.path("labels").has(Slice.SERVICE_LABEL)
        || metadata.path("annotations").has(Slice.SERVICE_LABEL);
  }

  ImportState.Own own() {
    var name = resource.objectName();
    var type = type();
    var clusters = clusters();
    boolean isCopy = isInternalCopy();
    return new ImportState.Own(
        name,
        Implementation.of(resource),
        Implementation.derivedServiceOf(resource),
        clusters,
        type.equals("Headless"),
        isCopy,
        isCopy && !resource.isTerminating()
            ? Optional.of(new Readiness(Health.neutral("Internal copy"), ""))
            : readiness(name, !type.isEmpty(), !clusters.isEmpty()));
  }

  /** What the import says itself. Older versions have no conditions, so the clusters stand in. */
  private Optional<Readiness> readiness(ObjectName name, boolean hasType, boolean hasClusters) {
    var own = Conventions.of(resource);
    if (own.filter(Readiness::isBusy).isPresent()
        && !hasClusters
        && hasType
        && !resource.isTerminating()) {
      return own.map(
          waiting ->
              new Readiness(waiting.health(), whyNoClusters(name)).startedAt(waiting.since()));
    } else if (own.isPresent() || !hasType) {
      return own;
    }
    return Optional.of(
        hasClusters
            ? Readiness.good("Exported")
            : Readiness.warning(NO_CLUSTERS, whyNoClusters(name)));
  }

  static String whyNoClusters(ObjectName name) {
    return "No cluster exports this service, so its name leads nowhere. Look for a valid ServiceExport "
        + name
        + " in the cluster that runs it.";
  }
}
