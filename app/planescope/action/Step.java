package planescope.action;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;

/** One edit of a plan. Only the action that plans it may change it. */
public final class Step {
  /** Another edit that could get past what stopped this one. {@code edit} may block. */
  public record Alternative(String label, boolean isDestructive, Supplier<Edit> edit) {}

  final Catalog catalog;
  final Edit edit;
  final Optional<ObjectRef> subject;
  final List<String> notes = new ArrayList<>();
  Optional<StepEffect> effect = Optional.empty();
  String remark = "";
  String whyDeferred = "";
  boolean isTicked = true;
  BooleanSupplier isDue = () -> true;
  Function<Resource, Optional<String>> obstacle = _ -> Optional.empty();
  int stage;
  boolean warns;
  boolean isCleanUp;
  boolean takesOver = true;
  Optional<Confirmation> confirmation = Optional.empty();
  Function<Problem, String> location = problem -> problem.path().toString();
  Function<Outcome, List<Alternative>> alternatives = _ -> List.of();

  Step(Catalog catalog, Edit edit, Optional<ObjectRef> subject) {
    this.catalog = catalog;
    this.edit = edit;
    this.subject = subject;
  }

  /** Lower stages are sent first. The steps of one stage are sent at the same time. */
  public Step inStage(int number) {
    stage = number;
    return this;
  }

  /** Shown before the user confirms, if this step passes its review. */
  public Step noting(String text) {
    notes.add(text);
    return this;
  }

  /** As {@link #noting}, for something that may keep the action from having its effect. */
  public Step warning(String text) {
    warns = true;
    return noting(text);
  }

  /** The review leads with these words, and shows the patch on request. */
  public Step causing(StepEffect words) {
    effect = Optional.of(words);
    return this;
  }

  /** The object needs no such action any more, and only loses what is left of it. */
  public Step cleaningUp() {
    isCleanUp = true;
    return this;
  }

  /** The user can tick the step, or leave it out. {@code why} helps to decide. */
  public Step optional(boolean ticked, String why) {
    isTicked = ticked;
    remark = why;
    return this;
  }

  /**
   * A patch is sent although its object has changed since the review, but only while this holds.
   */
  public Step requiring(Predicate<Resource> condition, String otherwise) {
    obstacle = stored -> condition.test(stored) ? Optional.empty() : Optional.of(otherwise);
    return this;
  }

  /**
   * For an edit that the server would refuse now. It is reviewed once the others are written, and
   * confirmed on its own.
   */
  public Step afterTheOthers(String why) {
    whyDeferred = why;
    return this;
  }

  /** As above, where the server needs a moment after the other writes. {@code isDue} may block. */
  public Step afterTheOthers(String why, BooleanSupplier isDue) {
    this.isDue = isDue;
    return afterTheOthers(why);
  }

  /** Refuses a review of an object that no longer is as the step requires. */
  Outcome checked(Outcome outcome) {
    return outcome instanceof Review review
        ? review
            .proposal()
            .stored()
            .flatMap(obstacle)
            .<Outcome>map(why -> new Outcome.Refused(why, List.of()))
            .orElse(review)
        : outcome;
  }

  /** The write changes nothing that an earlier job waits for, so that job goes on waiting. */
  public Step besideEarlierJobs() {
    takesOver = false;
    return this;
  }

  /** After the write, the job waits for this. */
  public Step confirmedBy(Confirmation check) {
    confirmation = Optional.of(check);
    return this;
  }

  /** Says where a problem is, in place of its field's path. */
  public Step locating(Function<Problem, String> where) {
    location = where;
    return this;
  }

  public Step offering(Function<Outcome, List<Alternative>> more) {
    alternatives = more;
    return this;
  }
}
