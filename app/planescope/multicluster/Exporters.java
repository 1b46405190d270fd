package planescope.multicluster;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;

/**
 * The ServiceExports behind an import, in the planes that have answered before. No other context is
 * dialled.
 *
 * @param byCluster those that are in a cluster which the import lists, by that cluster's ID
 * @param others in planes that can't be told to be outside the import's clusters
 * @param gaps what could not be searched
 */
public record Exporters(
    Map<String, PlaneObject> byCluster, List<PlaneObject> others, List<String> gaps) {
  private static final int MAX_PLANES = 12;

  /** Blocks. */
  public static Exporters find(PlaneTree planes, PlaneObject imported, List<String> clusters) {
    var kind = ServiceExport.kindFor(imported.kind().id());
    var roots = planes.source().contents().roots().stream().map(root -> PlanePath.of(root.name()));
    var serving =
        Stream.of(Stream.of(imported.plane()), roots, planes.seen().stream())
            .flatMap(some -> some)
            .distinct()
            .flatMap(path -> planes.tryOpen(path).stream())
            .filter(catalog -> catalog.known().flatMap(kinds -> kinds.find(kind)).isPresent())
            .toList();
    var found = new Exporters(new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
    if (serving.size() > MAX_PLANES) {
      found.gaps.add("ServiceExports beyond the nearest " + MAX_PLANES + " planes");
    }
    var own = ClusterIds.of(imported.catalog());
    for (var catalog : serving.subList(0, Math.min(serving.size(), MAX_PLANES))) {
      try {
        catalog
            .served(kind)
            .flatMap(served -> PlaneObject.find(catalog, served, imported.ref().name()))
            .ifPresent(export -> found.add(export, own, clusters));
      } catch (PlaneException e) {
        e.rethrowIfCancelled();
        found.gaps.add("ServiceExports in " + catalog.plane().path() + ": " + e.getMessage());
      }
    }
    for (var cluster : clusters) {
      if (!cluster.isEmpty() && !found.byCluster.containsKey(cluster) && found.others.isEmpty()) {
        found.gaps.add(
            "the cluster "
                + ClusterIds.shortName(cluster)
                + ", since no open context has its ID and its export");
      }
    }
    return found;
  }

  private void add(PlaneObject export, ClusterIds importer, List<String> clusters) {
    var ids = export.plane().equals(importer.plane()) ? importer : ClusterIds.of(export.catalog());
    var listed =
        clusters.stream()
            .filter(ids::is)
            .filter(cluster -> !byCluster.containsKey(cluster))
            .findFirst();
    if (!ids.mayShareSetWith(importer)) {
      return;
    } else if (listed.isPresent()) {
      byCluster.put(listed.get(), export);
    } else if (clusters.isEmpty() || ids.id().isEmpty() || ids.equals(importer)) {
      // An import lists no cluster whose export has failed, and that export says why.
      others.add(export);
    }
  }

  public List<PlaneObject> all() {
    return Stream.concat(byCluster.values().stream(), others.stream()).toList();
  }
}
