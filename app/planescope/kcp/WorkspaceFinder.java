package planescope.kcp;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Child;
import planescope.plane.ChildFinder;
import planescope.plane.PlanePath;
import planescope.plane.Query;
import planescope.plane.Urls;

/**
 * Finds workspaces and mounts. Both are entered by path; a Workspace's own URL is never dialled.
 */
public final class WorkspaceFinder implements ChildFinder {
  private static final String CLUSTERS = "/clusters/";

  @Override
  public List<Child> find(Catalog parent) {
    return parent.find(Workspace.KIND).stream()
        .flatMap(
            kind -> parent.plane().listAll(Query.of(kind.preferred(), Query.Form.OBJECTS)).stream())
        .sorted(Comparator.comparing(Resource::name))
        .map(Workspace::new)
        .<Child>map(workspace -> new Child.Entry(step(workspace), workspace.health()))
        .toList();
  }

  @Override
  public Optional<PlanePath.Step> planeOf(KindId kind, Resource object) {
    return kind.equals(Workspace.KIND)
        ? Optional.of(step(new Workspace(object)))
        : Optional.empty();
  }

  private static PlanePath.Step step(Workspace workspace) {
    return new PlanePath.Step(
        workspace.mount().isPresent() ? PlanePath.Role.MOUNT : PlanePath.Role.WORKSPACE,
        "",
        workspace.resource().name());
  }

  @Override
  public Optional<UnaryOperator<String>> route(PlanePath.Step step) {
    if (step.role() != PlanePath.Role.WORKSPACE && step.role() != PlanePath.Role.MOUNT) {
      return Optional.empty();
    }
    // Where kcp answers without a /clusters/ prefix at all, it answers for root.
    return Optional.of(
        parent ->
            (parent.contains(CLUSTERS) ? parent : parent + CLUSTERS + "root")
                + ":"
                + Urls.segment(step.name()));
  }
}
