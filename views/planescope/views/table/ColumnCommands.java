package planescope.views.table;

import atlantafx.base.theme.Styles;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.ComboBox;
import planescope.settings.TableLayout;
import planescope.support.Words;
import planescope.table.AddedColumns;
import planescope.table.TableCsv;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.SaveSheet;
import planescope.views.common.Sheet;
import planescope.views.core.WindowContext;

/** Adds and removes columns, and saves the table. */
record ColumnCommands(WindowContext window, TableViewModel model, RowTable table) {
  List<Command> commands() {
    var layout = model.layout().get();
    var commands = new ArrayList<Command>();
    commands.add(Command.of("Add a column…", this::askForColumn));
    for (var added : layout.added()) {
      commands.add(
          Command.of(
              "Remove the column " + added.name(),
              () ->
                  model.changeLayout(
                      now ->
                          now.withAdded(
                              now.added().stream()
                                  .filter(other -> !other.equals(added))
                                  .toList()))));
    }
    commands.add(
        Command.of(
            "Reset the columns and the sort",
            () -> {
              model.changeLayout(_ -> TableLayout.USUAL);
              table.rebuildColumns();
            }));
    commands.add(Command.of("Save the table as CSV…", this::save));
    return commands;
  }

  private void askForColumn() {
    ComboBox<String> sort = Controls.choice("column-sort", text -> text);
    sort.getItems().setAll("A label", "A JSON path");
    sort.getSelectionModel().selectFirst();
    var source = Controls.field("column-source", "", "");
    source
        .promptTextProperty()
        .bind(
            sort.getSelectionModel()
                .selectedIndexProperty()
                .map(
                    index ->
                        index.intValue() == 0
                            ? "app.kubernetes.io/name"
                            : ".spec.containers[*].image"));
    // No label's key starts like a path.
    source
        .textProperty()
        .addListener(
            (_, _, text) -> {
              if (text.matches("[.{$].*")) {
                sort.getSelectionModel().selectLast();
              }
            });
    var name = Controls.field("column-name", "The last part of the key or the path", "");
    var cleaned =
        Bindings.createObjectBinding(
            () ->
                sort.getSelectionModel().getSelectedIndex() == 0
                    ? Optional.of(source.getText().strip())
                        .filter(key -> key.matches("\\w[\\w./-]*"))
                    : AddedColumns.path(source.getText()),
            source.textProperty(),
            sort.valueProperty());
    var fault = Controls.wrapped("", "muted");
    fault
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                () ->
                    cleaned.get().isPresent() || source.getText().isBlank()
                        ? ""
                        : sort.getSelectionModel().getSelectedIndex() == 0
                            ? "That is not the key of a label."
                            : "That path can't be read. A path has steps such as .name, [0], [*] and [?(@.type==\"Ready\")].",
                cleaned,
                source.textProperty()));
    new Sheet(
            window.overlay(),
            "Add a column",
            "Cancel",
            Controls.labelled("Take the values from", sort),
            Controls.labelled("Key or path", source),
            Controls.labelled("Heading", name),
            fault)
        .action(
            "Add",
            Styles.ACCENT,
            () -> {
              var from = cleaned.get().orElseThrow();
              var heading =
                  name.getText().isBlank()
                      ? Words.capitalize(
                          from.replaceAll("\\[[^]]*]$", "").replaceFirst(".*[./]", ""))
                      : name.getText().strip();
              model.changeLayout(
                  now ->
                      now.withAdded(
                          Stream.concat(
                                  now.added().stream(),
                                  Stream.of(
                                      new TableLayout.Added(
                                          heading.isEmpty() ? from : heading, from)))
                              .distinct()
                              .toList()));
            })
        .requiring(cleaned.map(Optional::isPresent))
        .focusing(name)
        .focusing(source)
        .open();
  }

  private void save() {
    var snapshot = model.snapshotProperty().get();
    var columns = table.shownColumns();
    var name = model.found().map(found -> found.kind().id().plural()).orElse("table");
    SaveSheet.ofText(
            window.overlay(),
            "Save " + Words.count(snapshot.rows().size(), "row") + " as CSV",
            name + ".csv",
            () -> TableCsv.of(snapshot, columns, Instant.now()))
        .open();
  }
}
