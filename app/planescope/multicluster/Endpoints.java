package planescope.multicluster;

import static java.util.stream.Collectors.groupingBy;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import planescope.model.Health;
import planescope.support.Words;

/**
 * The endpoints of an import, from one cluster or from all.
 *
 * @param areClusters whether each stands for a cluster's Service, and not for a pod
 */
record Endpoints(int ready, int total, boolean areClusters, List<String> hostnames) {
  /** A dual-stack pod is in one slice for each family, so the larger family counts. */
  static Endpoints inOneCluster(List<Slice> slices) {
    return slices.stream()
        .collect(groupingBy(Slice::addressType, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(
            family ->
                sum(
                    family.stream()
                        .map(
                            slice ->
                                new Endpoints(
                                    slice.ready(),
                                    slice.total(),
                                    slice.standsForService(),
                                    slice.hostnames()))
                        .toList()))
        .max(Comparator.comparingInt(Endpoints::total))
        .orElseThrow();
  }

  static Endpoints sum(Collection<Endpoints> parts) {
    return new Endpoints(
        parts.stream().mapToInt(Endpoints::ready).sum(),
        parts.stream().mapToInt(Endpoints::total).sum(),
        parts.stream().allMatch(Endpoints::areClusters),
        parts.stream().flatMap(part -> part.hostnames.stream()).toList());
  }

  /** Such as "3 of 4 endpoints ready". */
  String describe() {
    return ready + " of " + Words.count(total, areClusters ? "cluster" : "endpoint") + " ready";
  }

  /** For those of one cluster. */
  String describeOwn() {
    return !areClusters
        ? describe()
        : ready > 0 ? "Its Service has a ready Pod" : "Its Service has no ready Pod";
  }

  Health health() {
    return ready == 0
        ? Health.error("None ready")
        : ready < total ? Health.warning("Degraded") : Health.good("Ready");
  }
}
