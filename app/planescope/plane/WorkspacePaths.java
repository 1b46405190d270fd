package planescope.plane;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.query.Query;

/**
 * The paths of the logical clusters behind a wildcard. Each has an APIBinding, which names its
 * path.
 */
public final class WorkspacePaths {
  private static final KindId BINDINGS = new KindId("apis.kcp.io", "apibindings");
  private static final Duration MIN_REST = Duration.ofSeconds(2);

  private final Catalog catalog;
  private final Map<String, String> paths = new ConcurrentHashMap<>();
  private Instant nextRead = Instant.MIN;

  WorkspacePaths(Catalog catalog) {
    this.catalog = catalog;
  }

  /** The path, or failing that the cluster's name. Blocks for a cluster that is new. */
  public String of(String cluster) {
    if (!paths.containsKey(cluster)) {
      read();
    }
    return known(cluster).orElse(cluster);
  }

  /** Does not block. */
  public Optional<String> known(String cluster) {
    return Optional.ofNullable(paths.get(cluster));
  }

  private synchronized void read() {
    if (Instant.now().isBefore(nextRead)) {
      return;
    }
    try {
      catalog
          .find(BINDINGS)
          .ifPresent(
              kind ->
                  catalog
                      .plane()
                      .list(
                          Query.of(kind.preferred(), Query.Form.METADATA),
                          item -> {
                            var path = item.object().annotation("kcp.io/path");
                            if (!path.isEmpty()) {
                              paths.put(
                                  item.object().annotation(Resource.CLUSTER_ANNOTATION), path);
                            }
                          }));
    } catch (PlaneException e) {
      // The cluster's name will do.
      e.rethrowIfCancelled();
    }
    nextRead = Instant.now().plus(MIN_REST);
  }
}
