package planescope.views.tree;

import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.TreeCell;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.model.Health;
import planescope.plane.PlaneException;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.FailureAdvice;
import planescope.views.common.Icons;
import planescope.views.common.Tone;

/** One line of the tree. A plane that is not well says so in a word. */
final class PlaneCell extends TreeCell<TreeNode> {
  PlaneCell() {
    // The cell takes the tree's width, so long names are cut short instead of scrolling it.
    setPrefWidth(0);
  }

  @Override
  protected void updateItem(@Nullable TreeNode node, boolean empty) {
    super.updateItem(node, empty);
    setText(null);
    setGraphic(null);
    setTooltip(null);
    switch (node) {
      case null -> setAccessibleText(null);
      case TreeNode.LoadingNode _ ->
          line(new FontIcon(Feather.LOADER), "Loading…", "Loading", Optional.empty());
      case TreeNode.GroupNode group ->
          line(
              new FontIcon(Feather.FOLDER),
              group.namespace(),
              "Group " + group.namespace(),
              Optional.empty());
      case TreeNode.FailureNode(var _, var cause) ->
          line(
              Tone.WARNING.icon(),
              cause.is(PlaneException.Reason.FORBIDDEN)
                  ? "No right to list below"
                  : FailureAdvice.of(cause).title(),
              cause.getMessage() + "\nClick to try again.",
              Optional.empty());
      case TreeNode.PlaneNode(var path, var type, var health, var why) -> {
        var role =
            path.last()
                .map(step -> step.role().name().toLowerCase(Locale.ROOT).replace('_', ' ') + " ")
                .orElse("");
        line(
            new FontIcon(Icons.of(path)),
            path.name(),
            role
                + path.join(" › ")
                + (type.isEmpty() ? "" : ", type " + type)
                + health.map(state -> ": " + state.word()).orElse("")
                + (why.isEmpty() ? "" : "\n" + Words.shorten(why, 300)),
            health.filter(state -> state.level() != Health.Level.GOOD));
        if (getGraphic() instanceof HBox line
            && line.getChildren().size() == 2
            && !type.isEmpty()) {
          var label = Controls.label(type, "muted", "plane-type");
          // The name keeps its room; the type takes what is left.
          label.setPrefWidth(0);
          label.setMinWidth(0);
          label.setMaxWidth(Double.MAX_VALUE);
          line.minWidthProperty().bind(line.maxWidthProperty());
          line.getChildren().add(Controls.grow(label));
        }
      }
    }
  }

  private void line(Node icon, String name, String description, Optional<Health> trouble) {
    var line = Controls.row("tree-line", icon, Controls.label(name, "plane-name"));
    trouble.ifPresent(health -> line.getChildren().add(Tone.badge(health)));
    line.maxWidthProperty().bind(widthProperty().subtract(line.layoutXProperty()).subtract(6));
    setGraphic(line);
    Controls.name(this, description);
  }
}
