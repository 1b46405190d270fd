package planescope.kcp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.Urls;
import planescope.plane.query.ListPage;
import planescope.plane.query.Query;

/**
 * Learns which workspace a context points at. If its URL has no /clusters/, kcp sends a service
 * account to the account's own workspace (pkg/server/filters/serviceaccounts.go), not to root.
 */
final class ContextWorkspace {
  private static final ResourceType LOGICAL_CLUSTER =
      new ResourceType(Kcp.LOGICAL_CLUSTERS, "v1alpha1", "LogicalCluster", false);

  /** kcp notes the logical cluster on every object, so any that may be read will do. */
  private static final List<ResourceType> WITNESSES =
      List.of(
          Kcp.WORKSPACES_V1ALPHA1,
          new ResourceType(new KindId("", "namespaces"), "v1", "Namespace", false));

  private ContextWorkspace() {}

  /** The same plane, with its workspace in its URL. Does not block. */
  static Plane spelledOut(Plane plane) {
    return !plane.path().steps().isEmpty() || plane.origin().address().contains(Kcp.CLUSTERS)
        ? plane
        : plane.withLearnedRoot(root -> root + Kcp.CLUSTERS + Urls.segment(ask(plane)));
  }

  /**
   * The path, or failing that the logical cluster's name. Blocks. It fails as NOT_FOUND on a server
   * that is not kcp, and as FORBIDDEN where the user may not learn it.
   */
  static String pathOf(Plane context) {
    return pathIn(spelledOut(context).awaitAddress()).orElseThrow();
  }

  static Optional<String> pathIn(String address) {
    return address.contains(Kcp.CLUSTERS)
        ? Optional.of(address.substring(Kcp.base(address).length() + Kcp.CLUSTERS.length()))
        : Optional.empty();
  }

  /** The name of the logical cluster that holds an object. */
  static Optional<String> clusterOf(Resource object) {
    return Optional.of(object.annotation(Kcp.CLUSTER_ANNOTATION)).filter(name -> !name.isEmpty());
  }

  private static String ask(Plane context) {
    var reason = PlaneException.Reason.NOT_FOUND;
    try {
      var own = context.get(LOGICAL_CLUSTER, Kcp.named("cluster"));
      var path = own.annotation(Kcp.PATH_ANNOTATION);
      var found = path.isEmpty() ? clusterOf(own) : Optional.of(path);
      if (found.isPresent()) {
        return found.get();
      }
    } catch (PlaneException e) {
      if (!e.is(PlaneException.Reason.FORBIDDEN) && !e.is(PlaneException.Reason.NOT_FOUND)) {
        throw e;
      }
      reason = e.reason();
    }
    for (var type : WITNESSES) {
      var objects = new ArrayList<Resource>();
      var query = Query.of(type, Query.Form.METADATA);
      var _ =
          PlaneException.unlessDenied(
              () -> context.list(query, new ListPage.First(), item -> objects.add(item.object())));
      var found = objects.stream().flatMap(object -> clusterOf(object).stream()).findFirst();
      if (found.isPresent()) {
        return found.get();
      }
    }
    throw new PlaneException(
        reason,
        "The workspace of the context "
            + context.path().root()
            + " is not known: its server URL has no /clusters/, and no LogicalCluster that names it can be read. Add /clusters/PATH to that URL.");
  }
}
