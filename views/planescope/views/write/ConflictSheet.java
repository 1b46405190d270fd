package planescope.views.write;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import planescope.edit.merge.Merge;
import planescope.edit.review.ConflictText;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;

/**
 * Shows each field that both sides changed, and asks whose value it gets. Nothing is preselected.
 */
public final class ConflictSheet {
  private static final int MAX_LINES_AT_ONCE = 10;

  private static final int SHORT_LINE = 30;

  private ConflictSheet() {}

  public static Sheet of(
      Overlay overlay,
      List<ConflictText> conflicts,
      Consumer<Map<Merge.Conflict, Merge.Side>> onDecided) {
    ObservableMap<Merge.Conflict, Merge.Side> sides = FXCollections.observableHashMap();
    var list = new VBox(10);
    var reveal = new CheckBox("Reveal the secret values");
    Controls.show(reveal, conflicts.stream().anyMatch(conflict -> conflict.revealed().isPresent()));
    for (var conflict : conflicts) {
      var shown =
          reveal.selectedProperty().map(on -> conflict.revealed().filter(_ -> on).orElse(conflict));
      list.getChildren().add(card(shown, side -> sides.put(conflict.conflict(), side)));
    }
    Controls.style(list, ConflictSheet.class, "write.css");
    var explanation =
        Controls.wrapped(
            "Nothing was written, and your text is as you left it. Choose which value to keep for each field. A list whose entries have no keys counts as one field.",
            "muted");
    return new Sheet(
            overlay,
            "Someone else changed the same fields",
            "Keep editing",
            explanation,
            reveal,
            list)
        .wide()
        .action("Review…", Styles.ACCENT, () -> onDecided.accept(Map.copyOf(sides)))
        .requiring(Bindings.size(sides).isEqualTo(conflicts.size()))
        .confirmingOnEnterIn(list);
  }

  private static Node card(ObservableValue<ConflictText> shown, Consumer<Merge.Side> onChosen) {
    var conflict = shown.getValue().revealed().orElse(shown.getValue());
    var group = new ToggleGroup();
    BiFunction<String, Merge.Side, Node> choice =
        (label, side) -> {
          var button = new RadioButton(label);
          button.setToggleGroup(group);
          button
              .selectedProperty()
              .addListener(
                  (_, _, selected) -> {
                    if (selected) {
                      onChosen.accept(side);
                    }
                  });
          return button;
        };
    int lines =
        (int)
            Stream.of(conflict.base(), conflict.mine(), conflict.theirs())
                .mapToLong(text -> text.lines().count())
                .max()
                .orElseThrow();
    return Controls.column(
        "diff",
        Controls.row(
            "conflict-head",
            Controls.label(conflict.conflict().path().toString(), "mono"),
            Controls.spacer(),
            Controls.label(
                conflict.authors().isEmpty()
                    ? ""
                    : "Their value was set by " + Words.all(conflict.authors()),
                "muted")),
        Controls.row(
            "conflict-sides",
            side(
                Controls.label("Before your edit", "muted"),
                "Base",
                shown.map(ConflictText::base),
                lines),
            side(
                choice.apply("Keep mine", Merge.Side.MINE),
                "Mine",
                shown.map(ConflictText::mine),
                lines),
            side(
                choice.apply("Take theirs", Merge.Side.THEIRS),
                "Theirs",
                shown.map(ConflictText::theirs),
                lines)));
  }

  private static Node side(Node head, String name, ObservableValue<String> value, int lines) {
    var text = new TextArea();
    text.textProperty().bind(value);
    text.setEditable(false);
    text.setWrapText(true);
    // Tab stops here only if there may be something to scroll.
    text.setFocusTraversable(lines >= MAX_LINES_AT_ONCE || text.getLength() > lines * SHORT_LINE);
    text.setAccessibleText(name);
    text.setPrefRowCount(Math.min(lines + 1, MAX_LINES_AT_ONCE));
    var headRow = Controls.row("conflict-choice", head);
    headRow.setMinHeight(22);
    var side = Controls.column("conflict-side", headRow, text);
    side.setPrefWidth(1);
    return Controls.grow(side);
  }
}
