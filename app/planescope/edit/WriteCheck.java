package planescope.edit;

import java.util.List;
import java.util.Optional;
import planescope.model.FieldPath;
import planescope.model.HiddenValue;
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

  /**
   * Finds the stored values that no version in use shows, and that a write would drop. May block.
   */
  default HiddenValue.Findings findHidden(Proposal proposal) {
    return HiddenValue.Findings.NONE;
  }

  /** Works out what the write does to other objects. {@code result} is the dry run's. May block. */
  default List<Forecast> forecast(Proposal proposal, Resource result) {
    return List.of();
  }

  /** Runs once the user has confirmed. A {@code PlaneException} stops the write. May block. */
  default void prepare(Review review) {}

  /** What is known without a request, for an editor to mark while the object is typed. */
  default List<Problem> checkLocally(Resource typed, Optional<Resource> stored) {
    return List.of();
  }
}
