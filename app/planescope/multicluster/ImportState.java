package planescope.multicluster;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import planescope.health.Neighbours;
import planescope.health.Readiness;
import planescope.model.ObjectName;
import planescope.support.Words;

/**
 * A ServiceImport together with the EndpointSlices behind it. Slices are optional, so one without
 * any may work.
 */
public final class ImportState {
  private static final String NONE_READY =
      "It is exported, but no endpoint is ready, so connections fail. Look at its Pods in the exporting clusters.";

  /** What the import says itself. It is kept where many are judged, in place of the object. */
  record Own(
      ObjectName name,
      Implementation implementation,
      String derivedService,
      List<String> clusters,
      boolean isHeadless,
      boolean isCopy,
      Optional<Readiness> readiness) {}

  private final Own own;
  private final List<Slice> slices;
  private final Map<String, Endpoints> byCluster = new TreeMap<>();

  /** May block. */
  public static ImportState of(ServiceImport imported, Neighbours neighbours) {
    return new ImportState(imported.own(), neighbours);
  }

  ImportState(Own own, Neighbours neighbours) {
    this.own = own;
    var labelled =
        own.isCopy() ? List.<Slice>of() : neighbours.find(Slice.ALL, own.name()).orElse(List.of());
    this.slices =
        labelled.isEmpty() && !own.isCopy()
            ? neighbours
                .find(Slice.ALL, Slice.keyOfDerived(own.name().namespace(), own.derivedService()))
                .orElse(List.of())
            : labelled;
    if (!slices.isEmpty()) {
      slices.stream()
          .collect(groupingBy(this::clusterOf))
          .forEach((cluster, some) -> byCluster.put(cluster, Endpoints.inOneCluster(some)));
    }
  }

  /**
   * As the import spells it. A label can't hold GKE's long form, and a slice with none can only be
   * from a lone cluster.
   */
  private String clusterOf(Slice slice) {
    if (slice.cluster().isEmpty()) {
      return own.clusters().size() == 1 ? own.clusters().getFirst() : "";
    }
    return own.clusters().stream()
        .filter(id -> ClusterIds.shortName(id).equals(slice.cluster()))
        .findFirst()
        .orElse(slice.cluster());
  }

  /** The slices say more, since any tool that propagates an import may label it. */
  Implementation implementation() {
    return slices.stream()
        .map(Slice::implementation)
        .filter(found -> found != Implementation.STANDARD)
        .findFirst()
        .orElse(own.implementation());
  }

  /**
   * The IDs of the clusters that export it. One is empty for endpoints whose cluster is not known.
   */
  public List<String> clusters() {
    return Stream.concat(own.clusters().stream(), byCluster.keySet().stream()).distinct().toList();
  }

  public List<ObjectName> sliceNames() {
    return slices.stream().map(Slice::name).toList();
  }

  Optional<Endpoints> endpointsOf(String cluster) {
    return Optional.ofNullable(byCluster.get(cluster));
  }

  Optional<Endpoints> endpoints() {
    return byCluster.isEmpty() ? Optional.empty() : Optional.of(Endpoints.sum(byCluster.values()));
  }

  /** False while a listed cluster has no slices here, since its endpoints may be ready. */
  private boolean noneIsReady() {
    return endpoints().filter(all -> all.ready() == 0).isPresent()
        && (byCluster.containsKey("") || byCluster.keySet().containsAll(own.clusters()));
  }

  /** Empty if something stands behind it, or may. */
  public Optional<String> whyEmpty() {
    if (own.isCopy()) {
      return Optional.empty();
    } else if (clusters().isEmpty()) {
      return Optional.of(
          implementation() == Implementation.KARMADA && own.isHeadless()
              ? "Karmada handles only imports of the type ClusterSetIP, so this one has no endpoints."
              : ServiceImport.whyNoClusters(own.name()));
    }
    return noneIsReady() ? Optional.of(NONE_READY) : Optional.empty();
  }

  Optional<Readiness> readiness() {
    boolean lacksOnlyClusters =
        own.readiness()
            .filter(found -> found.health().word().equals(ServiceImport.NO_CLUSTERS))
            .isPresent();
    var all = endpoints();
    if (all.isEmpty()
        || (own.readiness().filter(Readiness::isProblem).isPresent() && !lacksOnlyClusters)) {
      return own.readiness();
    } else if (noneIsReady()) {
      return Optional.of(Readiness.error("None ready", NONE_READY));
    } else if (own.readiness().filter(Readiness::isBusy).isPresent()) {
      return own.readiness();
    }
    var down =
        byCluster.entrySet().stream()
            .filter(entry -> entry.getValue().ready() == 0)
            .map(entry -> ClusterIds.shortName(entry.getKey()))
            .toList();
    return Optional.of(
        down.isEmpty()
            ? Readiness.good(all.get().describe())
            : Readiness.warning(
                all.get().describe(), "No endpoint is ready in " + Words.all(down) + "."));
  }
}
