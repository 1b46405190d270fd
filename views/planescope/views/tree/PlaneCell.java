package planescope.views.tree;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.model.Health;
import planescope.overview.Survey;
import planescope.overview.Tally;
import planescope.plane.PlaneException;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.FailureAdvice;
import planescope.views.common.Icons;
import planescope.views.common.Tone;

/**
 * One line of the tree. A plane that is not well says so in a word, and counts the problems in it
 * and below it.
 */
final class PlaneCell extends TreeCell<TreeNode> {
  private final ObservableValue<Survey> survey;
  private Object surveyed = "";

  /** Held here, since the survey refers to it only weakly. */
  private final InvalidationListener onSurvey = _ -> redrawIfChanged();

  PlaneCell(ObservableValue<Survey> survey) {
    this.survey = survey;
    survey.addListener(new WeakInvalidationListener(onSurvey));
    // The cell takes the tree's width, so long names are cut short instead of scrolling it.
    setPrefWidth(0);
  }

  @Override
  protected void updateItem(@Nullable TreeNode node, boolean empty) {
    super.updateItem(node, empty);
    draw(node);
  }

  private void redrawIfChanged() {
    if (!surveyed.equals(List.of(count(), fault()))) {
      draw(getItem());
    }
  }

  private Optional<Health> count() {
    var latest = survey.getValue();
    var item = getTreeItem();
    var counted =
        item == null
            ? List.<TreeItem<TreeNode>>of()
            : item.getValue() instanceof TreeNode.GroupNode ? item.getChildren() : List.of(item);
    var sum = Tally.NONE;
    for (var each : counted) {
      if (each.getValue() instanceof TreeNode.PlaneNode plane) {
        sum = sum.plus(latest.problemsFrom(plane.path()));
        // A group also counts what its planes' own badges say.
        var own =
            latest
                .healthOf(plane.path())
                .filter(health -> health.isProblem() && !each.equals(item));
        sum = sum.plus(own.map(health -> Tally.of(health.level())).orElse(Tally.NONE));
      }
    }
    return sum.badge();
  }

  /** The survey also follows a mount, which the tree's own list does not. */
  private Optional<Health> fault() {
    return getItem() instanceof TreeNode.PlaneNode plane
        ? survey.getValue().healthOf(plane.path()).filter(Health::isProblem)
        : Optional.empty();
  }

  private void draw(@Nullable TreeNode node) {
    surveyed = List.of(count(), fault());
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
      case TreeNode.PlaneNode(var path, var type, var listed, var why) -> {
        var health = listed.filter(Health::isProblem).or(this::fault).or(() -> listed);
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
    var count = count();
    count.ifPresent(
        badge -> {
          line.getChildren().addAll(Controls.spacer(), Tone.badge(badge));
          line.minWidthProperty().bind(line.maxWidthProperty());
        });
    line.maxWidthProperty().bind(widthProperty().subtract(line.layoutXProperty()).subtract(6));
    setGraphic(line);
    Controls.name(
        this,
        description + count.map(badge -> "\nProblems here and below: " + badge.word()).orElse(""));
  }
}
