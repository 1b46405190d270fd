package planescope.views.write;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import planescope.async.LatestTask;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.WritePath;
import planescope.edit.review.ConflictText;
import planescope.edit.review.Explanation;
import planescope.plane.Catalog;
import planescope.plane.Write;
import planescope.plane.tree.PlaneTree;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.common.Tone;
import planescope.workbench.Workbench;

/** Takes one edit through the write path, asking the user at each point that needs them. */
public final class WriteFlow {
  private static final String CHECKING = "Checking…";

  /** An outcome with what its dialog shows, which is worked out off the FX thread. */
  private record Step(
      Outcome outcome, Optional<Explanation> explanation, List<ConflictText> conflicts) {
    static Step of(Outcome outcome, boolean reveal) {
      return new Step(
          outcome,
          outcome instanceof Review review
              ? Optional.of(Explanation.of(review, reveal))
              : Optional.empty(),
          outcome instanceof Outcome.Conflicted conflicted
              ? ConflictText.of(conflicted, reveal)
              : List.of());
    }
  }

  private final PlaneTree planes;
  private final WritePath writes;
  private final Overlay overlay;
  private final Catalog catalog;
  private final Consumer<Outcome> onEnd;
  private final LatestTask worker = Fx.latestTask();
  private final LatestTask lateLanding = Fx.latestTask();
  private final ReadOnlyStringWrapper activity = new ReadOnlyStringWrapper("");
  private Optional<Consumer<Review>> onReview = Optional.empty();
  private boolean revealSecrets;

  /** {@code onEnd} gets every outcome that needs no dialog. It is not called on a cancel. */
  public WriteFlow(Workbench workbench, Overlay overlay, Catalog catalog, Consumer<Outcome> onEnd) {
    this.planes = workbench.planes();
    this.writes = workbench.writes();
    this.overlay = overlay;
    this.catalog = catalog;
    this.onEnd = onEnd;
  }

  /** For an editor, which the review then offers to go back to. */
  public void setOnReview(Consumer<Review> listener) {
    onReview = Optional.of(listener);
  }

  /** What is being waited for; empty while nothing is. */
  public ReadOnlyStringProperty activityProperty() {
    return activity.getReadOnlyProperty();
  }

  /** {@code edit} runs on a worker, and gives nothing if the text can't be read. */
  public void start(Supplier<Optional<Edit>> edit, boolean reveal) {
    if (activity.get().isEmpty()) {
      revealSecrets = reveal;
      catalog.plane().retryLogin();
      run(
          CHECKING,
          false,
          () ->
              edit.get()
                  .map(ready -> writes.review(catalog, ready))
                  .orElse(new Outcome.Refused("The text has a problem. Fix it first.", List.of())));
    }
  }

  /** A dry run can be given up. A write that has left can't. */
  public BooleanBinding canCancel() {
    return activity.isEqualTo(CHECKING);
  }

  public void cancel() {
    if (activity.get().equals(CHECKING)) {
      worker.cancel();
      activity.set("");
    }
  }

  private void run(String doing, boolean isSending, Supplier<Outcome> work) {
    if (isSending) {
      stopWaiting();
    }
    activity.set(doing);
    boolean reveal = revealSecrets;
    worker.run(
        () -> Step.of(work.get(), reveal),
        this::next,
        failure ->
            next(
                Step.of(
                    isSending
                        ? new Outcome.Uncertain(
                            "It is not known whether the write landed. " + failure.getMessage())
                        : new Outcome.Refused(failure.getMessage(), List.of()),
                    reveal)));
  }

  /** Stops looking whether a write that got no answer has landed after all. */
  public void stopWaiting() {
    lateLanding.cancel();
  }

  private void next(Step step) {
    activity.set("");
    switch (step.outcome()) {
      case Review review -> {
        onReview.ifPresent(listener -> listener.accept(review));
        var sheet =
            WriteSheets.review(
                overlay,
                review,
                step.explanation().orElseThrow(),
                onReview.isPresent(),
                () -> run("Sending…", true, () -> writes.send(review)));
        if (review.write() instanceof Write.Delete(var type, var object)) {
          planes
              .planeOf(review.plane().path(), type.id(), object)
              .ifPresent(doomed -> PlaneDeletion.addTo(sheet, planes, doomed, object));
        }
        sheet.open();
      }
      case Outcome.Conflicted conflicted ->
          ConflictSheet.of(
                  overlay,
                  step.conflicts(),
                  sides -> start(() -> Optional.of(conflicted.deciding(sides)), revealSecrets))
              .open();
      case Outcome.DropsHidden hidden ->
          HiddenValuesSheet.of(
                  overlay, hidden, edit -> start(() -> Optional.of(edit), revealSecrets))
              .open();
      case Outcome.Uncertain(var _, var check) -> {
        onEnd.accept(step.outcome());
        check.ifPresent(
            pending ->
                lateLanding.run(
                    pending::awaitLanding,
                    landed -> landed.ifPresent(saved -> next(Step.of(saved, false)))));
      }
      case Outcome.Saved(var write, var object, var warnings) -> {
        var done =
            switch (write) {
              case Write.Create _ -> "Created ";
              case Write.Replace _, Write.Apply _, Write.Patch _ -> "Saved ";
              case Write.Delete _ -> object.finalizers().isEmpty() ? "Deleted " : "Deleting ";
            };
        overlay.toast(
            warnings.isEmpty() ? Tone.GOOD : Tone.WARNING,
            (done
                    + write.type().kind()
                    + " "
                    + object.objectName()
                    + ". "
                    + String.join(" ", warnings))
                .strip());
        onEnd.accept(step.outcome());
      }
      default -> onEnd.accept(step.outcome());
    }
  }
}
