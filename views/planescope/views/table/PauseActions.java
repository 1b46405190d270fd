package planescope.views.table;

import java.util.List;
import planescope.pause.PauseOrder;
import planescope.pause.Pauses;
import planescope.views.common.Command;
import planescope.views.draft.Desk;
import planescope.views.pause.PauseSheet;

/** Pauses or resumes the selected rows. */
record PauseActions(Desk desk, TableViewModel model, RowTable table) {
  List<Command> commands() {
    var selected = table.getSelectionModel().getSelectedItems();
    var source = selected.stream().findFirst().flatMap(row -> model.sourceOf(row.key()));
    return source
            .filter(
                first ->
                    Pauses.isPausable(first.kind()) && first.catalog().plane().writer().isPresent())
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
                row ->
                    model
                        .sourceOf(row.key())
                        .map(
                            source ->
                                new PauseOrder.Target(source.catalog(), source.kind(), row.name()))
                        .stream())
            .toList();
    if (!targets.isEmpty()) {
      PauseSheet.open(desk, new PauseOrder(targets, pause, "", false));
    }
  }
}
