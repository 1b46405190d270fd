package planescope.kcp;

import java.util.Optional;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;

/** kcp's kinds, annotations and URL layout. */
public final class Kcp {
  public static final KindId WORKSPACES = new KindId("tenancy.kcp.io", "workspaces");
  public static final KindId TYPES = new KindId("tenancy.kcp.io", "workspacetypes");
  public static final KindId LOGICAL_CLUSTERS = new KindId("core.kcp.io", "logicalclusters");
  public static final KindId EXPORTS = new KindId("apis.kcp.io", "apiexports");
  public static final KindId BINDINGS = new KindId("apis.kcp.io", "apibindings");
  public static final KindId SCHEMAS = new KindId("apis.kcp.io", "apiresourceschemas");
  public static final KindId LIFECYCLES = new KindId("apis.kcp.io", "apilifecycles");

  public static final KindId ENDPOINT_SLICES = new KindId("apis.kcp.io", "apiexportendpointslices");
  public static final KindId SHARDS = new KindId("core.kcp.io", "shards");
  public static final KindId PARTITIONS = new KindId("topology.kcp.io", "partitions");
  public static final KindId MIGRATIONS =
      new KindId("migration.kcp.io", "logicalclustermigrations");

  /** So named up to v0.32. */
  public static final KindId CACHED = new KindId("cache.kcp.io", "cachedresources");

  public static final KindId CLUSTER_CACHED = new KindId("cache.kcp.io", "clustercachedresources");

  static final String CLUSTER_ANNOTATION = Resource.CLUSTER_ANNOTATION;
  static final String PATH_ANNOTATION = "kcp.io/path";
  static final String CLUSTERS = "/clusters/";
  static final String ROOT = "root";

  /** The one version that kcp has. */
  static final ResourceType WORKSPACES_V1ALPHA1 =
      new ResourceType(WORKSPACES, "v1alpha1", "Workspace", false);

  private Kcp() {}

  /** Every logical cluster serves this kind, whereas Workspaces come from a binding. */
  public static boolean isServedBy(Discovery kinds) {
    return kinds.find(LOGICAL_CLUSTERS).isPresent() || kinds.find(WORKSPACES).isPresent();
  }

  /** Whether kcp itself answers, and not a plain server that has kcp's CRDs. Blocks. */
  public static boolean runs(Catalog catalog) {
    var plane = catalog.plane();
    return !PlaneTree.isLeaf(plane.path())
        && isServedBy(catalog.all())
        && (plane.path().is(PlanePath.Role.WORKSPACE)
            || plane.server().filter(address -> address.contains(CLUSTERS)).isPresent()
            || logicalCluster(catalog)
                .filter(cluster -> !cluster.annotation(CLUSTER_ANNOTATION).isEmpty())
                .isPresent());
  }

  /** The CRDs of this group declare no conversion, yet kcp converts them in its own code. */
  public static boolean convertsInCode(KindId kind) {
    return kind.group().equals(EXPORTS.group());
  }

  /** The part of a URL or its path that comes before the workspace. */
  static String base(String url) {
    return url.contains(CLUSTERS) ? url.substring(0, url.indexOf(CLUSTERS)) : url;
  }

  /** As {@link #base}, and without the path of a virtual workspace. */
  static String server(String url) {
    return base(url).replaceFirst("/services/.*", "");
  }

  /** The object that describes a workspace from inside, if it may be read. */
  public static Optional<Resource> logicalCluster(Catalog workspace) {
    return PlaneException.findUnlessDenied(
        () -> workspace.object(LOGICAL_CLUSTERS, named("cluster")));
  }

  static ObjectName named(String name) {
    return new ObjectName("", name);
  }
}
