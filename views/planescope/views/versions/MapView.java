package planescope.views.versions;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import atlantafx.base.theme.Styles;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import planescope.async.LatestTask;
import planescope.support.Words;
import planescope.versions.map.Change;
import planescope.versions.map.Field;
import planescope.versions.map.MapLayout;
import planescope.versions.map.SchemaMap;
import planescope.views.common.Controls;
import planescope.views.common.Fx;

/** Two schema trees and their curves, over a line about the chosen field. */
final class MapView extends VBox {
  private final ListView<MapLayout.Row> rows = new ListView<>();
  private final Label fromHead = Controls.label("", "strong");
  private final Label toHead = Controls.label("", "strong");
  private final Label detail = Controls.wrapped("", "muted");
  private final ObjectProperty<Set<Field>> lit = new SimpleObjectProperty<>(Set.of());
  private final Set<Field> opened = new HashSet<>();
  private final LatestTask layingOut = Fx.latestTask();
  private MapLayout layout = new MapLayout(List.of(), List.of());
  private Optional<SchemaMap> map = Optional.empty();
  private String search = "";

  private Optional<Field> correctable = Optional.empty();
  private final Button correct;

  /** {@code onCorrect} is given a field of the first schema. */
  MapView(Consumer<Field> onCorrect) {
    this.correct =
        Controls.button("Correct…", () -> correctable.ifPresent(onCorrect), Styles.SMALL);
    correct.setDisable(true);
    rows.setId("map");
    rows.setAccessibleText("Map of fields");
    rows.setFixedCellSize(MapCell.HEIGHT);
    rows.setPlaceholder(Controls.label("No field matches.", "muted"));
    rows.setCellFactory(
        _ ->
            new MapCell(
                () -> layout.curves(),
                lit,
                (line, toggles) -> {
                  choose(line);
                  if (toggles) {
                    setOpen(Stream.of(line), line.isClosed());
                  }
                }));
    rows.getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (_, _, row) ->
                Optional.ofNullable(row)
                    .flatMap(chosen -> chosen.lines().findFirst())
                    .ifPresent(this::choose));
    rows.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          var row = rows.getSelectionModel().getSelectedItem();
          if (row != null
              && Set.of(KeyCode.RIGHT, KeyCode.ENTER, KeyCode.LEFT).contains(key.getCode())
              && !key.isAltDown()) {
            key.consume();
            setOpen(row.lines(), key.getCode() != KeyCode.LEFT);
          }
        });
    fromHead
        .minWidthProperty()
        .bind(widthProperty().multiply(MapCell.LEFT_SHARE).add(MapCell.GUTTER - 8));
    detail.setMaxWidth(Double.MAX_VALUE);
    getChildren()
        .addAll(
            Controls.row("map-heads", fromHead, toHead),
            Controls.grow(rows),
            Controls.row("map-footer", Controls.grow(detail), correct));
    setMinHeight(0);
  }

  void show(SchemaMap next, String from, String to) {
    map = Optional.of(next);
    fromHead.setText(from);
    toHead.setText(to);
    opened.clear();
    lit.set(Set.of());
    offerCorrection(Optional.empty());
    detail.setText(
        "Choose a field to see or correct its counterpart. The right and left arrow keys expand and collapse a field.");
    lay();
  }

  void search(String text) {
    search = text;
    lay();
  }

  MapLayout current() {
    return layout;
  }

  private void choose(MapLayout.Line line) {
    var twin = map.flatMap(known -> known.counterpart(line.field()));
    lit.set(
        line.folded() > 0
            ? Set.of()
            : Stream.concat(Stream.of(line.field()), twin.stream()).collect(toSet()));
    boolean isOld = map.filter(known -> line.field().isWithin(known.from())).isPresent();
    offerCorrection(
        (isOld ? Optional.of(line.field()) : twin)
            .filter(
                field -> line.folded() == 0 && !field.isElement() && field.parent().isPresent()));
    var changes =
        line.changes().isEmpty()
            ? line.field().path() + (twin.isPresent() ? " is unchanged" : "")
            : line.changes().stream().map(Change::toString).collect(joining(". "));
    detail.setText(
        line.folded() > 0
            ? "Press Enter to expand."
            : Words.shorten(Words.oneLine(changes), 330)
                + "\n"
                + Words.shorten(Words.oneLine(line.field().schema().description()), 160));
  }

  private void offerCorrection(Optional<Field> field) {
    correctable = field;
    correct.setDisable(field.isEmpty());
  }

  void correctChosen() {
    correct.fire();
  }

  private void setOpen(Stream<MapLayout.Line> lines, boolean open) {
    lines
        .map(MapLayout.Line::field)
        .flatMap(
            field ->
                Stream.concat(
                    Stream.of(field), map.flatMap(known -> known.counterpart(field)).stream()))
        .forEach(
            field -> {
              if (open) {
                opened.add(field);
              } else {
                opened.removeIf(other -> other.isWithin(field));
              }
            });
    lay();
  }

  private void lay() {
    var open = Set.copyOf(opened);
    var wanted = search;
    map.ifPresent(
        known ->
            layingOut.run(
                () -> MapLayout.of(known, open, wanted),
                laid -> {
                  int selected = rows.getSelectionModel().getSelectedIndex();
                  layout = laid;
                  rows.getItems().setAll(laid.rows());
                  rows.refresh();
                  rows.getSelectionModel().select(selected < laid.rows().size() ? selected : -1);
                }));
  }

  void focus() {
    rows.requestFocus();
  }

  void close() {
    layingOut.cancel();
  }
}
