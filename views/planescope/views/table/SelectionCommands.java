package planescope.views.table;

import java.util.ArrayList;
import java.util.List;
import planescope.action.ObjectAction;
import planescope.plane.ObjectRef;
import planescope.views.common.Command;
import planescope.views.core.WindowContext;

/** The actions that can be taken on the selected rows. */
record SelectionCommands(WindowContext window, TableViewModel model, RowTable table) {
  List<Command> commands() {
    var selected = table.getSelectionModel().getSelectedItems();
    var source = selected.stream().findFirst().flatMap(row -> model.sourceOf(row.key()));
    if (source.filter(first -> first.catalog().plane().writer().isPresent()).isEmpty()) {
      return List.of();
    }
    var rows = selected.size() == 1 ? " the selected row…" : " the selected rows…";
    return window.actions().actions().stream()
        .filter(action -> action.appliesTo(source.get().kind()))
        .map(action -> Command.of(action.label().verb() + rows, () -> start(action)))
        .toList();
  }

  private void start(ObjectAction action) {
    var objects = new ArrayList<ObjectRef>();
    for (var row : table.getSelectionModel().getSelectedItems()) {
      model.sourceOf(row.key()).ifPresent(source -> objects.add(source.ref(row.name())));
    }
    if (!objects.isEmpty()) {
      window.actions().start(action, objects);
    }
  }
}
