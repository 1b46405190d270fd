package planescope.testing;

import atlantafx.base.controls.ToggleLabel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.text.Text;
import org.kordamp.ikonli.javafx.FontIcon;

/** Finds the controls that a person could not read or reach. Use it on the FX thread. */
final class Clipping {
  private static final double TOLERANCE = 1.5;

  private Clipping() {}

  /** Each fault as a sentence. The cells of lists and tables scroll, and are left out. */
  static List<String> in(List<Node> nodes) {
    var faults = new ArrayList<String>();
    for (var node : nodes) {
      boolean isControl =
          node instanceof ButtonBase
              || node instanceof TextField
              || node instanceof ComboBox
              || node instanceof ToggleLabel;
      boolean isWord =
          Stream.of("heading", "caption", "badge", "modal-title", "panel-title", "fact-name")
              .anyMatch(node.getStyleClass()::contains);
      if ((!isControl && !isWord)
          || ancestors(node)
              .anyMatch(
                  above ->
                      above instanceof VirtualFlow
                          || above.getStyleClass().contains("tab-header-area"))) {
        continue;
      }
      if (!isInReach(node)) {
        faults.add(
            App.nameOf(node) + " is out of reach at " + node.localToScene(node.getLayoutBounds()));
      } else if (node instanceof Labeled labeled
          && !(node instanceof Hyperlink)
          && isShortened(labeled)) {
        faults.add(App.nameOf(node) + " is cut off");
      }
    }
    return faults;
  }

  private static Stream<Parent> ancestors(Node node) {
    return Stream.iterate(node.getParent(), Objects::nonNull, Node::getParent);
  }

  private static boolean isShortened(Labeled labeled) {
    return !labeled.getStyleClass().contains("side-link")
        && labeled.getChildrenUnmodifiable().stream()
            .anyMatch(
                child ->
                    child instanceof Text text
                        && !(child instanceof FontIcon)
                        && !text.getText().equals(labeled.getText())
                        && text.getText().contains("..."));
  }

  private static boolean isInReach(Node node) {
    var bounds = node.localToScene(node.getLayoutBounds());
    boolean scrollsDown = false;
    boolean scrollsSideways = false;
    for (var above : ancestors(node).toList()) {
      scrollsDown |= above instanceof ScrollPane || above.getParent() instanceof ScrollPane;
      scrollsSideways |= above.getStyleClass().contains("sideways");
      var room =
          above.getParent() == null
              ? new BoundingBox(0, 0, node.getScene().getWidth(), node.getScene().getHeight())
              : above.localToScene(above.getLayoutBounds());
      boolean fitsAcross =
          scrollsSideways
              || (bounds.getMinX() >= room.getMinX() - TOLERANCE
                  && bounds.getMaxX() <= room.getMaxX() + TOLERANCE);
      boolean fitsDown =
          scrollsDown
              || (bounds.getMinY() >= room.getMinY() - TOLERANCE
                  && bounds.getMaxY() <= room.getMaxY() + TOLERANCE);
      if ((above.getClip() != null || above.getParent() == null) && !(fitsAcross && fitsDown)) {
        return false;
      }
    }
    return true;
  }
}
