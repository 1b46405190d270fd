package planescope.audit;

import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;

/** Something that a waiver accepts, so that it does not fail an audit. */
public sealed interface Waived {
  Waiver waiver();

  PlanePath plane();

  String subject();

  String message();

  /** A finding. */
  record OfFinding(Finding finding, Waiver waiver) implements Waived {
    @Override
    public PlanePath plane() {
      return finding.plane();
    }

    @Override
    public String subject() {
      return finding.subject();
    }

    @Override
    public String message() {
      return finding.message();
    }
  }

  /** A part that could not be read. */
  record OfUnread(Coverage.Unread part, Waiver waiver) implements Waived {
    @Override
    public PlanePath plane() {
      return part.plane();
    }

    @Override
    public String subject() {
      return part.what();
    }

    @Override
    public String message() {
      return part.why();
    }
  }
}
