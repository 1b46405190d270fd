package planescope.pause;

import static java.util.stream.Collectors.toCollection;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.WritePath;
import planescope.plane.PlaneException;

/** Sends a plan's patches, and follows each object until its controller confirms. */
public record PauseRun(Pauses pauses, WritePath writes) {
  private static final int MAX_REVIEWS = 3;
  private static final Duration FIRST_REST = Duration.ofMillis(250);
  private static final Duration MAX_REST = Duration.ofSeconds(2);

  /** {@code failures} each name their object. */
  public record Progress(
      int unsent, List<Pause> waiting, List<Pause> done, List<String> failures) {}

  /**
   * Blocks until all have settled, or until the thread is interrupted. Where no controller runs, it
   * returns once all are sent.
   */
  public Progress run(PausePlan plan, Consumer<Progress> listener) {
    var waiting = new ArrayList<Pause>();
    var done = new ArrayList<Pause>();
    var failures =
        plan.skips().stream()
            .filter(PausePlan.Skip::isFailure)
            .map(skip -> skip.object() + ": " + skip.why())
            .collect(toCollection(ArrayList::new));
    IntFunction<Progress> progress =
        unsent ->
            new Progress(unsent, List.copyOf(waiting), List.copyOf(done), List.copyOf(failures));
    int unsent = plan.steps().size();
    for (var step : plan.steps()) {
      listener.accept(progress.apply(unsent--));
      var outcome = send(step);
      if (outcome instanceof Outcome.Saved || outcome instanceof Outcome.Unchanged) {
        waiting.add(step.pause());
      } else {
        failures.add(
            step.pause().subject()
                + ": "
                + (outcome instanceof Review
                    ? "It keeps changing, so nothing was written."
                    : outcome.describeWithProblems()));
      }
    }
    for (var rest = FIRST_REST; ; rest = Collections.min(List.of(rest.multipliedBy(2), MAX_REST))) {
      var before = List.copyOf(waiting);
      waiting.clear();
      before.forEach(pause -> look(pause, plan.order().pause(), waiting, done, failures));
      listener.accept(progress.apply(0));
      if (waiting.stream()
          .allMatch(pause -> !pause.subject().catalog().plane().origin().isServer())) {
        return progress.apply(0);
      }
      try {
        Thread.sleep(rest);
      } catch (InterruptedException _) {
        throw PlaneException.cancelled();
      }
    }
  }

  /**
   * The user confirmed the patch, not the rest of the object, so a change elsewhere needs no new
   * consent.
   */
  private Outcome send(PausePlan.Step step) {
    Outcome outcome = step.review();
    for (int reviews = 0; reviews < MAX_REVIEWS && outcome instanceof Review review; reviews++) {
      if (reviews > 0 && review.repeat().filter(Review.Repeat::mayBeAnotherServer).isPresent()) {
        return new Outcome.Refused(
            review.repeat().get().why() + " Nothing was written.", List.of());
      }
      outcome = writes.send(review);
    }
    return outcome;
  }

  private void look(
      Pause before, boolean pausing, List<Pause> waiting, List<Pause> done, List<String> failures) {
    try {
      var all = before.subject().reread().map(pauses::of).orElse(List.of());
      var now = all.stream().filter(pause -> pause.how().equals(before.how())).findFirst();
      if (now.isEmpty()) {
        // A resume lets a deletion that was waiting go ahead.
        if (pausing) {
          failures.add(before.subject() + ": It no longer exists.");
        } else {
          done.add(before.lifted());
        }
      } else if (now.get().stage().isAsked() != pausing) {
        failures.add(before.subject() + ": Someone has changed it back.");
      } else {
        // One signal can answer several mechanisms, and is then reported under the first.
        boolean unconfirmed =
            all.stream()
                .anyMatch(
                    pause ->
                        pause.stage().isBetween()
                            && pause.mechanism().signal() == before.mechanism().signal());
        // What is left after a resume is another pause, if one is still asked for.
        var left =
            all.stream()
                .filter(pause -> !pausing && pause.stage().isAsked())
                .findFirst()
                .orElse(now.get());
        if (unconfirmed && left.stage().isAsked() == pausing) {
          waiting.add(now.get());
        } else {
          done.add(left);
        }
      }
    } catch (PlaneException e) {
      if (e.is(PlaneException.Reason.FORBIDDEN)) {
        failures.add(
            before.subject() + ": It was written, but can't be followed. " + e.getMessage());
      } else {
        waiting.add(before);
      }
    }
  }
}
