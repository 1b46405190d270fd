package planescope.views.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyEvent;
import planescope.action.DeleteAction;
import planescope.action.ObjectAction;
import planescope.action.Permission;
import planescope.action.Rights;
import planescope.plane.ObjectRef;
import planescope.table.Row;
import planescope.views.common.Command;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;

/** The actions that can be taken on the selected rows. */
record SelectionCommands(WindowContext window, TableViewModel model, RowTable table) {
  /**
   * Beyond this many, the rows are not looked at, and the review says which of them are refused.
   */
  private static final int MAX_CHECKED_ROWS = 100;

  private static final int MAX_CHECKED_NAMESPACES = 5;

  List<Command> commands() {
    var selected = table.getSelectionModel().getSelectedItems();
    var commands = new ArrayList<Command>();
    selected.stream()
        .findFirst()
        .flatMap(row -> model.sourceOf(row.key()))
        .ifPresent(
            source -> {
              var rows = selected.size() == 1 ? "the selected row" : "the selected rows";
              var some = refsOf(selected.subList(0, Math.min(selected.size(), MAX_CHECKED_ROWS)));
              for (var action : window.actions().actions()) {
                if (action.appliesTo(source.kind())) {
                  var keys =
                      Optional.of(Shortcut.DELETE.keys())
                          .filter(_ -> action instanceof DeleteAction && table.isFocused());
                  commands.add(
                      new Command(
                          action.label().verbOn(rows) + "…",
                          keys,
                          () -> start(action),
                          whyNot(
                              some,
                              some.size() == selected.size()
                                  ? action.needs(source.kind())
                                  : List.of())));
                }
              }
            });
    var first = refsOf(selected.subList(0, Math.min(selected.size(), 3)));
    window.features().objectTools().forEach(tool -> commands.addAll(tool.on(window, first)));
    return commands;
  }

  /** A table across planes or namespaces has rows that can be written, and rows that can't. */
  private Optional<String> whyNot(List<ObjectRef> objects, List<Permission> needed) {
    long scopes =
        objects.stream()
            .map(ref -> List.of(ref.catalog(), Rights.namespaceToAsk(ref)))
            .distinct()
            .count();
    var reasons =
        objects.stream()
            .map(
                ref ->
                    window
                        .actions()
                        .whyNot(ref, scopes > MAX_CHECKED_NAMESPACES ? List.of() : needed))
            .toList();
    return reasons.isEmpty() || reasons.contains(Optional.<String>empty())
        ? Optional.empty()
        : reasons.getFirst();
  }

  /** Runs the command that has this key, or says why it can't run. */
  void onKey(KeyEvent key) {
    for (var command : commands()) {
      if (command.keys().filter(keys -> keys.match(key)).isPresent()) {
        key.consume();
        command
            .obstacle()
            .ifPresentOrElse(why -> window.overlay().toast(Tone.INFO, why), command.action());
      }
    }
  }

  private List<ObjectRef> refsOf(List<Row> rows) {
    return rows.stream()
        .flatMap(
            row ->
                model
                    .sourceOf(row.key())
                    .map(source -> source.ref(window.workbench().planes(), row.name()))
                    .stream())
        .toList();
  }

  private void start(ObjectAction action) {
    var objects = refsOf(table.getSelectionModel().getSelectedItems());
    if (!objects.isEmpty()) {
      window.actions().start(action, objects);
    }
  }
}
