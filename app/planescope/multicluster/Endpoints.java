package planescope.multicluster;

import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import planescope.health.ServiceCheck;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.query.Query;

/**
 * The endpoints that one cluster contributes to an import. {@code hostnames} are of the ready ones.
 */
public record Endpoints(int ready, int total, List<String> hostnames) {

  /** The prefix is not the API group's. */
  public static final String SERVICE_LABEL = "multicluster.kubernetes.io/service-name";

  private static final String CLUSTER_LABEL = "multicluster.kubernetes.io/source-cluster";

  /** Blocks. Slices are optional, so this may be empty for an import that works. */
  static Map<String, Endpoints> byCluster(Catalog catalog, ObjectName service) {
    return byCluster(
        catalog
            .served(KindId.ENDPOINT_SLICES)
            .map(
                kind ->
                    catalog
                        .plane()
                        .listAll(
                            Query.of(kind.preferred(), Query.Form.OBJECTS)
                                .inNamespace(service.namespace())
                                .withLabels(SERVICE_LABEL + "=" + service.name())))
            .orElse(List.of()));
  }

  public static Map<String, Endpoints> byCluster(List<Resource> slices) {
    return slices.stream()
        .collect(
            groupingBy(
                slice -> slice.text("metadata", "labels", CLUSTER_LABEL),
                TreeMap::new,
                Collectors.collectingAndThen(Collectors.toList(), Endpoints::in)));
  }

  /** A dual-stack pod is in one slice for each family, so the larger family counts. */
  private static Endpoints in(List<Resource> slices) {
    var all =
        slices.stream()
            .collect(
                groupingBy(
                    slice -> slice.text("addressType"),
                    TreeMap::new,
                    Collectors.flatMapping(
                        slice -> Json.items(slice.json(), "endpoints").stream(),
                        Collectors.toList())))
            .values()
            .stream()
            .max(Comparator.comparingInt(List::size))
            .orElse(List.of());
    var ready = all.stream().filter(ServiceCheck::isReady).toList();
    return new Endpoints(
        ready.size(),
        all.size(),
        ready.stream()
            .map(endpoint -> Json.text(endpoint, "hostname"))
            .filter(name -> !name.isEmpty())
            .toList());
  }

  /** False while a listed cluster has no slices here, since its endpoints may be ready. */
  static boolean noneIsReady(List<String> clusters, Map<String, Endpoints> byCluster) {
    return !byCluster.isEmpty()
        && byCluster.keySet().containsAll(clusters)
        && byCluster.values().stream().allMatch(each -> each.ready() == 0);
  }

  Health health() {
    return ready == 0
        ? Health.error("None ready")
        : ready < total ? Health.warning("Degraded") : Health.good("Ready");
  }
}
