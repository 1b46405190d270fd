package planescope.views.editor;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.edit.Marker;
import planescope.model.FieldManagers;
import planescope.model.Problem;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/**
 * Beside each line: who manages its field, a mark for a problem or a lock, and its number. News
 * goes to the lines that are drawn; asking the area to redraw a line would build it even off
 * screen.
 */
final class Gutter implements IntFunction<Node> {
  private static final double DIGIT_WIDTH = 7.3;

  private final IntegerProperty digits = new SimpleIntegerProperty(3);
  private final BooleanProperty hasOwners = new SimpleBooleanProperty();
  private final BooleanProperty isRoomy = new SimpleBooleanProperty(true);
  private final BooleanExpression showsOwners = hasOwners.and(isRoomy);
  private final Set<Line> drawn = new HashSet<>();
  private Map<Integer, Problem> problems = Map.of();
  private Map<Integer, String> locks = Map.of();
  private NavigableMap<Integer, List<FieldManagers.Manager>> owners = new TreeMap<>();

  Gutter(YamlArea area) {
    area.multiPlainChanges()
        .subscribe(
            _ -> digits.set(Math.max(3, Integer.toString(area.getParagraphs().size()).length())));
  }

  void showOwners(NavigableMap<Integer, List<FieldManagers.Manager>> byLine) {
    owners = byLine;
    // The column stays once it is there, or the text would jump whenever it does not parse.
    hasOwners.set(hasOwners.get() || !owners.isEmpty());
    drawn.forEach(Line::update);
  }

  /** In a narrow window, the text needs the managers' room. */
  void setRoomy(boolean roomy) {
    isRoomy.set(roomy);
  }

  void mark(List<Marker> markers, Map<Integer, String> lockedLines) {
    locks = lockedLines;
    problems =
        markers.stream()
            .collect(
                Collectors.toMap(
                    marker -> marker.position().line() - 1,
                    Marker::problem,
                    (one, other) -> one.isError() ? one : other));
    drawn.forEach(Line::update);
  }

  @Override
  public Node apply(int line) {
    return new Line(line);
  }

  private static String names(List<FieldManagers.Manager> managers) {
    return managers.stream().map(FieldManagers.Manager::name).distinct().collect(joining(", "));
  }

  private final class Line extends HBox {
    private final int index;
    private final Label owner = explained("line-owner");
    private final Label mark = explained("line-mark");
    private Object marked = "";

    Line(int index) {
      this.index = index;
      var number = Controls.label(Integer.toString(index + 1), "line-number");
      number.minWidthProperty().bind(digits.multiply(DIGIT_WIDTH));
      owner.visibleProperty().bind(showsOwners);
      owner.managedProperty().bind(showsOwners);
      getStyleClass().addAll("row", "gutter");
      getChildren().addAll(owner, mark, number);
      sceneProperty()
          .addListener(
              (_, _, scene) -> {
                if (scene == null) {
                  drawn.remove(this);
                } else {
                  drawn.add(this);
                  update();
                }
              });
    }

    /** A tooltip is costly to make, and a line is made anew for every key. */
    private static Label explained(String style) {
      var label = Controls.label("", style);
      label.setOnMouseEntered(
          _ ->
              label.setTooltip(
                  label.getAccessibleText() == null
                      ? null
                      : new Tooltip(label.getAccessibleText())));
      return label;
    }

    void update() {
      var problem = problems.get(index);
      var lock = locks.get(index);
      Object wanted = problem != null ? problem : requireNonNullElse(lock, "");
      if (!wanted.equals(marked)) {
        marked = wanted;
        mark.setGraphic(
            problem != null
                ? Tone.of(problem.severity()).icon()
                : lock != null ? Tone.NEUTRAL.icon(Feather.LOCK) : null);
        mark.setAccessibleText(problem != null ? problem.message() : lock);
      }
      var managers = owners.getOrDefault(index, List.of());
      var above = owners.lowerEntry(index);
      owner.setText(
          above != null && names(above.getValue()).equals(names(managers)) ? "·" : names(managers));
      owner.setAccessibleText(
          managers.isEmpty()
              ? null
              : managers.stream()
                  .map(
                      manager ->
                          "Managed by " + manager.name() + ": " + manager.activity(Instant.now()))
                  .collect(joining("\n")));
    }
  }
}
