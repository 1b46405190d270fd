package planescope.views.draft;

import atlantafx.base.theme.Styles;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import javafx.scene.Node;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import planescope.edit.LineDiff;
import planescope.edit.Merge;
import planescope.views.common.Controls;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;

/**
 * Shows each field that both sides changed, and asks whose value it gets. Nothing is preselected.
 */
final class ConflictSheet {
  private static final int MOST_LINES_AT_ONCE = 12;

  private ConflictSheet() {}

  static Sheet of(
      Overlay overlay,
      Map<Merge.Conflict, LineDiff> conflicts,
      Consumer<Map<Merge.Conflict, Merge.Side>> onDecided) {
    ObservableMap<Merge.Conflict, Merge.Side> sides = FXCollections.observableHashMap();
    var list = new VBox(10);
    conflicts.forEach(
        (conflict, diff) -> {
          var group = new ToggleGroup();
          BiFunction<String, Merge.Side, Node> choice =
              (label, side) -> {
                var button = Controls.unshrinkable(new RadioButton(label));
                button.setToggleGroup(group);
                button
                    .selectedProperty()
                    .subscribe(
                        selected ->
                            sides.compute(conflict, (_, earlier) -> selected ? side : earlier));
                return button;
              };
          var head =
              Controls.row(
                  "conflict-head",
                  Controls.label(conflict.path().toString(), "mono"),
                  Controls.spacer(),
                  choice.apply("Take theirs (−)", Merge.Side.THEIRS),
                  choice.apply("Keep mine (+)", Merge.Side.MINE));
          list.getChildren().add(new DiffView(head, diff, MOST_LINES_AT_ONCE));
        });
    var scroller = new ScrollPane(list);
    scroller.setFitToWidth(true);
    scroller.prefViewportHeightProperty().bind(Bindings.min(380, list.heightProperty()));
    var explanation =
        Controls.wrapped(
            "Nothing was written, and your text is as you left it. Choose a side for each field. A list counts as one field, so keeping yours drops the lines marked −.",
            "muted");
    return new Sheet(
            overlay, "Someone else changed the same fields", "Keep editing", explanation, scroller)
        .wide()
        .action("Review…", Styles.ACCENT, () -> onDecided.accept(Map.copyOf(sides)))
        .requiring(Bindings.size(sides).isEqualTo(conflicts.size()));
  }
}
