package planescope.edit;

import java.util.List;
import planescope.model.FieldPath;
import planescope.model.Problem;
import planescope.model.Resource;

/** Looks at a write before it is reviewed. An error stops it; a warning is shown in the review. */
public interface WriteCheck {
  /** May block. */
  List<Problem> check(Proposal proposal);

  /** Looks again after the dry run, which left out these fields of what was sent. May block. */
  default List<Problem> checkResult(Proposal proposal, List<FieldPath> dropped) {
    return List.of();
  }

  /** What the object alone shows, for an editor to mark while it is typed. Sends no request. */
  default List<Problem> glance(Resource typed) {
    return List.of();
  }
}
