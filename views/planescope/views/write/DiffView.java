package planescope.views.write;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planescope.edit.LineDiff;
import planescope.views.common.Controls;

/**
 * Two texts side by side, or one alone if the other is empty. It asks for the height of its
 * content, and scrolls where it gets less.
 */
public final class DiffView extends VBox {
  private static final double MIN_HEIGHT = 84;

  /** No window is higher, so the rows beyond this need not be measured. */
  private static final double MAX_HEIGHT = 1200;

  private static final double SCROLL_BAR = 10;

  private final HBox heads = Controls.row("diff-heads");
  private final List<Function<LineDiff.Row, LineDiff.Line>> sides = new ArrayList<>();
  private final ListView<LineDiff.Row> rows = new ListView<>();

  public DiffView(String before, String after, LineDiff diff) {
    Controls.style(this, DiffView.class, "write.css");
    getStyleClass().add("diff");
    addSide(before, LineDiff.Row::before, diff);
    addSide(after, LineDiff.Row::after, diff);
    rows.setId("diff");
    rows.setAccessibleText("Changes");
    rows.setCellFactory(_ -> new RowCell());
    rows.minHeightProperty().bind(Bindings.min(MIN_HEIGHT, rows.prefHeightProperty()));
    rows.widthProperty().addListener((_, _, _) -> Platform.runLater(this::fit));
    getChildren().addAll(heads, Controls.grow(rows));
    show(diff);
  }

  private void addSide(String caption, Function<LineDiff.Row, LineDiff.Line> side, LineDiff diff) {
    if (diff.rows().stream().anyMatch(row -> side.apply(row).change() != LineDiff.Change.GAP)) {
      sides.add(side);
      var head =
          Controls.grow(
              Controls.row("diff-head", Controls.label(caption, "caption"), Controls.spacer()));
      head.setPrefWidth(1);
      head.setMinWidth(0);
      heads.getChildren().add(head);
    }
  }

  /** The earlier side has the shorter caption. */
  void addToHead(Region control) {
    ((HBox) heads.getChildren().getFirst()).getChildren().add(Controls.unshrinkable(control));
  }

  void show(LineDiff diff) {
    rows.setItems(FXCollections.observableList(diff.rows()));
    fit();
  }

  private void fit() {
    double height = 0;
    for (int i = 0; i < rows.getItems().size() && height < MAX_HEIGHT; i++) {
      height += heightOf(rows.getItems().get(i));
    }
    rows.setPrefHeight(height + 2);
    rows.refresh();
  }

  private double sideWidth() {
    return Math.floor(
        ((rows.getWidth() > 0 ? rows.getWidth() : 900) - SCROLL_BAR) / Math.max(1, sides.size()));
  }

  private double heightOf(LineDiff.Row row) {
    double height = 0;
    for (var side : sides) {
      height = Math.max(height, new DiffLine(side.apply(row), sideWidth()).textHeight());
    }
    return height;
  }

  private final class RowCell extends ListCell<LineDiff.Row> {
    RowCell() {
      setPrefWidth(0);
      setStyle("-fx-cell-size: -1");
    }

    @Override
    protected void updateItem(LineDiff.@Nullable Row row, boolean empty) {
      super.updateItem(row, empty);
      if (row == null) {
        setGraphic(null);
        setAccessibleText(null);
        return;
      }
      var lines = sides.stream().map(side -> new DiffLine(side.apply(row), sideWidth())).toList();
      setGraphic(Controls.row("diff-row", lines.toArray(Node[]::new)));
      setAccessibleText(lines.stream().map(DiffLine::describe).distinct().collect(joining(", ")));
    }

    @Override
    protected double computePrefHeight(double width) {
      return getGraphic() == null ? 20 : getGraphic().prefHeight(-1);
    }
  }
}
