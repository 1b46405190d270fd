package planescope.views.table;

import java.util.List;
import planescope.pause.PauseOrder;
import planescope.views.common.Command;
import planescope.views.core.WindowContext;
import planescope.views.pause.PauseSheet;

/** Pauses or resumes the selected rows. */
record PauseActions(WindowContext window, TableViewModel model, RowTable table) {
  List<Command> commands() {
    var selected = table.getSelectionModel().getSelectedItems();
    var source = selected.stream().findFirst().flatMap(row -> model.sourceOf(row.key()));
    return source
            .filter(first -> first.catalog().plane().writer().isPresent())
            .filter(
                first ->
                    window.workbench().rowMarkers().of(first.catalog(), first.kind()).isPresent())
            .isEmpty()
        ? List.of()
        : List.of(
            Command.of("Pause the selected rows…", () -> ask(true)),
            Command.of("Resume the selected rows…", () -> ask(false)));
  }

  private void ask(boolean pause) {
    var targets =
        table.getSelectionModel().getSelectedItems().stream()
            .flatMap(
                row -> model.sourceOf(row.key()).map(source -> source.ref(row.name())).stream())
            .toList();
    if (!targets.isEmpty()) {
      PauseSheet.open(window, new PauseOrder(targets, pause, "", false));
    }
  }
}
