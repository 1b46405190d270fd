package planescope.edit;

import java.util.List;
import java.util.Optional;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Plane;
import planescope.plane.Write;

/** A write that has passed its checks and awaits the user. Only the write path can make one. */
public final class Review implements Outcome {
  private final Edit edit;
  private final Proposal proposal;
  private final Optional<Resource> result;
  private final List<Problem> warnings;

  Review(Edit edit, Proposal proposal, Optional<Resource> result, List<Problem> warnings) {
    this.edit = edit;
    this.proposal = proposal;
    this.result = result;
    this.warnings = List.copyOf(warnings);
  }

  Edit edit() {
    return edit;
  }

  public Proposal proposal() {
    return proposal;
  }

  public Plane plane() {
    return proposal.catalog().plane();
  }

  public Write write() {
    return proposal.write();
  }

  /** The object as the server's dry run would store it; empty for a delete. */
  public Optional<Resource> result() {
    return result;
  }

  /** The checks' and the server's, each with its field where one is named. */
  public List<Problem> warnings() {
    return warnings;
  }
}
