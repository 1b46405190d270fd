package planescope.plane.tree;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;

/** Knows one way in which planes nest. */
public interface ChildFinder {
  /** The kind whose objects stand for planes. */
  KindId kind();

  /** Whether its planes are workspaces and mounts. */
  default boolean findsWorkspaces() {
    return false;
  }

  /** Empty if the parent does not serve the kind that this finder reads. */
  List<Child> find(Catalog parent);

  /** The child plane that this object stands for, if any. */
  Optional<PlanePath.Step> planeOf(KindId kind, Resource object);

  /**
   * Looks into a plane whose discovery has failed. It gives the kinds that can be read all the
   * same, or throws a failure that says more. Blocks.
   *
   * @param parent empty for a root
   */
  default Optional<Discovery> afterRefusal(
      Optional<Catalog> parent, Plane plane, PlaneException failure) {
    return Optional.empty();
  }

  /**
   * The host that serves a child, if that is not its parent's. Only the user's consent leads there.
   */
  default Optional<String> otherHost(Plane parent, PlanePath.Step step) {
    return Optional.empty();
  }

  /** The parent as {@link #route} needs it for this step. Does not block. */
  default Plane startOfRoute(Plane parent, PlanePath.Step step) {
    return parent;
  }

  /** How to reach a child from its parent's URL path; empty for a role of another finder. */
  Optional<UnaryOperator<String>> route(PlanePath.Step step);
}
