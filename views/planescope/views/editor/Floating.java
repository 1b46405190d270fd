package planescope.views.editor;

import javafx.geometry.Bounds;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** Places a card over the editor beside some text: below it if there is room, else above. */
final class Floating {
  private Floating() {}

  static void place(Region card, Pane layer, Bounds onScreen) {
    var anchor = layer.screenToLocal(onScreen);
    card.applyCss();
    double width = Math.min(card.prefWidth(-1), layer.getWidth());
    double below = layer.getHeight() - anchor.getMaxY();
    double wanted = card.prefHeight(width);
    boolean goesBelow = wanted <= below || below >= anchor.getMinY();
    double height = Math.min(wanted, goesBelow ? below : anchor.getMinY());
    card.setManaged(false);
    card.resizeRelocate(
        Math.clamp(anchor.getMinX() - 8, 0, layer.getWidth() - width),
        goesBelow ? anchor.getMaxY() : anchor.getMinY() - height,
        width,
        height);
    card.layout();
    card.setVisible(true);
  }
}
