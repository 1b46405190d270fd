package planescope.views.panel;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planescope.plane.ObjectRef;
import planescope.support.Words;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.WrappingRow;
import planescope.views.core.WindowContext;

/** Says how many rows of a board are ticked, and offers the board's actions on them. */
final class SelectionBar extends WrappingRow {
  private final WindowContext window;
  private final Selection selection;
  private final List<String> verbs;

  SelectionBar(WindowContext window, Selection selection, List<String> verbs) {
    super("toolbar");
    this.window = window;
    this.selection = selection;
    this.verbs = verbs;
    setId("selection");
    selection.objects().subscribe(this::show);
  }

  private void show(List<ObjectRef> objects) {
    Controls.show(this, !objects.isEmpty());
    getChildren().setAll(Controls.label(Words.number(objects.size()) + " selected", "strong"));
    for (var verb : verbs) {
      var button = Controls.button(verb + " selected…", () -> start(verb), Styles.SMALL);
      // Or it is missed for the buttons of the rows, which act on one object.
      if (verb.equals(verbs.getFirst())) {
        button.getStyleClass().add(Styles.ACCENT);
      }
      getChildren().add(whyNot().map(why -> Controls.disabled(button, why)).orElse(button));
    }
    getChildren()
        .add(
            Controls.button(
                "Clear the selection", () -> selection.setAll(false), Styles.SMALL, Styles.FLAT));
  }

  private Optional<String> whyNot() {
    var reasons =
        selection.objects().getValue().stream()
            .map(ref -> window.actions().whyNot(ref, List.of()))
            .toList();
    return reasons.isEmpty() || reasons.contains(Optional.<String>empty())
        ? Optional.empty()
        : reasons.getFirst();
  }

  private void start(String verb) {
    window.actions().start(window.actions().named(verb), selection.objects().getValue());
  }

  List<Command> commands() {
    var commands = new ArrayList<Command>();
    if (selection.offersAny()) {
      commands.add(Command.of("Select all rows", () -> selection.setAll(true)));
    }
    if (isVisible()) {
      verbs.forEach(
          verb ->
              commands.add(
                  Command.of(verb + " the selected rows…", () -> start(verb)).unless(whyNot())));
      commands.add(Command.of("Clear the selection", () -> selection.setAll(false)));
    }
    return commands;
  }
}
