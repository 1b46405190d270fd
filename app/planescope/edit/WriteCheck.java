package planescope.edit;

import java.util.List;
import planescope.model.Problem;

/** Looks at a write before it is reviewed. An error stops it; a warning is shown in the review. */
public interface WriteCheck {
  /** May block. */
  List<Problem> check(Proposal proposal);
}
