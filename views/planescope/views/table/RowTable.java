package planescope.views.table;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.Region;
import planescope.table.Heading;
import planescope.table.Row;
import planescope.table.RowKey;
import planescope.table.TableSnapshot;
import planescope.views.common.Command;

/** Draws snapshots of a table, and keeps the selection and the scroll position across them. */
final class RowTable extends TableView<Row> {
  /** table.css repeats it. */
  static final double ROW_HEIGHT = 30;

  private final SwappedList<Row> rows = new SwappedList<>();
  private final ObjectProperty<Instant> now = new SimpleObjectProperty<>(Instant.now());

  private List<Heading> headings = List.of();
  private boolean sized;
  private ColumnWidths.Badges badges = new ColumnWidths.Badges(0, 0);
  private boolean swapping;

  /** True while the columns change for another reason than the user's hand. */
  private boolean arranging;

  private final TableViewModel model;
  private final Consumer<Row> onLink;

  RowTable(TableViewModel model, Consumer<Row> onLink) {
    this.model = model;
    this.onLink = onLink;
    setId("rows");
    setAccessibleText("Objects");
    setItems(rows);
    setFixedCellSize(ROW_HEIGHT);

    setTableMenuButtonVisible(true);
    setPlaceholder(new Region());
    getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    // The model sorts on a worker; the control would sort 50,000 rows on this thread.
    setSortPolicy(
        _ -> {
          if (!arranging) {
            var first = getSortOrder().stream().findFirst();
            model.changeLayout(
                layout ->
                    layout.sortedBy(
                        first.map(TableColumn::getText).orElse(""),
                        first
                            .filter(
                                column -> column.getSortType() == TableColumn.SortType.DESCENDING)
                            .isPresent()));
            scrollTo(0);
          }
          return true;
        });
    getColumns()
        .subscribe(
            () -> {
              if (!arranging) {
                model.changeLayout(
                    layout ->
                        layout.inOrder(getColumns().stream().map(TableColumn::getText).toList()));
              }
            });
    widthProperty().addListener((_, _, _) -> sizeColumns());
  }

  void tick() {
    now.set(Instant.now());
  }

