package planescope.views.common;

import javafx.scene.shape.CubicCurve;

/** Shapes the curves that join things from left to right. */
public final class Curves {
  private Curves() {}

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
