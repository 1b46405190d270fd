package planescope.views.table;

import java.util.ArrayList;
import java.util.List;
import planescope.action.ObjectAction;
import planescope.plane.ObjectRef;
import planescope.table.Row;
import planescope.views.common.Command;
import planescope.views.core.WindowContext;

/** The actions that can be taken on the selected rows. */
record SelectionCommands(WindowContext window, TableViewModel model, RowTable table) {
  List<Command> commands() {
    var selected = table.getSelectionModel().getSelectedItems();
    var source = selected.stream().findFirst().flatMap(row -> model.sourceOf(row.key()));
    var commands = new ArrayList<Command>();
    // A table across planes has rows that can be written, and rows that can't.
    if (source.isPresent()
        && selected.stream()
            .limit(100)
            .anyMatch(
                row ->
                    model
                        .sourceOf(row.key())
                        .flatMap(own -> own.catalog().plane().writer())
                        .isPresent())) {
      var rows = selected.size() == 1 ? " the selected row…" : " the selected rows…";
      window.actions().actions().stream()
          .filter(action -> action.appliesTo(source.get().kind()))
          .map(action -> Command.of(action.label().verb() + rows, () -> start(action)))
          .forEach(commands::add);
    }
    var first = refsOf(selected.subList(0, Math.min(selected.size(), 3)));
    window.features().objectTools().forEach(tool -> commands.addAll(tool.on(window, first)));
    return commands;
  }

  private List<ObjectRef> refsOf(List<Row> rows) {
    return rows.stream()
        .flatMap(row -> model.sourceOf(row.key()).map(source -> source.ref(row.name())).stream())
        .toList();
  }

  private void start(ObjectAction action) {
    var objects = refsOf(table.getSelectionModel().getSelectedItems());
    if (!objects.isEmpty()) {
      window.actions().start(action, objects);
    }
  }
}
