package planescope.views.draft;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import planescope.action.Batch;
import planescope.action.EditAction;
import planescope.async.LatestTask;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.plane.Catalog;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.write.ActionFlow;
import planescope.views.write.ConflictSheet;

/** Has a draft's edit checked, and hands it to the review if there is anything to confirm. */
public final class DraftSaver implements ActionFlow.Editor {
  private static final String CHECKING = "Checking…";

  private final ActionFlow flow;
  private final Overlay overlay;
  private final Catalog catalog;
  private final Consumer<Outcome> onOutcome;
  private final LatestTask worker = Fx.latestTask();
  private final ReadOnlyStringWrapper activity = new ReadOnlyStringWrapper("");
  private boolean revealsSecrets;

  /** {@code onOutcome} hears of each review and result, but not of a cancel. */
  public DraftSaver(
      ActionFlow flow, Overlay overlay, Catalog catalog, Consumer<Outcome> onOutcome) {
    this.flow = flow;
    this.overlay = overlay;
    this.catalog = catalog;
    this.onOutcome = onOutcome;
  }

  /** What is being waited for; empty while nothing is. */
  public ReadOnlyStringProperty activityProperty() {
    return activity.getReadOnlyProperty();
  }

  /** {@code edit} runs on a worker, and throws if the text can't be read. */
  public void start(Supplier<Edit> edit, boolean reveal) {
    if (activity.get().isEmpty()) {
      revealsSecrets = reveal;
      catalog.plane().retryLogin();
      explain(
          CHECKING,
          () ->
              flow.review()
                  .of(new EditAction(edit.get(), reveal), catalog, List.of(), Map.of(), _ -> {}));
    }
  }

  /** A dry run can be given up. A write that has left can't. */
  BooleanBinding canCancel() {
    return activity.isEqualTo(CHECKING);
  }

  public void cancel() {
    if (activity.get().equals(CHECKING)) {
      worker.cancel();
      activity.set("");
    }
  }

  @Override
  public void onSending() {
    activity.set("Sending…");
  }

  @Override
  public void onResults(Batch results) {
    var outcome = results.items().getFirst().outcome();
    if (outcome instanceof Outcome.Saved) {
      worker.cancel();
      activity.set("");
      onOutcome.accept(outcome);
    } else {
      explain(activity.get(), () -> results);
    }
  }

  private void explain(String doing, Supplier<Batch> work) {
    activity.set(doing);
    worker.run(
        () -> {
          var batch = work.get();
          batch.items().getFirst().details();
          return batch;
        },
        this::next,
        failure -> {
          activity.set("");
          onOutcome.accept(new Outcome.Refused(failure.getMessage(), List.of()));
        });
  }

  private void next(Batch batch) {
    activity.set("");
    var item = batch.items().getFirst();
    switch (item.outcome()) {
      case Outcome.Conflicted conflicted ->
          ConflictSheet.of(
                  overlay,
                  item.details().conflicts(),
                  sides -> start(() -> conflicted.deciding(sides), revealsSecrets))
              .open();
      case Outcome.DropsHidden _ -> flow.confirm(batch, this);
      case Review review -> {
        onOutcome.accept(review);
        flow.confirm(batch, this);
      }
      default -> onOutcome.accept(item.outcome());
    }
  }
}
