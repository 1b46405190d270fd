package planescope.views.draft;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import planescope.edit.draft.Draft;
import planescope.edit.draft.DraftKeeper;
import planescope.edit.draft.DraftTarget;
import planescope.views.common.Controls;
import planescope.views.common.Fx;

/**
 * The state of a draft in words, and the buttons that follow it.
 *
 * @param obstacle why the plane takes no write now
 * @param whyIdle empty where the draft can be edited
 */
record DraftButtons(
    Draft model,
    DraftSaver flow,
    DraftKeeper keeper,
    ObservableValue<Optional<String>> obstacle,
    String whyIdle) {
  record Actions(Runnable toggleSecrets, Runnable discard, Runnable showChanges, Runnable review) {}

  Node[] nodes(Actions actions) {
    boolean writable = whyIdle.isEmpty();
    var reveal = Controls.button("", Feather.EYE, actions.toggleSecrets(), Styles.SMALL);
    model.revealed().subscribe(shown -> reveal.setText(shown ? "Hide values" : "Reveal values"));
    model.hasSecrets().subscribe(some -> Controls.show(reveal, some));
    var discard = Controls.button("Discard", actions.discard(), Styles.SMALL);
    var review =
        Controls.button(
            model.target() instanceof DraftTarget.New ? "Review and create…" : "Review changes…",
            actions.review(),
            Styles.SMALL,
            Styles.ACCENT);
    review.setId("review");
    var blocked = Controls.button(review.getText(), () -> {}, Styles.SMALL);
    var changes = Controls.button("Show changes", actions.showChanges(), Styles.SMALL);
    var inactive = Fx.property(model.edited()).not().or(flow.activityProperty().isNotEmpty());
    for (var button : List.of(discard, review, changes)) {
      button.disableProperty().bind(inactive);
      Controls.show(button, writable);
    }
    obstacle.subscribe(
        why -> {
          Controls.show(review, writable && why.isEmpty());
          Controls.show(blocked, writable && why.isPresent());
          Controls.show(changes, writable && why.isPresent());
        });
    var cancel = Controls.button("Cancel", flow::cancel, Styles.SMALL);
    cancel.visibleProperty().bind(flow.canCancel());
    cancel.managedProperty().bind(cancel.visibleProperty());
    return new Node[] {
      status(), cancel, reveal, discard, changes, review, Controls.guarded(blocked, obstacle)
    };
  }

  private Node status() {
    var unsaved =
        Bindings.when(Fx.property(keeper.inMemoryOnly()))
            .then("Unsaved changes, in memory only")
            .otherwise("Unsaved changes");
    var status = Controls.unshrinkable(Controls.label("", "draft-status"));
    status
        .textProperty()
        .bind(
            Bindings.when(flow.activityProperty().isNotEmpty())
                .then(flow.activityProperty())
                .otherwise(
                    Bindings.when(Fx.property(model.edited())).then(unsaved).otherwise(whyIdle)));
    return status;
  }
}
