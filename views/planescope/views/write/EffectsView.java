package planescope.views.write;

import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import planescope.action.StepEffect;
import planescope.views.common.Controls;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;

/** Says in words what a batch will do: what stops, what continues, and what else to know. */
final class EffectsView extends VBox {
  EffectsView() {
    super(12);
    setId("effects");
    setMinHeight(USE_PREF_SIZE);
    show(Map.of());
  }

  /** Each effect comes with the name of the objects that it is for. */
  void show(Map<StepEffect, String> effects) {
    getChildren().clear();
    effects.forEach(
        (effect, objects) -> {
          var head = new WrappingRow("effect-head");
          if (effects.size() > 1) {
            head.getChildren().add(Controls.label(objects, "strong"));
          }
          addList(head, Tone.PAUSED.badge("Stops"), effect.stops());
          addList(head, Tone.GOOD.badge("Continues"), effect.continues());
          Controls.show(head, !head.getChildren().isEmpty());
          getChildren()
              .add(
                  new VBox(
                      4,
                      head,
                      Controls.wrapped(
                          effect.explanation(), effect.stops().isEmpty() ? "label" : "muted")));
        });
    Controls.show(this, !effects.isEmpty());
  }

  private static void addList(WrappingRow row, Node badge, List<String> parts) {
    if (!parts.isEmpty()) {
      row.getChildren()
          .add(Controls.row("effect-list", badge, Controls.wrapped(String.join("  ·  ", parts))));
    }
  }
}
