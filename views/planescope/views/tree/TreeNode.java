package planescope.views.tree;

import java.util.List;
import java.util.Optional;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;

/** What a line of the tree stands for. */
sealed interface TreeNode {
  /** Lines with the same key are the same thing at different times. */
  Object key();

  /** {@code type} and {@code why} may be empty. */
  record PlaneNode(PlanePath path, String type, Optional<Health> health, String why)
      implements TreeNode {
    static PlaneNode of(PlanePath path) {
      return new PlaneNode(path, "", Optional.empty(), "");
    }

    /** What the parent says of its own comes first, as it is the cause. */
    PlaneNode refusing(PlaneException failure) {
      var word = failure.is(PlaneException.Reason.FORBIDDEN) ? "Forbidden" : "Unavailable";
      return health.filter(state -> state.level() != Health.Level.GOOD).isPresent()
          ? this
          : new PlaneNode(path, type, Optional.of(Health.warning(word)), failure.getMessage());
    }

    @Override
    public Object key() {
      return path;
    }
  }

  record GroupNode(PlanePath parent, String namespace, KindId kind) implements TreeNode {
    @Override
    public Object key() {
      return this;
    }
  }

  record LoadingNode() implements TreeNode {
    @Override
    public Object key() {
      return this;
    }
  }

  /** Why the children of {@code parent}, or some of them, are missing. */
  record FailureNode(PlanePath parent, PlaneException cause) implements TreeNode {
    @Override
    public Object key() {
      return List.of(parent, cause.getMessage());
    }
  }
}
