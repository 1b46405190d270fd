package planescope.views.common;

import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;

/** As high as its content is at its width, up to a limit. Beyond that it scrolls. */
final class FittedScroller extends ScrollPane {
  private final Region content;
  private final double limit;

  FittedScroller(Region content, double limit) {
    super(content);
    this.content = content;
    this.limit = limit;
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setMinHeight(USE_PREF_SIZE);
    // A scroll pane's viewport keeps its content's requests for layout to itself.
    content.needsLayoutProperty().addListener((_, _, needs) -> Platform.runLater(this::refit));
  }

  private double lastHeight;

  private void refit() {
    double wanted = computePrefHeight(getWidth());
    if (wanted != lastHeight) {
      lastHeight = wanted;
      requestLayout();
    }
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    var insets = getInsets();
    double inner = width <= 0 ? -1 : width - insets.getLeft() - insets.getRight();
    return Math.min(
        limit, Math.ceil(content.prefHeight(inner) + insets.getTop() + insets.getBottom()));
  }
}
