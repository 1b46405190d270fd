package planescope.testing;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.controls.Notification;
import com.sun.javafx.scene.NodeHelper;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.text.Text;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Reads and scrolls the scene graph for {@link App}. Its methods run on the FX thread. */
final class Nodes {
  private Nodes() {}

  static Stream<Node> shown(Node node) {
    if (!node.isVisible()) {
      return Stream.empty();
    }
    return Stream.concat(
        Stream.of(node),
        node instanceof Parent parent
            ? parent.getChildrenUnmodifiable().stream().flatMap(Nodes::shown)
            : Stream.empty());
  }

  /** From back to front. */
  static List<Node> topLayers(Stage stage) {
    var root = stage.getScene().getRoot();
    // As a pulse does. applyCss would style every node again, which doubled the time of these
    // tests.
    NodeHelper.processCSS(root);
    root.layout();
    var layers = root.getChildrenUnmodifiable();
    var top = new ArrayList<>(layers.subList(layers.size() - 2, layers.size()));
    for (var window : Window.getWindows()) {
      if (window instanceof PopupWindow && !(window instanceof Tooltip)) {
        top.add(window.getScene().getRoot());
      }
    }
    return top;
  }

  static String textOf(Node node) {
    var text =
        switch (node) {
          case Labeled labeled -> labeled.getText();
          case TextArea area -> area.getText();
          case Notification toast -> toast.getMessage();
          case Text line when line.getStyleClass().contains("diff-text") -> line.getText();
          default -> "";
        };
    return requireNonNullElse(text, "");
  }

  static void scrollIntoView(Node node) {
    if (node instanceof TextArea area) {
      area.setScrollTop(Double.MAX_VALUE);
    }
    for (var above = node.getParent(); above != null; above = above.getParent()) {
      if (above instanceof ScrollPane pane) {
        var content = pane.getContent();
        var target = content.sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double room = pane.getViewportBounds().getHeight();
        double range = Math.max(1, content.getLayoutBounds().getHeight() - room);
        pane.setVvalue(Math.clamp((target.getCenterY() - room / 2) / range, 0, 1));
      }
    }
  }

  /**
   * Scrolls to a node that lies outside a pane's viewport, as a person would before clicking it.
   */
  static void reveal(Node node) {
    var bounds = node.localToScene(node.getLayoutBounds());
    for (var above = node.getParent(); above != null; above = above.getParent()) {
      if (above instanceof ScrollPane pane
          && !pane.localToScene(pane.getLayoutBounds())
              .contains(bounds.getCenterX(), bounds.getCenterY())) {
        scrollIntoView(node);
      }
    }
  }

  private static void readNames(TableView<?> table, Map<Integer, String> names) {
    NodeHelper.processCSS(table);
    table.layout();
    for (var node : shown(table).toList()) {
      if (node instanceof TableCell<?, ?> cell
          && cell.getStyleClass().contains("name-cell")
          && !textOf(cell).isEmpty()) {
        names.put(cell.getIndex(), cell.getText());
      }
    }
  }

  static List<String> namesIn(TableView<?> table) {
    var names = new TreeMap<Integer, String>();
    readNames(table, names);
    if (names.size() < table.getItems().size()) {
      var flow = (VirtualFlow<?>) table.lookup(".virtual-flow");
      double position = flow.getPosition();
      for (int row = 0; row < table.getItems().size(); row++) {
        if (!names.containsKey(row)) {
          table.scrollTo(row);
          readNames(table, names);
        }
      }
      flow.setPosition(position);
    }
    return List.copyOf(names.values());
  }
}
