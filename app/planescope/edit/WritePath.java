package planescope.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import planescope.edit.store.Journal;
import planescope.edit.store.JournalEntry;
import planescope.model.FieldPath;
import planescope.model.HiddenValue;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneException.Reason;
import planescope.plane.PlaneWriter;
import planescope.plane.Route;
import planescope.plane.Write;
import planescope.plane.query.Query;
import planescope.schema.KindSchema;
import planescope.secret.SecretMask;
import planescope.secret.Secrets;
import planescope.support.Words;

/** The one way to change a plane: validate, guard, review, send, journal. Its methods block. */
public final class WritePath {
  /** How often a write is worked out again for an object whose status keeps changing. */
  private static final int MAX_TRIES = 10;

  private static final Pattern FIELD_IN_WARNING =
      Pattern.compile("^([a-z]\\w*(?:\\.\\w+|\\[[^\\]]+])++): (.*)", Pattern.DOTALL);
  private static final Pattern KUBECTL_APPLY_CONFLICT =
      Pattern.compile("conflict with \"kubectl(-client-side-apply)?\"(?! with subresource)");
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
  public List<Problem> checkLocally(Edit edit) {
    var stored =
        edit instanceof Edit.Update update
            ? Optional.of(update.base())
            : Optional.<Resource>empty();
    return checks.stream()
        .flatMap(check -> check.checkLocally(edit.object(), stored).stream())
        .toList();
  }

  /** Checks and dry-runs an edit. Gives a {@link Review} if it can go ahead; writes nothing. */
  public Outcome review(Catalog catalog, Edit edit) {
    // Taken before anything is read, so that it notices any change of route from here on.
    var writer = catalog.plane().writer();
    if (writer.isEmpty()) {
      return new Outcome.Refused("This plane is read-only.", List.of());
    }
    var broken = EditRules.check(edit);
    if (!broken.isEmpty()) {
      return refusal(broken);
    }
    var schema = schemaOf(catalog, edit);
    List<Problem> problems = null;
    for (int tries = 0; tries < MAX_TRIES; tries++) {
      try {
        var plan = WritePlan.of(catalog, edit, schema);
        if (!(plan instanceof WritePlan.Ready(var proposal))) {
          return ((WritePlan.Stopped) plan).outcome();
        }
        // Checked once: on a busy object, the time between reading and writing must stay short.
        problems =
            problems == null
                ? checks.stream().flatMap(check -> check.check(proposal).stream()).toList()
                : problems;
        return problems.stream().anyMatch(Problem::isError)
            ? refusal(problems)
            : dryRun(edit, proposal, writer.get(), problems);
      } catch (PlaneException e) {
        if (e.is(Reason.REROUTED)) {
          return review(catalog, edit);
        } else if (edit instanceof Edit.Apply apply
            && !apply.force()
            && isOnlyWithKubectlApply(e)) {
          return review(catalog, new Edit.Apply(apply.object(), apply.namespace(), true));
        } else if (!isOutOfDate(e) || edit instanceof Edit.Create) {
          return refusal(edit, e);
        }
      }
    }
    return TOO_BUSY;
  }

