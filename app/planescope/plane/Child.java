package planescope.plane;

import java.util.List;
import java.util.Optional;
import planescope.model.Health;
import planescope.model.KindId;

/** An entry below a plane in the tree. */
public sealed interface Child {
  /** A plane that can be entered. */
  record Entry(PlanePath.Step step, Optional<Health> health) implements Child {}

  /** A namespace of the parent that holds planes, all of them objects of one kind. */
  record Group(String namespace, KindId kind, List<Entry> entries) implements Child {}
}
