package planescope.views.panel;

import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Labeled;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Intent;
import planescope.plane.ObjectRef;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.Tone;
import planescope.views.core.Intents;

/** A small table whose cells wrap. A long one shows its first rows, and more on request. */
final class GridView extends GridPane {
  private static final int ROWS_AT_ONCE = 50;
  private static final int MAX_CELL = 600;
  private static final int MAX_REMARK = 2000;
  private static final double MAX_SHARED_WIDTH = 940;

  /** Text up to this long is never wrapped, so that the long cells give way. */
  private static final int SHORT_TEXT = 26;

  /** A column with a fixed share of the width can't widen for its text. */
  private static final int SHORT_SHARED_TEXT = 16;

  private final Block.Grid grid;
  private final Intents intents;
  private final Selection selection;
  private final List<ObjectRef> selectable;
  private int shown;

  GridView(Block.Grid grid, Intents intents, Selection selection) {
    this.selection = selection;
    this.selectable = Selection.objectsIn(grid);
    this.grid = grid;
    this.intents = intents;
    getStyleClass().add("grid");
    setMinHeight(USE_PREF_SIZE);
    for (int column = 0; column < grid.headings().size(); column++) {
      var constraints = new ColumnConstraints();
      constraints.setHgrow(Priority.SOMETIMES);

      getColumnConstraints().add(constraints);
      var head =
          Controls.row(
              "grid-head",
              Controls.unshrinkable(
                  Controls.label(Words.shortenInTheMiddle(grid.headings().get(column), 28))));
      if (column == 0 && !selectable.isEmpty()) {
        head.getChildren().addFirst(selection.box("Select all rows of this table", selectable));
      }
      add(head, column, 0);
    }
    share(true);
    showMore();
    parentProperty()
        .flatMap(Node::layoutBoundsProperty)
        .map(Bounds::getWidth)
        .subscribe(
            (_, room) -> {
              share(true);
              share(room == null || computeMinWidth(-1) <= room);
            });
  }

  /** Where the shares of the width don't fit, each column takes what it needs. */
  private void share(boolean fits) {
    for (int column = 0; column < grid.percents().size(); column++) {
      getColumnConstraints().get(column).setPercentWidth(fits ? grid.percents().get(column) : -1);
    }
  }

  /** Shares of the width hold only where they leave each column its least. */
  @Override
  protected double computeMinWidth(double height) {
    return grid.percents().isEmpty()
        ? super.computeMinWidth(height)
        : Math.min(super.computeMinWidth(height), MAX_SHARED_WIDTH);
  }

  private void showMore() {
    var rows = grid.rows();
    for (int end = Math.min(rows.size(), shown + ROWS_AT_ONCE); shown < end; shown++) {
      addLines(rows.get(shown));
    }
    if (shown < rows.size()) {
      var more = Controls.row("grid-cell");
      more.getChildren()
          .add(
              Controls.link(
                  "Show more (" + Words.number(rows.size() - shown) + " left)",
                  () -> {
                    getChildren().remove(more);
                    showMore();
                  }));
      add(more, 0, getRowCount(), REMAINING, 1);
    }
  }

  private void addLines(List<Cell> cells) {
    int columns = grid.endsInRemark() ? cells.size() - 1 : cells.size();
    boolean hasRemark = grid.endsInRemark() && !cells.getLast().text().isEmpty();
    int line = getRowCount();
    for (int column = 0; column < columns; column++) {
      var node =
          draw(
              cells.get(column),
              intents,
              grid.percents().isEmpty() ? SHORT_TEXT : SHORT_SHARED_TEXT);
      node.getStyleClass().add(hasRemark ? "grid-cell-above" : "grid-cell");
      if (column == 0 && !selectable.isEmpty()) {
        node.getChildren().addFirst(tickOf(cells.getFirst()));
      }
      add(node, column, line);
    }
    if (hasRemark) {
      var remark = Controls.row("grid-cell", Controls.copyable(cells.getLast().text(), MAX_REMARK));
      remark.getStyleClass().add("grid-remark");
      add(remark, 0, line + 1, columns, 1);
    }
  }

  /** A row that can't be ticked keeps the room, so that the names line up. */
  private Node tickOf(Cell cell) {
    var box =
        cell.selects()
            .map(ref -> selection.box("Select " + ref, List.of(ref)))
            .orElseGet(CheckBox::new);
    box.setVisible(cell.selects().isPresent());
    return box;
  }

  static HBox draw(Cell cell, Intents intents) {
    return draw(cell, intents, SHORT_TEXT);
  }

  private static HBox draw(Cell cell, Intents intents, int longestUnwrapped) {
    Labeled text =
        cell.level()
            .<Labeled>map(level -> Tone.of(level).badge(Words.shorten(cell.text(), 60)))
            .or(
                () ->
                    cell.place()
                        .map(
                            place ->
                                Controls.link(
                                    Words.shorten(cell.text(), MAX_CELL),
                                    () -> intents.run(new Intent.Open(place)))))
            .orElseGet(() -> Controls.copyable(cell.text(), MAX_CELL));
    text.setWrapText(true);
    text.setMinHeight(USE_PREF_SIZE);
    if (cell.level().isEmpty()) {
      text.setMinWidth(cell.text().length() <= longestUnwrapped ? USE_PREF_SIZE : 110);
    }
    var detail = Controls.copyable(cell.detail(), MAX_CELL, "muted", "box-detail");
    // One word, such as a kind, would break in its middle.
    detail.setMinWidth(
        cell.detail().length() <= (cell.detail().contains(" ") ? longestUnwrapped : SHORT_TEXT)
            ? USE_PREF_SIZE
            : 110);
    var row = Controls.row("cell-content");
    if (!cell.text().isEmpty()) {
      row.getChildren()
          .add(cell.detail().isEmpty() ? text : Controls.column("cell-lines", text, detail));
    }
    cell.actions().forEach(action -> row.getChildren().add(intents.button(action)));
    return row;
  }
}
