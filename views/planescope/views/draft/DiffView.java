package planescope.views.draft;

import java.util.Arrays;
import java.util.Locale;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planescope.edit.LineDiff;
import planescope.model.Words;
import planescope.views.common.Controls;

/** Two texts side by side. Each change has a sign, and the server's a word, as well as a colour. */
public final class DiffView extends VBox {
  private static final double LINE_HEIGHT = 21;
  private static final int LONGEST_LINE = 4000;
  private static final int LEAD_IN = 60;

  public DiffView(String before, String after, LineDiff diff, int mostLines) {
    Controls.style(this, DiffView.class, "draft.css");
    getStyleClass().add("diff");
    var rows = new ListView<>(FXCollections.observableList(diff.rows()));
    rows.setId("diff");
    rows.setAccessibleText("Changes");
    rows.setMinHeight(LINE_HEIGHT * 2);
    rows.setPrefHeight(Math.min(diff.rows().size() + 1, mostLines) * LINE_HEIGHT);
    rows.setCellFactory(_ -> new RowCell());
    getChildren()
        .addAll(
            Controls.row(
                "diff-heads",
                half(Controls.label(before, "caption")),
                half(Controls.label(after, "caption"))),
            Controls.grow(rows));
  }

  private static Label half(Label label) {
    label.setPrefWidth(1);
    label.setMinWidth(0);
    label.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
    return Controls.grow(label);
  }

  private static final class RowCell extends ListCell<LineDiff.Row> {
    RowCell() {
      // Long lines wrap, so that a change at the end of one is seen.
      setPrefWidth(0);
      setStyle("-fx-cell-size: -1");
    }

    @Override
    protected void updateItem(LineDiff.@Nullable Row row, boolean empty) {
      super.updateItem(row, empty);
      setGraphic(
          row == null
              ? null
              : Controls.row(
                  "diff-row", side(row.before(), row.after()), side(row.after(), row.before())));
    }

    @Override
    protected double computePrefHeight(double width) {
      return getGraphic() == null ? LINE_HEIGHT : getGraphic().prefHeight(-1);
    }

    /** A line that is too long to show starts just before the place where it differs. */
    private static String excerpt(String text, String other) {
      int from =
          Math.max(text.length(), other.length()) <= LONGEST_LINE
              ? 0
              : Arrays.mismatch(text.toCharArray(), other.toCharArray()) - LEAD_IN;
      return from <= 0
          ? Words.shorten(text, LONGEST_LINE)
          : "…" + Words.shorten(text.substring(from), LONGEST_LINE);
    }

    private Label side(LineDiff.Line line, LineDiff.Line other) {
      var label =
          Controls.wrapped(sign(line.change()) + excerpt(line.text(), other.text()), "diff-line");
      var width = getListView().widthProperty().subtract(16).divide(2);
      label.prefWidthProperty().bind(width);
      label.minWidthProperty().bind(width);
      label.setMaxHeight(Double.MAX_VALUE);
      label.pseudoClassStateChanged(
          PseudoClass.getPseudoClass(line.change().name().toLowerCase(Locale.ROOT)), true);
      label.pseudoClassStateChanged(PseudoClass.getPseudoClass("by-server"), line.byServer());
      if (line.byServer()) {
        label.setGraphic(
            Controls.label(
                line.change() == LineDiff.Change.ADDED
                    ? "set by the server"
                    : "dropped by the server",
                "by-server"));
      }
      return label;
    }
  }

  private static String sign(LineDiff.Change change) {
    return switch (change) {
      case ADDED -> "+ ";
      case REMOVED -> "- ";
      case SAME, GAP -> "  ";
      case FOLD -> "… ";
    };
  }
}
