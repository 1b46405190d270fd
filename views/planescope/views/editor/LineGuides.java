package planescope.views.editor;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.VLineTo;
import org.jspecify.annotations.Nullable;
import planescope.support.Words;
import planescope.views.common.Controls;

/**
 * What is drawn over one line's text: a rule for each step of its indentation, and the size of its
 * fold. It takes no room.
 */
final class LineGuides extends Pane {
  private static final int STEP = 2;
  private static final int MAX_RULES = 30;

  private final Path rules = new Path();
  private @Nullable Label fold;

  LineGuides() {
    setManaged(false);
    setPickOnBounds(false);
    rules.getStyleClass().add("indent-guides");
    rules.setMouseTransparent(true);
    getChildren().add(rules);
  }

  /** {@code hidden} is the number of lines that are folded below this one. */
  void showFold(int hidden, Runnable unfold) {
    getChildren().retainAll(rules);
    fold = null;
    if (hidden > 0) {
      fold = Controls.label("… " + Words.count(hidden, "line"), "fold-size");
      fold.setOnMousePressed(
          press -> {
            press.consume();
            unfold.run();
          });
      getChildren().add(fold);
    }
  }

  /** {@code scrolled} is how far the text has moved to the left, under the gutter. */
  void draw(String text, double charWidth, double scrolled, double height) {
    var strokes = new ArrayList<PathElement>();
    for (int column = STEP;
        column < Math.min(text.length(), STEP * MAX_RULES)
            && text.substring(0, column + 1).isBlank();
        column += STEP) {
      double x = Math.floor(column * charWidth - scrolled) + 0.5;
      if (x > 0) {
        strokes.addAll(List.of(new MoveTo(x, 0), new VLineTo(height)));
      }
    }
    rules.getElements().setAll(strokes);
    if (fold != null) {
      fold.autosize();
      fold.relocate(
          Math.max(0, (text.length() + 1) * charWidth - scrolled), (height - fold.getHeight()) / 2);
    }
  }
}
