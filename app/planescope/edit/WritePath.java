package planescope.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import planescope.edit.keep.Journal;
import planescope.model.FieldPath;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.model.Words;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneException.Reason;
import planescope.plane.Write;
import planescope.schema.KindSchema;

/** The one way to change a plane: validate, guard, review, send, journal. Its methods block. */
public final class WritePath {
  /** How often a write is worked out again for an object whose status keeps changing. */
  private static final int MOST_TRIES = 10;

  private static final Pattern FIELD_IN_WARNING =
      Pattern.compile("^([a-z]\\w*(?:\\.\\w+|\\[[^\\]]+])+): (.*)", Pattern.DOTALL);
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

  /** What the checks can tell without a request. */
  public List<Problem> glance(Resource typed) {
    return checks.stream().flatMap(check -> check.glance(typed).stream()).toList();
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
    var schema = schemaOf(catalog, edit);
    List<Problem> problems = null;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      try {
        var plan = Plan.of(catalog, edit, schema);
        if (!(plan instanceof Plan.Ready(var proposal))) {
          return ((Plan.Stopped) plan).outcome();
        }
        // Checked once: on a busy object, the time between reading and writing must stay short.
        problems =
            problems == null
                ? checks.stream().flatMap(check -> check.check(proposal).stream()).toList()
                : problems;
        return problems.stream().anyMatch(Problem::isError)
            ? refusal(problems)
            : dryRun(edit, proposal, problems);
      } catch (PlaneException e) {
        if (!isOutOfDate(e) || edit instanceof Edit.Create) {
          return refusal(e);
        }
      }
    }
    return TOO_BUSY;
  }

  private static Optional<KindSchema> schemaOf(Catalog catalog, Edit edit) {
    var object =
        switch (edit) {
          case Edit.Create create -> Optional.of(create.object());
          case Edit.Apply apply -> Optional.of(apply.object());
          case Edit.Update update -> Optional.of(update.base());
          case Edit.Patch patch -> Optional.of(patch.object());
          case Edit.Delete _ -> Optional.<Resource>empty();
        };
    try {
      return object.flatMap(known -> catalog.schema(known.apiVersion(), known.kind()));
    } catch (PlaneException _) {
      // The dry run follows, and reports an outage in its own words.
      return Optional.empty();
    }
  }

  /** A conflict that names fields is about their managers, and would only happen again. */
  private static boolean isOutOfDate(PlaneException failure) {
    return failure.is(Reason.CONFLICT) && failure.causes().isEmpty();
  }

  /** The server's answer to writing an object back as it is. Stores nothing. */
  public Resource rehearse(Catalog catalog, ResourceType type, Resource stored) {
    return catalog
        .plane()
        .writer()
        .orElseThrow()
        .send(new Write.Replace(type, ServerOwned.copyInto(stored, stored)), true)
        .object();
  }

  private Outcome dryRun(Edit edit, Proposal proposal, List<Problem> problems) {
    var write = proposal.write();
    var warnings = new ArrayList<>(problems);
    var result = write.object();
    try {
      var dryRun = proposal.catalog().plane().writer().orElseThrow().send(write, true);
      result = dryRun.object();
      dryRun.warnings().stream().map(WritePath::located).forEach(warnings::add);
      var dropped = DroppedValues.of(write, result);
      var objections =
          checks.stream().flatMap(check -> check.checkResult(proposal, dropped).stream()).toList();
      if (!objections.isEmpty()) {
        return refusal(objections);
      }
      dropped.forEach(
          path -> warnings.add(Problem.warning(path, "The server would drop what you gave here.")));
    } catch (PlaneException e) {
      if (!e.is(Reason.INVALID) || !e.getMessage().contains("does not support dry run")) {
        throw e;
      }
      warnings.add(
          Problem.warning(
              FieldPath.ROOT,
              "This is your edit as typed, not the server's result: " + e.getMessage()));
    }
    if (write instanceof Write.Delete) {
      return new Review(edit, proposal, Optional.empty(), warnings);
    } else if (proposal
        .stored()
        .map(ServerOwned::strip)
        .equals(Optional.of(ServerOwned.strip(result)))) {
      return new Outcome.Unchanged(
          write instanceof Write.Apply
              ? "It is already so."
              : "The server would ignore this edit, so it was not saved. " + whyIgnored(proposal));
    }
    return new Review(edit, proposal, Optional.of(result), warnings);
  }

  private static String whyIgnored(Proposal proposal) {
    boolean touchesStatus =
        !proposal
            .write()
            .object()
            .json()
            .path("status")
            .equals(proposal.stored().orElseThrow().json().path("status"));
    return touchesStatus
        ? "Changes under status are ignored."
        : "It fills in or drops what you changed.";
  }

  /** A server's warnings are plain text, but by custom they start with the field. */
  private static Problem located(String warning) {
    var parts = FIELD_IN_WARNING.matcher(warning);
    return parts.matches()
        ? Problem.warning(FieldPath.parse(parts.group(1)), parts.group(2))
        : Problem.warning(FieldPath.ROOT, warning);
  }

  /**
   * Sends a reviewed write. It is sent again only after the server has refused it as out of date,
   * and only if no more than status has changed; otherwise the user gets a new review.
   */
  public Outcome send(Review review) {
    var reviewed = review.proposal();
    // An apply of something new carries no resourceVersion, so it looks first.
    var next =
        reviewed.write() instanceof Write.Apply && reviewed.stored().isEmpty()
            ? Optional.<Proposal>empty()
            : Optional.of(reviewed);
    try {
      for (int tries = 0; tries < MOST_TRIES; tries++, next = Optional.empty()) {
        next =
            next.or(
                () ->
                    Plan.of(reviewed.catalog(), review.edit(), reviewed.schema())
                                instanceof Plan.Ready(var again)
                            && sameInSubstance(reviewed.stored(), again.stored())
                        ? Optional.of(again)
                        : Optional.empty());
        var outcome =
            next.isEmpty()
                ? Optional.of(review(reviewed.catalog(), review.edit()))
                : sendOnce(review, next.get());
        if (outcome.isPresent()) {
          return outcome.get();
        }
      }
    } catch (PlaneException e) {
      return refusal(e);
    }
    return TOO_BUSY;
  }

  private static boolean sameInSubstance(Optional<Resource> one, Optional<Resource> other) {
    if (one.isEmpty() || other.isEmpty()) {
      return one.isEmpty() && other.isEmpty();
    }
    return !ServerOwned.differInSubstance(one.get(), other.get());
  }

  /** Empty if the server found the write out of date. */
  private Optional<Outcome> sendOnce(Review review, Proposal proposal) {
    var write = proposal.write();
    // Noted first, so that the earlier state is kept even if the app is killed while it waits.
    var entry = journal.begin(review.plane(), write, proposal.stored(), review.result());
    Outcome outcome;
    try {
      var written = review.plane().writer().orElseThrow().send(write, false);
      outcome = new Outcome.Saved(write, written.object(), written.warnings());
    } catch (PlaneException e) {
      if (!e.is(Reason.NO_ANSWER) && !e.is(Reason.UNAVAILABLE) && !e.is(Reason.CANCELLED)) {
        journal.withdraw(entry);
        boolean stale =
            (isOutOfDate(e) || (e.is(Reason.NOT_FOUND) && proposal.stored().isPresent()))
                && !(write instanceof Write.Create);
        return stale ? Optional.empty() : Optional.of(refusal(e));
      }
      outcome = Landing.check(review, write, e);
    }
    if (outcome instanceof Outcome.Saved saved) {
      journal.confirm(entry, saved.object());
    }
    return Optional.of(outcome);
  }

  private static Outcome refusal(PlaneException failure) {
    return failure.is(Reason.CONFLICT) && !failure.causes().isEmpty()
        ? new Outcome.Contested(failure.causes())
        : new Outcome.Refused(failure.getMessage(), failure.causes());
  }

  private static Outcome refusal(List<Problem> problems) {
    var guard =
        problems.stream()
            .filter(problem -> problem.remedy() instanceof Remedy.UseVersion)
            .findFirst();
    return new Outcome.Refused(
        guard.isPresent()
            ? guard.get().message()
            : "Fix "
                + Words.count(problems.stream().filter(Problem::isError).count(), "problem")
                + " first.",
        problems);
  }
}
