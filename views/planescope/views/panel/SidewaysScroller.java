package planescope.views.panel;

import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/**
 * Takes the width that it is given. Content that needs more can be scrolled sideways, and is never
 * cut off.
 */
final class SidewaysScroller extends Region {
  private final Region content;
  private final ScrollBar bar = new ScrollBar();
  private final Rectangle clip = new Rectangle();

  SidewaysScroller(Region content) {
    this.content = content;
    getStyleClass().add("sideways");
    getChildren().addAll(content, bar);
    setClip(clip);
    bar.valueProperty().addListener((_, _, _) -> requestLayout());
    setOnScroll(
        scroll -> bar.setValue(Math.clamp(bar.getValue() - scroll.getDeltaX(), 0, bar.getMax())));
    sceneProperty()
        .flatMap(Scene::focusOwnerProperty)
        .subscribe(
            owner -> {
              if (owner != null && bar.isVisible() && content.isFocusWithin()) {
                var bounds = content.sceneToLocal(owner.localToScene(owner.getLayoutBounds()));
                bar.setValue(
                    Math.clamp(
                        Math.min(
                            bounds.getMinX(),
                            Math.max(bar.getValue(), bounds.getMaxX() - getWidth())),
                        0,
                        bar.getMax()));
              }
            });
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  private double widthOfContent(double room) {
    return Math.max(room, Math.ceil(content.minWidth(-1)));
  }

  @Override
  protected double computeMinWidth(double height) {
    return 0;
  }

  @Override
  protected double computePrefWidth(double height) {
    return 0;
  }

  @Override
  protected double computeMinHeight(double width) {
    return computePrefHeight(width);
  }

  @Override
  protected double computePrefHeight(double width) {
    double room = width < 0 ? getWidth() : width;
    return content.prefHeight(widthOfContent(room))
        + (widthOfContent(room) > room ? bar.prefHeight(-1) + 4 : 0);
  }

  @Override
  protected void layoutChildren() {
    double width = widthOfContent(getWidth());
    bar.setVisible(width > getWidth());
    bar.setMax(width - getWidth());
    bar.setVisibleAmount(bar.getMax() * getWidth() / Math.max(1, width));
    bar.setUnitIncrement(40);
    bar.resizeRelocate(0, getHeight() - bar.prefHeight(-1), getWidth(), bar.prefHeight(-1));
    content.resizeRelocate(
        -Math.floor(Math.min(bar.getValue(), bar.getMax())), 0, width, content.prefHeight(width));
    clip.setWidth(getWidth());
    clip.setHeight(getHeight());
  }
}
