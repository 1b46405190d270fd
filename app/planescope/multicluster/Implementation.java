package planescope.multicluster;

import java.util.List;
import java.util.Optional;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;

/** How each implementation of multicluster services differs from the others. */
enum Implementation {
  GKE("GKE", "gke.io"),
  KARMADA("Karmada", "karmada.io"),
  SUBMARINER("Submariner", "submariner.io"),
  CILIUM("Cilium", "cilium.io"),
  AWS_CLOUD_MAP("AWS Cloud Map", "multicluster.k8s.aws", "aws-cloud-map"),

  /** Any other, which is read as the specification has it. */
  STANDARD("");

  /** Its own word for a Service that stands for the import. */
  private static final List<String> DERIVED_SERVICE =
      List.of(
          "net.gke.io/derived-service",
          "multicluster.k8s.aws/derived-service",
          "multicluster.kubernetes.io/derived-service");

  private final String title;

  /** Found in the keys of its labels and annotations, or in the name of its slices' manager. */
  @SuppressWarnings("ImmutableEnumChecker") // From List.of.
  private final List<String> marks;

  Implementation(String title, String... marks) {
    this.title = title;
    this.marks = List.of(marks);
  }

  /** Empty where it is not known. */
  String title() {
    return title;
  }

  /** Of an import or a slice. */
  static Implementation of(Resource object) {
    var metadata = object.json().path("metadata");
    var labels = metadata.path("labels");
    var all =
        String.join(
            " ",
            object.text("apiVersion"),
            Json.text(labels, "endpointslice.kubernetes.io/managed-by"),
            String.join(" ", labels.propertyNames()),
            String.join(" ", metadata.path("annotations").propertyNames()));
    for (var each : values()) {
      for (var mark : each.marks) {
        if (all.contains(mark)) {
          return each;
        }
      }
    }
    return STANDARD;
  }

  /**
   * The Service whose slices are the import's where none has the specification's labels. Karmada
   * names it by a rule.
   */
  static String derivedServiceOf(Resource imported) {
    var annotations = Json.at(imported.json(), "metadata", "annotations");
    for (var key : DERIVED_SERVICE) {
      var name = Json.text(annotations, key);
      if (!name.isEmpty() && name.matches("[a-z0-9-]+")) {
        return name;
      }
    }
    return "derived-" + imported.name();
  }

  /** Karmada's slices are named imported-CLUSTER-SLICE, and have no label for their cluster. */
  static String clusterOf(Resource slice, String derivedService) {
    var name = slice.name();
    int end = name.lastIndexOf("-" + derivedService.replaceFirst("^derived-", "") + "-");
    return name.startsWith("imported-") && end > "imported-".length()
        ? name.substring("imported-".length(), end)
        : "";
  }

  /** The name that clients use. */
  String dnsName(ObjectName service) {
    return this == KARMADA
        ? "derived-" + service.name() + "." + service.namespace() + ".svc"
        : service.name() + "." + service.namespace() + ".svc.clusterset.local";
  }

  /** Empty where single pods have no names. */
  Optional<String> podName(String hostname, String cluster, ObjectName service) {
    var place =
        ClusterIds.gkeMembership(cluster)
            .map(found -> found.name() + "." + found.location())
            .orElse(cluster);
    return this == KARMADA || cluster.isEmpty()
        ? Optional.empty()
        : Optional.of(hostname + "." + place + "." + dnsName(service));
  }
}
