package planescope.multicluster;

import java.util.ArrayList;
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
    var words =
        new ArrayList<>(
            List.of(
                object.apiVersion().group(),
                object.text("metadata", "labels", "endpointslice.kubernetes.io/managed-by")));
    words.addAll(Json.at(object.json(), "metadata", "labels").propertyNames());
    words.addAll(Json.at(object.json(), "metadata", "annotations").propertyNames());
    var all = String.join(" ", words);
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
    return DERIVED_SERVICE.stream()
        .map(imported::annotation)
        .filter(name -> !name.isEmpty() && name.matches("[a-z0-9-]+"))
        .findFirst()
        .orElse("derived-" + imported.name());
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