  /** Reports a row that the user moved to, but not one that is only selected again. */
  void onMovedTo(Consumer<Row> listener) {
    getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (_, _, row) -> {
              if (!swapping
                  && row != null
                  && getSelectionModel().getSelectedIndices().size() == 1) {
                listener.accept(row);
              }
            });
  }

  void show(TableSnapshot snapshot) {
    now.set(Instant.now());
    if (!snapshot.headings().isEmpty() && !snapshot.headings().equals(headings)) {
      headings = snapshot.headings();
      sized = false;
      rebuildColumns();
    }
    swap(snapshot.rows());
    var widest = badges.widest(ColumnWidths.Badges.in(snapshot.rows()));
    if (!sized || !widest.equals(badges)) {
      badges = widest;
      sized = !rows.isEmpty();
      sizeColumns();
    }
  }

  /** Lays the columns out as the settings have them. */
  void rebuildColumns() {
    var layout = model.layout().get();
    var columns =
        new ArrayList<>(IntStream.range(0, headings.size()).mapToObj(this::column).toList());
    // The columns that the user has moved swap places, and any other stays where it is.
    var moved =
        columns.stream()
            .filter(column -> layout.order().contains(column.getText()))
            .sorted(Comparator.comparingInt(column -> layout.order().indexOf(column.getText())))
            .iterator();
    var ordered =
        columns.stream()
            .map(column -> layout.order().contains(column.getText()) ? moved.next() : column)
            .toList();
    arranging = true;
    getSortOrder().clear();
    getColumns().setAll(ordered);
    for (var column : ordered) {
      if (column.getText().equals(model.sortColumn())) {
        column.setSortType(
            layout.descending() ? TableColumn.SortType.DESCENDING : TableColumn.SortType.ASCENDING);
        getSortOrder().setAll(List.of(column));
      }
    }
    arranging = false;
    sizeColumns();
  }

  private TableColumn<Row, Row> column(int index) {
    var heading = headings.get(index);
    var column = new TableColumn<Row, Row>(heading.name());
    column.setUserData(index);
    column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
    column.setCellFactory(_ -> new RowCell(index, heading, now, onLink));
    column
        .visibleProperty()
        .addListener(
            (_, _, shown) -> {
              if (!arranging) {
                model.changeLayout(layout -> layout.showing(heading.name(), shown));
                sizeColumns();
              }
            });
    column
        .widthProperty()
        .addListener(
            (_, _, width) -> {
              if (!arranging) {
                model.changeLayout(layout -> layout.withWidth(heading.name(), width.intValue()));
              }
            });
    return column;
  }

  /** Positions in the headings, from left to right. */
  List<Integer> shownColumns() {
    return getVisibleLeafColumns().stream().map(column -> (Integer) column.getUserData()).toList();
  }

  private void sizeColumns() {
    var layout = model.layout().get();
    arranging = true;
    for (var column : getColumns()) {
      var heading = headings.get((Integer) column.getUserData());
      // Many kinds say nothing of their health.
      boolean isBlank = heading.type() == Heading.Type.HEALTH && badges.health() == 0;
      column.setVisible(layout.shown().getOrDefault(heading.name(), !heading.wide() && !isBlank));
    }
    var widths =
        ColumnWidths.fit(headings, shownColumns(), layout.widths(), rows, badges, getWidth());
    getColumns()
        .forEach(
            column ->
                column.setPrefWidth(widths.getOrDefault((Integer) column.getUserData(), 0.0)));
    arranging = false;
  }

  private void swap(List<Row> next) {
    var selection = getSelectionModel();
    boolean all = rows.size() > 1 && selection.getSelectedIndices().size() == rows.size();
    var selected =
        all
            ? Set.<RowKey>of()
            : selection.getSelectedItems().stream().map(Row::key).collect(Collectors.toSet());
    var focused =
        Optional.ofNullable(getFocusModel().getFocusedItem())
            .filter(_ -> !selected.isEmpty())
            .map(Row::key);
    var flow = (VirtualFlow<?>) lookup(".virtual-flow");
    int top =
        flow == null || flow.getFirstVisibleCell() == null
            ? 0
            : flow.getFirstVisibleCell().getIndex();
    var anchor =
        top > 0 && top < rows.size() ? Optional.of(rows.get(top).key()) : Optional.<RowKey>empty();

    var moved =
        all || selected.isEmpty()
            ? new int[0]
            : IntStream.range(0, next.size())
                .filter(i -> selected.contains(next.get(i).key()))
                .toArray();
    // Selecting again would repaint the rows, so it is left alone where nothing has moved.
    boolean stays =
        all
            ? next.size() == rows.size()
            : moved.length == selected.size()
                && Arrays.stream(moved)
                    .allMatch(
                        i ->
                            selection.isSelected(i) && rows.get(i).key().equals(next.get(i).key()));
    swapping = true;
    if (stays) {
      rows.swap(next);
    } else {
      selection.clearSelection();
      rows.swap(next);
      if (all) {
        selection.selectAll();
      } else {
        selection.selectIndices(-1, moved);
        focused.map(this::indexOf).ifPresent(getFocusModel()::focus);
      }
    }
    swapping = false;
    anchor
        .map(this::indexOf)
        .filter(index -> index >= 0 && index != top)
        .ifPresent(index -> requireNonNull(flow).scrollToTop(index));
    if (flow != null) {
      redrawChanged(flow);
    }
  }

  private void redrawChanged(VirtualFlow<?> flow) {
    for (var node : flow.lookupAll(".table-row-cell")) {
      if (node instanceof TableRow<?> line
          && line.getIndex() >= 0
          && line.getIndex() < rows.size()
          && !rows.get(line.getIndex()).equals(line.getItem())) {
        line.updateIndex(line.getIndex());
      }
    }
  }

  private int indexOf(RowKey name) {
    return IntStream.range(0, rows.size())
        .filter(i -> rows.get(i).key().equals(name))
        .findFirst()
        .orElse(-1);
  }

  /** Sorting without the mouse. A second time reverses the order. */
  List<Command> sortCommands() {
    return getVisibleLeafColumns().stream()
        .map(
            column ->
                Command.of(
                    "Sort by " + column.getText(),
                    () -> {
                      boolean reverse =
                          getSortOrder().contains(column)
                              && column.getSortType() == TableColumn.SortType.ASCENDING;
                      column.setSortType(
                          reverse
                              ? TableColumn.SortType.DESCENDING
                              : TableColumn.SortType.ASCENDING);
                      getSortOrder().setAll(List.of(column));
                    }))
        .toList();
  }

  /** Returns false if no row has this name. */
  boolean select(RowKey name) {
    int index = indexOf(name);
    if (index >= 0 && !getSelectionModel().isSelected(index)) {
      swapping = true;
      getSelectionModel().clearAndSelect(index);
      swapping = false;
    }
    return index >= 0;
  }

  /** Scrolls just enough for the selected row to be seen. */
  void revealSelection() {
    int index = getSelectionModel().getSelectedIndex();
    if (index >= 0 && lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      flow.scrollTo(index);
      // A row just below the last one is only brought to its edge at first.
      flow.layout();
      flow.scrollTo(index);
    }
  }

  /** The selected rows as tab-separated text, under the headings if there are several. */
  String selectionAsText() {
    var columns = shownColumns();
    var selected = getSelectionModel().getSelectedItems();
    var lines =
        selected.stream()
            .map(
                row ->
                    columns.stream()
                        .map(index -> row.text(index, headings.get(index), now.get()))
                        .collect(joining("\t")));
    var head = columns.stream().map(index -> headings.get(index).name()).collect(joining("\t"));
    return (selected.size() > 1 ? Stream.concat(Stream.of(head), lines) : lines)
        .collect(joining("\n"));
  }
}
