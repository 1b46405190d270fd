package planescope.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planescope.model.Problem;
import planescope.model.Words;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlaneException.Reason;
import planescope.plane.Write;

/** The one way to change a plane: validate, guard, review, send, journal. Its methods block. */
public final class WritePath {
  /** How often a write is worked out again for an object whose status keeps changing. */
  private static final int MOST_TRIES = 10;

  private static final Outcome TOO_BUSY =
      new Outcome.Refused(
          "The object changes faster than it can be saved. Nothing was written; try again.",
          List.of());

  private final List<WriteCheck> checks;
  private final Journal journal;

  /** {@code checks} are validators first, then guards. */
  public WritePath(List<WriteCheck> checks, Journal journal) {
    this.checks = checks;
    this.journal = journal;
  }

  /** Checks and dry-runs an edit. Gives a {@link Review} if it can go ahead; writes nothing. */
  public Outcome review(Catalog catalog, Edit edit) {
    if (catalog.plane().writer().isEmpty()) {
      return new Outcome.Refused("This plane is read-only.", List.of());
    }
    var broken = EditRules.check(edit);
    if (!broken.isEmpty()) {
      return refusal(broken);
    }
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      try {
        return switch (Plan.of(catalog, edit)) {
          case Plan.Stopped(var outcome) -> outcome;
          case Plan.Ready plan -> checkAndDryRun(catalog, edit, plan);
        };
      } catch (PlaneException e) {
        if (!e.is(Reason.CONFLICT) || edit instanceof Edit.Create) {
          return refusal(e);
        }
      }
    }
    return TOO_BUSY;
  }

  private Outcome checkAndDryRun(Catalog catalog, Edit edit, Plan.Ready plan) {
    var write = plan.write();
    var problems =
        checks.stream()
            .flatMap(check -> check.check(catalog, write, plan.stored()).stream())
            .toList();
    if (problems.stream().anyMatch(Problem::isError)) {
      return refusal(problems);
    }
    var warnings = new ArrayList<>(problems.stream().map(Problem::message).toList());
    var result = write.object();
    try {
      var dryRun = catalog.plane().writer().orElseThrow().send(write, true);
      result = dryRun.object();
      warnings.addAll(dryRun.warnings());
      DroppedValues.warning(write, result).ifPresent(warnings::add);
    } catch (PlaneException e) {
      if (!e.is(Reason.INVALID) || !e.getMessage().contains("does not support dry run")) {
        throw e;
      }
      warnings.add("This is your edit as typed, not the server's result: " + e.getMessage());
    }
    if (write instanceof Write.Replace
        && ServerOwned.strip(result).equals(ServerOwned.strip(plan.stored().orElseThrow()))) {
      return new Outcome.Unchanged(
          "The server would ignore this edit, so it was not saved. Changes under status, for one, are usually ignored.");
    }
    return new Review(
        catalog,
        edit,
        write,
        plan.stored(),
        write instanceof Write.Delete ? Optional.empty() : Optional.of(result),
        warnings);
  }

  /**
   * Sends a reviewed write. It is sent again only after the server has refused it as out of date,
   * and only if no more than status has changed; otherwise the user gets a new review.
   */
  public Outcome send(Review review) {
    var write = review.write();
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      var outcome = sendOnce(review.plane(), write);
      if (outcome.isPresent()) {
        return outcome.get();
      }
      try {
        if (!(Plan.of(review.catalog(), review.edit()) instanceof Plan.Ready again)
            || ServerOwned.differInSubstance(
                review.before().orElseThrow(), again.stored().orElseThrow())) {
          return review(review.catalog(), review.edit());
        }
        write = again.write();
      } catch (PlaneException e) {
        return refusal(e);
      }
    }
    return TOO_BUSY;
  }

  /** Empty if the server found the write out of date. */
  private Optional<Outcome> sendOnce(Plane plane, Write write) {
    try {
      var written = plane.writer().orElseThrow().send(write, false);
      journal.add(plane, write, written.object().objectName(), true);
      return Optional.of(new Outcome.Saved(write, written.object(), written.warnings()));
    } catch (PlaneException e) {
      if (e.is(Reason.NO_ANSWER) || e.is(Reason.UNAVAILABLE) || e.is(Reason.CANCELLED)) {
        journal.add(plane, write, write.object().objectName(), false);
        return Optional.of(new Outcome.Uncertain(e.getMessage()));
      }
      boolean outOfDate =
          (e.is(Reason.CONFLICT) || e.is(Reason.NOT_FOUND)) && !(write instanceof Write.Create);
      return outOfDate ? Optional.empty() : Optional.of(refusal(e));
    }
  }

  private static Outcome refusal(PlaneException failure) {
    return new Outcome.Refused(failure.getMessage(), failure.causes());
  }

  private static Outcome refusal(List<Problem> problems) {
    return new Outcome.Refused(
        "Fix "
            + Words.count(problems.stream().filter(Problem::isError).count(), "problem")
            + " first.",
        problems);
  }
}
