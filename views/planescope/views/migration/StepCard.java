package planescope.views.migration;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import planescope.model.Health;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;

/**
 * One numbered step. It keeps its nodes, and with them the keyboard, while what it shows stays the
 * same.
 */
final class StepCard extends VBox {
  private final Label heading;
  private final List<Command> commands = new ArrayList<>();
  private final Supplier<Optional<String>> whyReadOnly;
  private Object shown = "";
  private Optional<Button> next = Optional.empty();

  StepCard(int number, String title, Supplier<Optional<String>> whyReadOnly) {
    this.whyReadOnly = whyReadOnly;
    this.heading = Controls.label(title, "step-title");
    heading.setGraphic(Controls.label(Integer.toString(number), "step-number"));
    setId("step-" + number);
    getStyleClass().add("step");
    setMinHeight(USE_PREF_SIZE);
  }

  /** Empties the card, unless it already shows {@code content}. Returns whether it did. */
  boolean begin(Health state, Object... content) {
    var next = List.of(state, List.of(content), whyReadOnly.get());
    if (next.equals(shown)) {
      return false;
    }
    shown = next;
    commands.clear();
    this.next = Optional.empty();
    getChildren()
        .setAll(new WrappingRow("step-head", heading, Controls.spacer(), Tone.badge(state)));
    return true;
  }

  void add(Node... nodes) {
    getChildren().addAll(nodes);
  }

  void say(String text) {
    add(Controls.copyable(text, 2000, "muted"));
  }

  void warn(Tone tone, String text) {
    add(new Banner().show(tone, text));
  }

  void addButtons(List<? extends Node> buttons) {
    if (!buttons.isEmpty()) {
      add(new WrappingRow("step-buttons", buttons.toArray(Node[]::new)));
    }
  }

  /** A button that Go to offers too, under {@code title}. */
  Button button(String text, String title, Runnable action, String... styles) {
    commands.add(Command.of(title, action));
    var button = Controls.button(text, action, styles);
    button.setAccessibleText(title);
    return button;
  }

  /** A button that leads to a write. It is disabled with a reason, where there is one. */
  Node writing(
      String text, String title, Optional<String> obstacle, Runnable action, String... styles) {
    var why = whyReadOnly.get().or(() -> obstacle);
    return why.isPresent()
        ? Controls.disabled(Controls.button(text, action, styles), why.get())
        : button(text, title, action, styles);
  }

  /** As {@link #writing}, for the button that takes the migration a step further. */
  Node leadingOn(String title, Optional<String> obstacle, Runnable action, String... styles) {
    var node = writing(title, title, obstacle, action, styles);
    if (next.isEmpty() && node instanceof Button enabled) {
      next = Optional.of(enabled);
    }
    return node;
  }

  Optional<Button> nextButton() {
    return next;
  }

  List<Command> commands() {
    return commands;
  }

  /** A small table. The column at {@code widest} takes the room that is left. */
  GridPane addTable(int widest, String... headings) {
    var table = new GridPane(14, 6);
    table.setMinHeight(USE_PREF_SIZE);
    for (int column = 0; column < headings.length; column++) {
      var constraints = new ColumnConstraints();
      if (column == widest) {
        constraints.setHgrow(Priority.ALWAYS);
        constraints.setPrefWidth(120);
      }
      table.getColumnConstraints().add(constraints);
      table.add(
          Controls.unshrinkable(
              Controls.label(headings[column].toUpperCase(Locale.ROOT), "caption")),
          column,
          0);
    }
    add(table);
    return table;
  }
}
