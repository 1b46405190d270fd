package planescope.views.common;

import javafx.scene.layout.Pane;
import javafx.scene.shape.CubicCurve;
import javafx.scene.shape.Rectangle;

/** Shapes the curves that join things from left to right. */
public final class Curves {
  private Curves() {}

  /** The strip between two lists in one row. Each row draws its own slice of the curves. */
  public static Pane gutter(double width, double height) {
    var gutter = new Pane();
    gutter.setMinSize(width, height);
    gutter.setMaxSize(width, height);
    gutter.setClip(new Rectangle(width, height));
    return gutter;
  }

  /** Draws the curve from one row to another, as the gutter of {@code row} shows it. */
  public static CubicCurve slice(Pane gutter, int row, int from, int to, Tone tone) {
    var curve = new CubicCurve();
    curve.setManaged(false);
    curve.getStyleClass().add("map-curve");
    tone.applyTo(curve);
    double height = gutter.getMinHeight();
    stretch(curve, 0, (from - row + 0.5) * height, gutter.getMinWidth(), (to - row + 0.5) * height);
    gutter.getChildren().add(curve);
    return curve;
  }

  /** The curve leaves and arrives level. */
  public static void stretch(
      CubicCurve curve, double startX, double startY, double endX, double endY) {
    double middle = (startX + endX) / 2;
    curve.setStartX(startX);
    curve.setStartY(startY);
    curve.setControlX1(middle);
    curve.setControlY1(startY);
    curve.setControlX2(middle);
    curve.setControlY2(endY);
    curve.setEndX(endX);
    curve.setEndY(endY);
  }
}
