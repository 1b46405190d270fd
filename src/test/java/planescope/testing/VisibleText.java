package planescope.testing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The text that a person could read: inside the viewport, not covered, and as far as it is drawn
 * before an ellipsis. Use it on the FX thread.
 */
final class VisibleText {
  /** Line boxes overlap their neighbours a little, with no glyph touched. */
  private static final double TOLERANCE = 3;

  private static final String HIDDEN = "⌫";

  /** Something that is painted, with the part of the screen that its ancestors leave it. */
  private record Painted(Node node, Bounds viewport) {}

  private final List<Painted> backToFront = new ArrayList<>();

  /** {@code roots} are in the order in which they are painted. */
  VisibleText(List<Node> roots) {
    for (var root : roots) {
      var scene = root.getScene();
      var window = scene.getWindow();
      collect(
          root,
          new BoundingBox(
              window.getX() + scene.getX(),
              window.getY() + scene.getY(),
              scene.getWidth(),
              scene.getHeight()));
    }
  }

  private void collect(Node node, Bounds viewport) {
    // An editor's text would answer for any message that quotes it.
    if (!node.isVisible()
        || node.getOpacity() == 0
        || (node instanceof TextFlow flow && isCode(flow))) {
      return;
    }
    var clipped =
        node.getClip() == null
            ? viewport
            : intersection(viewport, node.localToScreen(node.getClip().getBoundsInParent()));
    if (node instanceof Text || isOpaque(node)) {
      backToFront.add(new Painted(node, clipped));
    }
    if (node instanceof Parent parent) {
      parent.getChildrenUnmodifiable().stream()
          .sorted(Comparator.comparingDouble(child -> -child.getViewOrder()))
          .forEach(child -> collect(child, clipped));
    }
  }

  private static boolean isCode(TextFlow flow) {
    return flow.getStyleClass().contains("paragraph-text");
  }

  private static boolean isOpaque(Node node) {
    return node instanceof Region region
        && region.getBackground() != null
        && region.getBackground().getFills().stream().anyMatch(fill -> fill.getFill().isOpaque());
  }

  /** A mark stands for each stretch of a text that can't be read. */
  List<String> read() {
    var covers = new ArrayList<Bounds>();
    var texts = new ArrayList<String>();
    for (var painted : backToFront.reversed()) {
      var node = painted.node();
      var bounds = node.localToScreen(node.getLayoutBounds());
      if (node instanceof Text text && !(node instanceof FontIcon) && !text.getText().isEmpty()) {
        var over = covers.stream().filter(bounds::intersects).toList();

        texts.add(
            isClear(bounds, painted.viewport(), over)
                ? text.getText()
                : readablePart(text, painted.viewport(), over));
      } else if (node instanceof Region) {
        covers.add(intersection(painted.viewport(), bounds));
      }
    }
    texts.removeIf(HIDDEN::equals);
    return texts.reversed();
  }

  private static String readablePart(Text text, Bounds viewport, List<Bounds> covers) {
    if (!viewport.intersects(text.localToScreen(text.getLayoutBounds()))) {
      return HIDDEN;
    }
    var readable = new StringBuilder();
    for (int i = 0; i < text.getText().length(); i++) {
      var glyph = new javafx.scene.shape.Path(text.rangeShape(i, i + 1));
      glyph.setStroke(null);
      glyph.setFill(javafx.scene.paint.Color.BLACK);
      char letter = text.getText().charAt(i);
      if (Character.isWhitespace(letter)
          || isClear(text.localToScreen(glyph.getLayoutBounds()), viewport, covers)) {
        readable.append(letter);
      } else {
        readable.append(HIDDEN);
      }
    }
    return readable.toString().replaceAll(HIDDEN + "[\\s" + HIDDEN + "]*" + HIDDEN, HIDDEN);
  }

  private static boolean isClear(Bounds text, Bounds viewport, List<Bounds> covers) {
    var shown = intersection(text, viewport);
    return shown.getWidth() > Math.max(0, text.getWidth() - TOLERANCE)
        && shown.getHeight() > Math.max(0, text.getHeight() - TOLERANCE)
        && covers.stream()
            .map(cover -> intersection(text, cover))
            .noneMatch(
                part ->
                    part.getWidth() > Math.min(TOLERANCE, text.getWidth() / 2)
                        && part.getHeight() > TOLERANCE);
  }

  private static Bounds intersection(Bounds one, Bounds other) {
    double left = Math.max(one.getMinX(), other.getMinX());
    double top = Math.max(one.getMinY(), other.getMinY());
    return new BoundingBox(
        left,
        top,
        Math.max(0, Math.min(one.getMaxX(), other.getMaxX()) - left),
        Math.max(0, Math.min(one.getMaxY(), other.getMaxY()) - top));
  }
}
