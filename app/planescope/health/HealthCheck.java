package planescope.health;

import java.util.List;
import java.util.Optional;
import planescope.model.KindId;
import planescope.model.Resource;

/** Knows more about the health of some kinds than the conventions do. */
public interface HealthCheck {
  /**
   * Empty for another kind. It is not asked about an object that is being deleted. Does not block.
   */
  Optional<Assessment> assess(KindId kind, Resource object);

  /** The relations that its assessments look up. */
  default List<Relation<?>> relations() {
    return List.of();
  }
}
