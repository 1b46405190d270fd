package planescope.views.draft;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planescope.edit.LineDiff;
import planescope.model.Words;
import planescope.views.common.Controls;

/** A diff, line by line. Each change has a sign as well as a colour. */
final class DiffView extends VBox {
  private static final double LINE_HEIGHT = 20;
  private static final int MOST_LINES_AT_ONCE = 18;
  private static final int LONGEST_LINE = 4000;

  DiffView(LineDiff diff) {
    this(
        Controls.row(
            "diff-summary",
            Controls.label("WHAT WILL BE STORED", "caption"),
            Controls.spacer(),
            Controls.label("+" + diff.count(LineDiff.Change.ADDED), Styles.SUCCESS),
            Controls.label("−" + diff.count(LineDiff.Change.REMOVED), Styles.DANGER)),
        diff,
        MOST_LINES_AT_ONCE);
  }

  DiffView(Node head, LineDiff diff, int mostLines) {
    Controls.style(this, DiffView.class, "draft.css");
    getStyleClass().add("diff");
    var lines = new ListView<>(FXCollections.observableList(diff.lines()));
    lines.setId("diff");
    lines.setAccessibleText("Changes");
    lines.setFixedCellSize(LINE_HEIGHT);
    lines.setPrefHeight(Math.min(diff.lines().size(), mostLines) * LINE_HEIGHT + 12);
    lines.setCellFactory(
        _ ->
            new ListCell<>() {
              @Override
              protected void updateItem(LineDiff.@Nullable Line line, boolean empty) {
                super.updateItem(line, empty);
                for (var change : LineDiff.Change.values()) {
                  pseudoClassStateChanged(
                      PseudoClass.getPseudoClass(change.name().toLowerCase(Locale.ROOT)),
                      line != null && line.change() == change);
                }
                setText(
                    line == null
                        ? null
                        : sign(line.change()) + Words.shorten(line.text(), LONGEST_LINE));
              }
            });
    getChildren().addAll(head, lines);
  }

  private static String sign(LineDiff.Change change) {
    return switch (change) {
      case ADDED -> "+ ";
      case REMOVED -> "- ";
      case SAME -> "  ";
      case FOLD -> "… ";
    };
  }
}
