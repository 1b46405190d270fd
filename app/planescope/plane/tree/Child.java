package planescope.plane.tree;

import java.util.List;
import java.util.Optional;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.plane.PlanePath;

/** An entry below a plane in the tree. */
public sealed interface Child {
  /**
   * A plane that can be entered.
   *
   * @param uid of the object that stands for it; may be empty
   * @param type what sort of plane it is, in a word; may be empty
   * @param why what keeps it from being well; may be empty
   */
  record Entry(PlanePath.Step step, String uid, String type, Optional<Health> health, String why)
      implements Child {}

  /** A namespace of the parent that holds planes, all of them objects of one kind. */
  record Group(String namespace, KindId kind, List<Entry> entries) implements Child {}
}
