package planescope.views.table;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.TableRow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import planescope.table.Row;
import planescope.table.RowKey;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Shortcut;

/** What the mouse and the keyboard do to rows. */
record RowActions(
    RowTable table,
    SelectionCommands selection,
    Consumer<RowKey> open,
    Consumer<RowKey> openAndFocus,
    Consumer<RowKey> openInNewTab) {
  private static final KeyCombination COPY = Shortcut.COPY.keys();

  void install() {
    table.setRowFactory(
        _ -> {
          var line = new TableRow<Row>();
          line.setOnMouseClicked(
              click -> {
                if (!line.isEmpty() && click.getButton() == MouseButton.MIDDLE) {
                  openInNewTab.accept(line.getItem().key());
                } else if (!line.isEmpty()
                    && click.getButton() == MouseButton.PRIMARY
                    && !click.isShiftDown()
                    && !click.isShortcutDown()) {
                  open.accept(line.getItem().key());
                }
              });
          return line;
        });
    table.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            withSelected(key.isShortcutDown() ? openInNewTab : openAndFocus);
          } else if (COPY.match(key)) {
            copyRows();
          } else if (Shortcut.DELETE.keys().match(key)) {
            selection.onKey(key);
          }
        });
    Controls.contextMenu(
        table,
        () ->
            Stream.concat(
                    Stream.of(Command.of("Open in new tab", () -> withSelected(openInNewTab))),
                    commands().stream())
                .toList());
  }

  List<Command> commands() {
    return table.getSelectionModel().isEmpty()
        ? List.of()
        : Stream.concat(
                Stream.of(
                    Command.of("Copy names", this::copyNames),
                    Command.of("Copy rows", this::copyRows)),
                selection.commands().stream())
            .toList();
  }

  private void withSelected(Consumer<RowKey> action) {
    Optional.ofNullable(table.getSelectionModel().getSelectedItem())
        .map(Row::key)
        .ifPresent(action);
  }

  private void copyNames() {
    Controls.copy(
        table.getSelectionModel().getSelectedItems().stream()
            .map(row -> row.name().name())
            .collect(joining("\n")));
  }

  private void copyRows() {
    Controls.copy(table.selectionAsText());
  }
}
