package planescope.views.write;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import planescope.action.BatchItem;
import planescope.async.LatestTask;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.review.Explanation;
import planescope.model.Json;
import planescope.plane.Write;
import planescope.secret.SecretMask;
import planescope.secret.Secrets;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.common.Tone;

/** One object of a batch: its changes, or what stands in its way and the ways on. */
final class ItemDetail extends VBox {
  private final Overlay overlay;
  private final BiConsumer<BatchItem, Supplier<Edit>> replace;
  private final Runnable onShown;
  private final LatestTask worker = Fx.latestTask();
  private final CheckBox showsPatch = new CheckBox("Show the patch");
  private boolean isComplete = true;

  /** {@code replace} reviews another edit in an item's place. */
  ItemDetail(Overlay overlay, BiConsumer<BatchItem, Supplier<Edit>> replace, Runnable onShown) {
    super(12);
    this.overlay = overlay;
    this.replace = replace;
    this.onShown = onShown;
    Controls.show(this, false);
  }

  /** False while the changes are being worked out, so that nothing is confirmed unseen. */
  boolean isComplete() {
    return isComplete;
  }

  void show(Optional<BatchItem> chosen) {
    worker.cancel();
    var known = chosen.flatMap(BatchItem::knownDetails);
    if (chosen.isEmpty() || known.isPresent()) {
      fill(known.map(details -> nodesOf(chosen.get(), details)).orElse(List.of()));
      return;
    }
    isComplete = false;
    onShown.run();
    worker.run(
        chosen.get()::details,
        details -> fill(nodesOf(chosen.get(), details)),
        failure -> getChildren().setAll(new Banner().show(Tone.DANGER, failure.getMessage())));
  }

  private void fill(List<Node> nodes) {
    getChildren().setAll(nodes);
    Controls.show(this, !nodes.isEmpty());
    isComplete = true;
    onShown.run();
  }

  private List<Node> nodesOf(BatchItem item, BatchItem.Details details) {
    var nodes = new ArrayList<Node>();
    switch (item.outcome()) {
      case Review review -> {
        nodes.addAll(explain(review, details.explanation().orElseThrow()));
        if (item.isExplained()) {
          var changes = nodes.getLast();
          changes.visibleProperty().bind(showsPatch.selectedProperty());
          changes.managedProperty().bind(showsPatch.selectedProperty());
          nodes.add(nodes.size() - 1, showsPatch);
        }
      }
      case Outcome.Saved saved -> {
        if (!saved.warnings().isEmpty()) {
          nodes.add(new Banner().show(Tone.WARNING, saved.warnings()));
        }
      }
      case Outcome.DropsHidden hidden -> nodes.addAll(explain(hidden));
      default -> {
        var lines = new ArrayList<>(item.problems());
        // A server's summary only repeats its causes.
        if (lines.isEmpty() || !(item.outcome() instanceof Outcome.Refused)) {
          lines.addFirst(item.outcome().describe());
        }
        nodes.add(new Banner().show(BatchWords.toneOf(item), lines));
      }
    }
    var buttons = Controls.row("alternatives");
    for (var alternative : item.alternatives()) {
      var style = alternative.isDestructive() ? Styles.DANGER : Styles.ACCENT;
      buttons
          .getChildren()
          .add(
              Controls.button(
                  alternative.label(),
                  () -> replace.accept(item, alternative.edit()),
                  style,
                  Styles.BUTTON_OUTLINED));
    }
    if (item.outcome() instanceof Outcome.Conflicted conflicted) {
      Runnable choose =
          () ->
              ConflictSheet.of(
                      overlay,
                      details.conflicts(),
                      sides -> replace.accept(item, () -> conflicted.deciding(sides)))
                  .open();
      buttons.getChildren().add(Controls.button("Resolve conflicts…", choose));
    }
    if (!buttons.getChildren().isEmpty()) {
      buttons
          .getChildren()
          .add(Controls.wrapped("You can review the result before it is saved.", "muted"));
      nodes.add(buttons);
    }
    return nodes;
  }

  private static List<Node> explain(Review review, Explanation explanation) {
    var nodes = new ArrayList<Node>();
    review
        .repeat()
        .ifPresent(
            repeat ->
                nodes.add(
                    new Banner()
                        .show(
                            repeat.mayBeAnotherServer() ? Tone.WARNING : Tone.INFO,
                            repeat.why() + " Nothing was written, and this is a new review.")));
    if (!review.warnings().isEmpty()) {
      var points =
          review.warnings().stream()
              .map(
                  warning ->
                      (warning.path().isRoot() ? "" : warning.path() + ": ") + warning.message())
              .toList();
      nodes.add(new Banner().show(Tone.WARNING, points));
    }
    review.forecasts().forEach(forecast -> nodes.add(new ImpactView(forecast)));
    if (!(review.write() instanceof Write.Delete)) {
      nodes.add(
          new ChangesView(
              "STORED NOW",
              "WHAT WILL BE STORED",
              explanation.diff(),
              explanation.effects(),
              explanation.consequences()));
    }
    return nodes;
  }

  private static List<Node> explain(Outcome.DropsHidden stop) {
    var values = new Facts();
    for (var hidden : stop.values()) {
      values.add(
          hidden.name(),
          Json.brief(SecretMask.hide(hidden).value())
              + hidden
                  .destination()
                  .map(field -> ", which can move to " + field)
                  .orElse(
                      hidden.isOfStatus()
                          ? ", which only a migration can move"
                          : ", which has no field in the new version"));
    }
    var why =
        "This write would drop %s. The object is still stored in an earlier version, with values that %s does not show. %s"
            .formatted(
                Words.count(stop.values().size(), "hidden value"),
                stop.dropping().object().apiVersion().version(),
                stop.values().stream().allMatch(hidden -> Secrets.in(hidden.value()).isEmpty())
                    ? "The journal keeps these values whatever you choose."
                    : "The journal keeps a secret value only until you quit.");
    return List.of(new Banner().show(Tone.WARNING, why), Controls.scrolling(values, 200));
  }

  void close() {
    worker.cancel();
  }
}