  private static Optional<KindSchema> schemaOf(Catalog catalog, Edit edit) {
    if (edit instanceof Edit.Dropping dropping) {
      return schemaOf(catalog, dropping.edit());
    }
    var object =
        switch (edit) {
          case Edit.Update update -> Optional.of(update.base());
          case Edit.Delete _, Edit.Status _ -> Optional.<Resource>empty();
          default -> Optional.of(edit.object());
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

  /**
   * Applying a file here takes the place of kubectl apply, so its fields need no consent to Force.
   */
  private static boolean isOnlyWithKubectlApply(PlaneException failure) {
    return failure.is(Reason.CONFLICT)
        && !failure.causes().isEmpty()
        && failure.causes().stream()
            .allMatch(cause -> KUBECTL_APPLY_CONFLICT.matcher(cause.message()).lookingAt());
  }

  /** The server's answer to writing an object back as it is. Stores nothing. */
  public Resource dryRunUnchanged(Catalog catalog, ResourceType type, Resource stored) {
    return catalog
        .plane()
        .writer()
        .orElseThrow()
        .send(new Write.Replace(type, ServerOwned.copyInto(stored, stored)), true)
        .object();
  }

  /**
   * Sends one write of a storage migration, or its dry run. The user has confirmed the migration's
   * plan in place of a review, and its backup takes the journal's place.
   */
  public Resource rewrite(PlaneWriter writer, Write write, boolean dryRun) {
    return writer.send(write, dryRun).object();
  }

  private Outcome dryRun(Edit edit, Proposal proposal, PlaneWriter writer, List<Problem> problems) {
    var write = proposal.write();
    checkRoute(proposal);
    var warnings = new ArrayList<>(problems);
    var result = write.object();
    try {
      var dryRun = writer.send(write, true);
      result = dryRun.object();
      dryRun.warnings().stream().map(WritePath::located).forEach(warnings::add);
      var dropped = DroppedValues.of(write, result);
      var objections =
          checks.stream().flatMap(check -> check.checkResult(proposal, dropped).stream()).toList();
      if (!objections.isEmpty()) {
        return refusal(objections);
      }
      dropped.forEach(
          path -> warnings.add(Problem.warning(path, "The server would drop this field.")));
    } catch (PlaneException e) {
      if (!e.is(Reason.INVALID) || !e.getMessage().contains("does not support dry run")) {
        throw e;
      }
      warnings.add(
          Problem.warning(
              FieldPath.ROOT,
              "This is your edit as typed, not the server's result: " + e.getMessage()));
    }
    boolean deletes = write instanceof Write.Delete;
    if (!deletes
        && proposal
            .stored()
            .map(ServerOwned::strip)
            .equals(Optional.of(ServerOwned.strip(result)))) {
      return new Outcome.Unchanged(
          write instanceof Write.Apply
              ? "No changes."
              : "The server would ignore this edit, so it was not saved. " + whyIgnored(proposal));
    }
    var hidden = findHidden(proposal, warnings);
    if (write instanceof Write.Status && !hidden.isEmpty()) {
      return new Outcome.Refused(
          "Writing the status would drop the object's hidden values. Carry them over first.",
          List.of());
    }
    var stop =
        deletes
            ? Optional.<Outcome.DropsHidden>empty()
            : CarryOver.stop(edit, proposal, result, hidden);
    if (stop.isPresent()) {
      return stop.get();
    }
    for (var value : hidden) {
      if (deletes || !CarryOver.isCarried(value, proposal)) {
        warnings.add(
            Problem.warning(
                FieldPath.ROOT,
                "This write drops the hidden value of %s, %s. %s"
                    .formatted(
                        value.name(),
                        Json.brief(SecretMask.hide(value).value()),
                        Secrets.in(value.value()).isEmpty()
                            ? "The journal keeps the value."
                            : "The value is secret, so the journal keeps it only until you quit.")));
      }
    }
    var forecasts = new ArrayList<Forecast>();
    for (var check : deletes ? List.<WriteCheck>of() : checks) {
      forecasts.addAll(check.forecast(proposal, result));
    }
    return new Review(
        edit,
        proposal,
        writer,
        deletes ? Optional.empty() : Optional.of(result),
        warnings,
        hidden,
        forecasts,
        Optional.empty());
  }

  private List<HiddenValue> findHidden(Proposal proposal, List<Problem> warnings) {
    var hidden = new ArrayList<HiddenValue>();
    for (var check : checks) {
      var findings = check.findHidden(proposal);
      hidden.addAll(findings.values());
      findings.doubts().forEach(doubt -> warnings.add(Problem.warning(FieldPath.ROOT, doubt)));
    }
    return hidden;
  }

  /** A write that carries no resourceVersion would not notice a server that was swapped. */
  private static void checkRoute(Proposal proposal) {
    var write = proposal.write();
    if (proposal.stored().isEmpty() || write instanceof Write.Delete) {
      proposal
          .catalog()
          .checkRoute(
              Query.of(write.type(), Query.Form.METADATA).inNamespace(write.object().namespace()));
    }
  }

  private static String whyIgnored(Proposal proposal) {
    boolean touchesStatus =
        !proposal
            .write()
            .object()
            .json()
            .path("status")
            .equals(proposal.stored().orElseThrow().json().path("status"));
    return touchesStatus && !(proposal.write() instanceof Write.Status)
        ? "Changes under status are ignored."
        : "The server resets or drops the fields that you changed.";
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
   * and only if no more than status has changed; otherwise the user gets a new review. So they do
   * if the way to the server has changed since the dry run.
   */
  public Outcome send(Review review, JournalEntry.Heading entry) {
    var reviewed = review.proposal();
    // An apply of something new carries no resourceVersion, so it looks first.
    boolean mustLook = reviewed.write() instanceof Write.Apply && reviewed.stored().isEmpty();
    try {
      checkRoute(reviewed);
      checks.forEach(check -> check.prepare(review));
      for (int tries = 0; tries < MAX_TRIES; tries++) {
        var route = review.plane().route();
        if (!route.equals(review.route())) {
          return reviewAgain(review, route.change(), true);
        }
        var next = reviewed;
        if (mustLook || tries > 0) {
          var plan = WritePlan.of(reviewed.catalog(), review.edit(), reviewed.schema());
          var now =
              plan instanceof WritePlan.Ready(var again)
                  ? again.stored()
                  : Optional.<Resource>empty();
          if (wentBackwards(reviewed.stored(), now)) {
            return reviewAgain(review, Route.wentBackwards(review.plane().path().name()), true);
          } else if (!(plan instanceof WritePlan.Ready(var again))
              || !sameInSubstance(reviewed.stored(), now)) {
            return reviewAgain(review, "The object changed while you were reviewing.", false);
          } else {
            next = again;
          }
        }
        var outcome = sendOnce(review, next, entry);
        if (outcome.isPresent()) {
          return outcome.get();
        }
      }
    } catch (PlaneException e) {
      return refusal(review.edit(), e);
    }
    return TOO_BUSY;
  }

  private Outcome reviewAgain(Review earlier, String why, boolean mayBeAnotherServer) {
    var outcome = review(earlier.proposal().catalog(), earlier.edit());
    return outcome instanceof Review review
        ? review.repeated(new Review.Repeat(why, mayBeAnotherServer))
        : outcome;
  }

  private static boolean wentBackwards(Optional<Resource> before, Optional<Resource> now) {
    return before.isPresent()
        && now.isPresent()
        && Route.isOlder(now.get().resourceVersion(), before.get().resourceVersion());
  }

  private static boolean sameInSubstance(Optional<Resource> one, Optional<Resource> other) {
    if (one.isEmpty() || other.isEmpty()) {
      return one.isEmpty() && other.isEmpty();
    }
    return !ServerOwned.differInSubstance(one.get(), other.get());
  }

  /** Empty if the server found the write out of date, or the route has just changed. */
  private Optional<Outcome> sendOnce(
      Review review, Proposal proposal, JournalEntry.Heading heading) {
    var write = proposal.write();
    // Noted first, so that the earlier state is kept even if the app is killed while it waits.
    var entry =
        journal.begin(
            heading, review.plane(), write, proposal.stored(), review.hidden(), review.result());
    try {
      var written = review.writer().send(write, false);
      journal.confirm(entry, written.object());
      return Optional.of(new Outcome.Saved(write, written.object(), written.warnings()));
    } catch (PlaneException e) {
      if (e.is(Reason.NO_ANSWER) || e.is(Reason.UNAVAILABLE) || e.is(Reason.CANCELLED)) {
        return Optional.of(
            new LostReplyCheck(review, write, stored -> journal.confirm(entry, stored))
                .checkNow(e));
      }
      journal.withdraw(entry);
      boolean stale =
          (isOutOfDate(e) || (e.is(Reason.NOT_FOUND) && proposal.stored().isPresent()))
              && !(write instanceof Write.Create);
      return stale || e.is(Reason.REROUTED)
          ? Optional.empty()
          : Optional.of(refusal(review.edit(), e));
    }
  }

  private static Outcome refusal(Edit edit, PlaneException failure) {
    return failure.is(Reason.CONFLICT) && !failure.causes().isEmpty()
        ? new Outcome.Contested(failure.causes(), edit)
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
