package planescope.action;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.review.ConflictText;
import planescope.edit.review.Explanation;
import planescope.model.Problem;
import planescope.model.ResourceType;
import planescope.plane.ObjectRef;
import planescope.plane.PlanePath;

/** One object of a batch, and how far it has come. */
public final class BatchItem {
  /** What a review or a conflict shows, which takes time to work out for a large object. */
  public record Details(Optional<Explanation> explanation, List<ConflictText> conflicts) {}

  private static final Outcome UNREVIEWED =
      new Outcome.Unchanged("The object has not been checked.");

  private final Optional<Step> step;
  private final String title;
  private final Optional<ResourceType> type;
  private final Outcome outcome;
  private final boolean revealsSecrets;
  private final boolean isTicked;
  private volatile @Nullable Details details;

  private BatchItem(
      Optional<Step> step,
      String title,
      Optional<ResourceType> type,
      Outcome outcome,
      boolean revealsSecrets,
      boolean isTicked) {
    this.isTicked = isTicked;
    this.step = step;
    this.title = title;
    this.type = type;
    this.outcome = outcome;
    this.revealsSecrets = revealsSecrets;
  }

  static BatchItem withoutStep(String title, Outcome outcome) {
    return new BatchItem(Optional.empty(), title, Optional.empty(), outcome, false, true);
  }

  static BatchItem unreviewed(Step step) {
    return new BatchItem(
        Optional.of(step),
        step.subject.map(ObjectRef::toString).orElse(step.edit.object().toString()),
        step.subject.map(ObjectRef::type),
        UNREVIEWED,
        false,
        true);
  }

  /** An action goes on changing its step after it has added it. */
  BatchItem asPlanned() {
    var planned = ticked(step.map(own -> own.isTicked).orElse(true));
    return isDeferred()
        ? planned.with(new Outcome.Unchanged(step.orElseThrow().whyDeferred))
        : planned;
  }

  /** Whether it still waits for the other items to be written. */
  public boolean isDeferred() {
    return outcome instanceof Outcome.Unchanged
        && step.filter(own -> !own.whyDeferred.isEmpty()).isPresent();
  }

  BatchItem ticked(boolean ticked) {
    var next = new BatchItem(step, title, type, outcome, revealsSecrets, ticked);
    next.details = details;
    return next;
  }

  BatchItem with(Outcome next) {
    return with(next, revealsSecrets);
  }

  /** A new object gets its namespace, and perhaps its name, only on its way to the server. */
  BatchItem with(Outcome next, boolean reveal) {
    boolean isNamed = step.flatMap(own -> own.subject).isPresent();
    return switch (next) {
      case Review review when !isNamed ->
          new BatchItem(
              step,
              review.write().object().toString(),
              Optional.of(review.write().type()),
              next,
              reveal,
              isTicked);
      case Outcome.Saved saved when !isNamed ->
          new BatchItem(
              step,
              saved.write().type().kind() + " " + saved.object().objectName(),
              type,
              next,
              reveal,
              isTicked);
      default -> new BatchItem(step, title, type, next, reveal, isTicked);
    };
  }

  Optional<Step> step() {
    return step;
  }

  Optional<ResourceType> type() {
    return type;
  }

  /** The objects that it is about, and that it writes to. */
  List<ObjectRef> refs() {
    var refs = new ArrayList<ObjectRef>();
    if (step.isPresent()) {
      step.get().subject.ifPresent(refs::add);
      if (outcome instanceof Review review) {
        refs.add(
            new ObjectRef(
                step.get().catalog, review.write().type(), review.write().object().objectName()));
      }
    }
    return refs;
  }

  /** Such as "Deployment shop/web". */
  public String title() {
    return title;
  }

  public Optional<PlanePath> plane() {
    return step.map(own -> own.catalog.plane().path());
  }

  public Outcome outcome() {
    return outcome;
  }

  public boolean isReady() {
    return isTicked && outcome instanceof Review;
  }

  public boolean isCleanUp() {
    return step.filter(own -> own.isCleanUp).isPresent();
  }

  public boolean isTicked() {
    return isTicked;
  }

  /** Whether the user can still choose to send it or to leave it out. */
  public boolean isOptional() {
    return !remark().isEmpty()
        && !(outcome instanceof Outcome.Saved || outcome instanceof Outcome.Uncertain);
  }

  /** What helps to decide about an item that is optional. */
  public String remark() {
    return step.map(own -> own.remark).orElse("");
  }

  /** Whether its effect is said in words, so that its patch can wait until it is asked for. */
  public boolean isExplained() {
    return step.flatMap(own -> own.effect).isPresent();
  }

  /** Whether something stands in its way, or it is not known to have been written. */
  public boolean hasFailed() {
    return isTicked
        && !(isReady() || outcome instanceof Outcome.Saved || outcome instanceof Outcome.Unchanged);
  }

  /** The errors that stand in its way, each with its place. */
  public List<String> problems() {
    var problems =
        switch (outcome) {
          case Outcome.Refused refused -> refused.problems();
          case Outcome.Contested contested -> contested.fields();
          default -> List.<Problem>of();
        };
    var lines = new ArrayList<String>();
    for (var problem : problems) {
      var where = step.map(own -> own.location.apply(problem)).orElse("");
      lines.add((where.isEmpty() ? "" : where + ": ") + problem.message());
    }
    return lines;
  }

  /** The ways on from what stopped it. Each is reviewed before anything is written. */
  public List<Step.Alternative> alternatives() {
    var all = new ArrayList<Step.Alternative>();
    if (outcome instanceof Outcome.DropsHidden hidden) {
      if (hidden.canCarry()) {
        all.add(new Step.Alternative("Carry over…", false, hidden::carrying));
      }
      all.add(new Step.Alternative("Drop…", true, hidden::dropping));
    }
    step.ifPresent(own -> all.addAll(own.alternatives.apply(outcome)));
    return all;
  }

  /** Does not block. */
  public Optional<Details> knownDetails() {
    return Optional.ofNullable(details);
  }

  /** Blocks the first time. */
  public Details details() {
    var known = details;
    if (known == null) {
      known =
          new Details(
              outcome instanceof Review review
                  ? Optional.of(Explanation.of(review, revealsSecrets))
                  : Optional.empty(),
              outcome instanceof Outcome.Conflicted conflicted
                  ? ConflictText.of(conflicted, revealsSecrets)
                  : List.of());
      details = known;
    }
    return known;
  }

  /** Leaves out the content, which may be a Secret's. */
  @Override
  public String toString() {
    return title;
  }
}
