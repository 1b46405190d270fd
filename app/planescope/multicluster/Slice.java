package planescope.multicluster;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.health.Relation;
import planescope.health.ServiceCheck;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;

/**
 * What is kept of an EndpointSlice.
 *
 * @param cluster empty where the slice does not say
 * @param standsForService whether its one endpoint is the cluster's Service, and not a pod
 * @param hostnames of the endpoints that are ready
 */
record Slice(
    ObjectName name,
    Implementation implementation,
    String cluster,
    String addressType,
    boolean standsForService,
    int ready,
    int total,
    List<String> hostnames) {
  /** The prefix is not the API group's. */
  static final String SERVICE_LABEL = "multicluster.kubernetes.io/service-name";

  static final String CLUSTER_LABEL = "multicluster.kubernetes.io/source-cluster";

  /** By the import's name, or by {@link #keyOfDerived}. */
  static final Relation<Slice> ALL = new Relation<>(ResourceType.ENDPOINT_SLICES, Slice::index);

  static ObjectName keyOfDerived(String namespace, String service) {
    return new ObjectName(namespace, "Service " + service);
  }

  private static Optional<Map.Entry<ObjectName, Slice>> index(Resource slice) {
    var imported = slice.text("metadata", "labels", SERVICE_LABEL);
    var service = slice.text("metadata", "labels", ServiceCheck.SERVICE_LABEL);
    // Kubernetes' own controller fills a Service from its Pods, so that Service stands for no
    // import.
    if (imported.isEmpty()
        && (service.isEmpty()
            || slice
                .text("metadata", "labels", "endpointslice.kubernetes.io/managed-by")
                .equals("endpointslice-controller.k8s.io"))) {
      return Optional.empty();
    }
    var endpoints = Json.items(slice.json(), "endpoints");
    var ready = endpoints.stream().filter(ServiceCheck::isReady).toList();
    var labelled = slice.text("metadata", "labels", CLUSTER_LABEL);
    var cluster = labelled.isEmpty() ? Implementation.clusterOf(slice, service) : labelled;
    var implementation =
        labelled.isEmpty() && !cluster.isEmpty()
            ? Implementation.KARMADA
            : Implementation.of(slice);
    boolean standsForService =
        implementation == Implementation.SUBMARINER
            && !slice
                .text("metadata", "labels", "lighthouse.submariner.io/is-headless")
                .equals("true");
    return Optional.of(
        Map.entry(
            imported.isEmpty()
                ? keyOfDerived(slice.namespace(), service)
                : new ObjectName(slice.namespace(), imported),
            new Slice(
                slice.objectName(),
                implementation,
                cluster,
                slice.text("addressType"),
                standsForService,
                ready.size(),
                endpoints.size(),
                ready.stream()
                    .map(endpoint -> Json.text(endpoint, "hostname"))
                    .filter(name -> !name.isEmpty())
                    .toList())));
  }
}
