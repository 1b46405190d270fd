package planescope.views.common;

import javafx.scene.layout.Region;

/**
 * Keeps a node that changes with every key from making all its ancestors measure themselves again.
 */
public final class LayoutBoundary extends Region {
  private final Region content;

  /** The content gets the size of this, and has no say in it. */
  public LayoutBoundary(Region content) {
    this.content = content;
    content.setManaged(false);
    getChildren().add(content);
  }

  @Override
  protected void layoutChildren() {
    content.resizeRelocate(0, 0, getWidth(), getHeight());
  }
}
