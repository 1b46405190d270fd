package planescope.views.table;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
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
  private static final double ROW_HEIGHT = 30;
  private static final double CHAR_WIDTH = 7.4;
  private static final double CELL_PADDING = 26;
  private static final double COMFORTABLE_WIDTH = 170;
  private static final int ROWS_MEASURED = 200;

  private final SwappedList<Row> rows = new SwappedList<>();
  private final ObjectProperty<Instant> now = new SimpleObjectProperty<>(Instant.now());

  private List<Heading> headings = List.of();
  private boolean sized;
  private int widestBadges;
  private boolean swapping;

  /** {@code onSort} gets a column's position, or -1, and whether the order is descending. */
  RowTable(BiConsumer<Integer, Boolean> onSort) {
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
          var first = getSortOrder().stream().findFirst();
          onSort.accept(
              first.map(column -> (Integer) column.getUserData()).orElse(-1),
              first
                  .filter(column -> column.getSortType() == TableColumn.SortType.DESCENDING)
                  .isPresent());
          scrollTo(0);
          return true;
        });
    widthProperty()
        .addListener(
            (_, before, _) -> {
              if (before.doubleValue() == 0) {
                sizeColumns();
              }
            });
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
      getSortOrder().clear();
      getColumns().setAll(IntStream.range(0, headings.size()).mapToObj(this::column).toList());
      sized = false;
    }
    swap(snapshot.rows());
    int badges = rows.stream().limit(ROWS_MEASURED).mapToInt(RowTable::badgeLength).max().orElse(0);
    if (sized && badges > widestBadges && !getColumns().isEmpty()) {
      widenNames((badges - widestBadges) * CHAR_WIDTH);
    }
    widestBadges = sized ? Math.max(widestBadges, badges) : badges;
    if (!sized) {
      sized = !rows.isEmpty();
      sizeColumns();
    }
  }

  private TableColumn<Row, Row> column(int index) {
    var heading = headings.get(index);
    var column = new TableColumn<Row, Row>(heading.name());
    column.setUserData(index);
    column.setVisible(!heading.wide());
    column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
    column.setCellFactory(_ -> new RowCell(index, heading, now));
    return column;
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
    }
  }

  /** The other columns give way, unless the user has set a width. */
  private void widenNames(double more) {
    if (getVisibleLeafColumns().stream()
        .allMatch(column -> Math.abs(column.getWidth() - column.getPrefWidth()) < 1)) {
      sizeColumns();
    } else {
      var names = getColumns().getFirst();
      names.setPrefWidth(names.getWidth() + more);
    }
  }

  /** Fits columns to their text. If they overflow, the widest give way first. */
  private void sizeColumns() {
    var wanted = new HashMap<TableColumn<Row, ?>, Double>();
    for (var column : getColumns()) {
      int index = (Integer) column.getUserData();
      var heading = headings.get(index);
      int longest =
          rows.stream()
              .limit(ROWS_MEASURED)
              .mapToInt(
                  row ->
                      row.text(index, heading, now.get()).length()
                          + (index == 0 ? badgeLength(row) : 0))
              .max()
              .orElse(14);
      int room =
          heading.type() == Heading.Type.HEALTH
              ? Math.max(longest, 9) + 4
              : heading.type() == Heading.Type.NAME ? Math.max(longest + 2, 16) : longest;
      wanted.put(
          column,
          Math.min(560, Math.max(room, heading.name().length() + 3) * CHAR_WIDTH + CELL_PADDING));
    }
    var visible =
        getVisibleLeafColumns().stream().map(column -> wanted.getOrDefault(column, 0.0)).toList();
    double spare = getWidth() - 28 - visible.stream().mapToDouble(width -> width).sum();
    double squeezable =
        visible.stream().mapToDouble(width -> Math.max(0, width - COMFORTABLE_WIDTH)).sum();
    wanted.forEach(
        (column, width) ->
            column.setPrefWidth(
                spare >= 0 || getWidth() == 0
                    ? width + Math.clamp(spare / visible.size(), 0, 48)
                    : width
                        - Math.max(0, width - COMFORTABLE_WIDTH)
                            * Math.min(1, -spare / Math.max(1, squeezable))));
  }

  private static int badgeLength(Row row) {
    return (row.terminating() ? 12 : 0)
        + row.mark().map(mark -> mark.word().length() + 4).orElse(0);
  }

  /** The selected rows as tab-separated text, under the headings if there are several. */
  String selectionAsText() {
    var columns =
        getVisibleLeafColumns().stream().map(column -> (Integer) column.getUserData()).toList();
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
