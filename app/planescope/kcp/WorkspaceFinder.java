package planescope.kcp;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import planescope.health.Readiness;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.Urls;
import planescope.plane.query.Query;
import planescope.plane.tree.Child;
import planescope.plane.tree.ChildFinder;

/**
 * Finds workspaces and mounts. Both are entered by path; a Workspace's own URL is never dialled.
 */
public final class WorkspaceFinder implements ChildFinder {
  @Override
  public KindId kind() {
    return Kcp.WORKSPACES;
  }

  @Override
  public boolean findsWorkspaces() {
    return true;
  }

  @Override
  public List<Child> find(Catalog parent) {
    if (parent.plane().spansClusters()) {
      return List.of();
    }
    var children =
        parent
            .beforeDiscovery(
                () -> parent.plane().listAll(Query.of(Kcp.WORKSPACES_V1ALPHA1, Query.Form.OBJECTS)))
            .orElseGet(() -> parent.objects(Kcp.WORKSPACES))
            .stream()
            .sorted(Comparator.comparing(Resource::name))
            .map(object -> entry(object, parent.plane().now()))
            .toList();
    if (!children.isEmpty()) {
      // So that the children's addresses can be shown at once. Entering one reports a refusal.
      var _ =
          PlaneException.unlessDenied(ContextWorkspace.spelledOut(parent.plane())::awaitAddress);
    }
    return children;
  }

  private static Child entry(Resource object, Instant now) {
    var workspace = new Workspace(object);
    return new Child.Entry(
        workspace.step(),
        object.uid(),
        workspace.isMounted() ? "mount" : object.text("spec", "type", "name"),
        workspace.readinessAt(now).map(Readiness::health),
        workspace.whyNotReady());
  }

  @Override
  public Optional<PlanePath.Step> planeOf(KindId kind, Resource object) {
    return kind.equals(Kcp.WORKSPACES)
        ? Optional.of(new Workspace(object).step())
        : Optional.empty();
  }

  /**
   * An inactive workspace refuses all but its LogicalCluster, where the pause is seen and lifted.
   */
  @Override
  public Optional<Discovery> afterRefusal(
      Optional<Catalog> parent, Plane plane, PlaneException failure) {
    if (!failure.is(PlaneException.Reason.FORBIDDEN)) {
      return Optional.empty();
    }
    // Only kcp words a refusal so.
    if (parent.isEmpty()
        && failure.getMessage().endsWith("access denied")
        && !plane.origin().address().contains(Kcp.CLUSTERS)) {
      throw new PlaneException(
          failure.reason(),
          "The context's server URL names no workspace, and kcp serves its API only below /clusters/PATH. Use the context root, add /clusters/root to the URL, or open a workspace by its path. The server said: "
              + failure.getMessage());
    } else if (!failure.getMessage().contains("inactive")) {
      return Optional.empty();
    }
    var kind =
        new Kind(
            Kcp.LOGICAL_CLUSTERS,
            "LogicalCluster",
            false,
            List.of("v1alpha1"),
            List.of(),
            Set.of("get", "list", "watch", "update", "patch"),
            Set.of(),
            Set.of("status"));
    return PlaneException.findUnlessDenied(() -> plane.find(kind.preferred(), Kcp.named("cluster")))
        .map(
            _ ->
                new Discovery(
                    List.of(kind),
                    List.of(new Discovery.Gap("every other kind", "The workspace is inactive.")),
                    Set.of()));
  }

  @Override
  public Plane startOfRoute(Plane parent, PlanePath.Step step) {
    return step.role() == PlanePath.Role.LOGICAL_CLUSTER || step.role() == PlanePath.Role.VIRTUAL
        ? parent
        : ContextWorkspace.spelledOut(parent);
  }

  @Override
  public Optional<String> otherHost(Plane parent, PlanePath.Step step) {
    return step.role() == PlanePath.Role.VIRTUAL
        ? VirtualWorkspace.of(step).otherHost(parent)
        : Optional.empty();
  }

  @Override
  public Optional<UnaryOperator<String>> route(PlanePath.Step step) {
    return switch (step.role()) {
      case WORKSPACE, MOUNT -> Optional.of(parent -> parent + ":" + Urls.segment(step.name()));
      case LOGICAL_CLUSTER ->
          Optional.of(parent -> Kcp.base(parent) + Kcp.CLUSTERS + Urls.segment(step.name()));
      case VIRTUAL -> Optional.of(_ -> VirtualWorkspace.of(step).path() + Kcp.CLUSTERS + "*");
      case CONTROL_PLANE -> Optional.empty();
    };
  }
}
