package planescope.views.write;

import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.geometry.VPos;
import javafx.scene.layout.Region;
import javafx.scene.shape.Path;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import planescope.edit.LineDiff;
import planescope.support.Words;
import planescope.views.common.Controls;

/** One side of a diff's row. A change has a sign, and the server's a word, as well as a colour. */
final class DiffLine extends Region {
  /** Set here and not in CSS, since a line is measured before it is in a scene. */
  private static final Font FONT = Font.font("JetBrains Mono", 12);

  private static final double CHAR_WIDTH = 7.2;
  private static final double PADDING_X = 10;
  private static final double PADDING_Y = 2;
  private static final double NOTE_WIDTH = 126;

  private final Text text = new Text();
  private final String note;

  DiffLine(LineDiff.Line whole, double width) {
    var line = whole.excerpt();
    boolean isChange =
        line.change() == LineDiff.Change.ADDED || line.change() == LineDiff.Change.REMOVED;
    note =
        !line.byServer()
            ? ""
            : line.change() == LineDiff.Change.ADDED
                ? "set by the server"
                : "dropped by the server";
    double room = Math.max(60, width - 2 * PADDING_X - (note.isEmpty() ? 0 : NOTE_WIDTH));
    var sign = sign(line.change());
    // A changed line wraps, so that a change at its end is seen. Context never pushes one away.
    text.setText(
        isChange
            ? sign + line.text()
            : Words.shorten(sign + line.text(), (int) (room / CHAR_WIDTH)));
    text.setFont(FONT);
    text.setWrappingWidth(room);
    text.setTextOrigin(VPos.TOP);
    text.relocate(PADDING_X, PADDING_Y);
    text.getStyleClass().add("diff-text");
    for (var word : line.words()) {
      var mark =
          new Path(text.rangeShape(sign.length() + word.start(), sign.length() + word.end()));
      mark.setLayoutX(PADDING_X);
      mark.setLayoutY(PADDING_Y);
      mark.getStyleClass().add("changed-word");
      getChildren().add(mark);
    }
    getChildren().add(text);
    if (!note.isEmpty()) {
      var label = Controls.label(note, "by-server");
      label.setPrefWidth(NOTE_WIDTH);
      label.relocate(width - NOTE_WIDTH - PADDING_X, PADDING_Y + 1);
      getChildren().add(label);
    }
    getStyleClass().add("diff-line");
    pseudoClassStateChanged(
        PseudoClass.getPseudoClass(line.change().name().toLowerCase(Locale.ROOT)), true);
    pseudoClassStateChanged(PseudoClass.getPseudoClass("by-server"), line.byServer());
    setMinWidth(width);
    setPrefSize(width, textHeight());
  }

  double textHeight() {
    return Math.ceil(text.getLayoutBounds().getHeight()) + 2 * PADDING_Y;
  }

  String describe() {
    return (text.getText() + " " + note).strip();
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
