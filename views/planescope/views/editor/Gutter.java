package planescope.views.editor;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.edit.Marker;
import planescope.edit.assist.LineChange;
import planescope.model.FieldManagers;
import planescope.model.Problem;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/**
 * Beside each line: who manages its field, a mark for a problem or a lock, its number, whether it
 * has changed, and its fold. News goes to the lines that are drawn; asking the area to redraw a
 * line would build it even off screen.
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

  private Map<Integer, LineChange> changes = Map.of();
  private final YamlArea area;
  private final Folding folding;

  Gutter(YamlArea area, Folding folding) {
    this.area = area;
    this.folding = folding;
    folding.setOnChange(() -> drawn.forEach(Line::update));
    area.estimatedScrollXProperty().addListener((_, _, _) -> drawn.forEach(Line::drawGuides));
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

  void showChanges(Map<Integer, LineChange> byLine) {
    changes = byLine;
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
    private final Label change = explained("line-change");
    private final Label fold = Controls.label("", "line-fold");
    private final LineGuides guides = new LineGuides();
    private Object marked = "";

    Line(int index) {
      this.index = index;
      var number = Controls.label(Integer.toString(index + 1), "line-number");
      number.minWidthProperty().bind(digits.multiply(DIGIT_WIDTH));
      owner.visibleProperty().bind(showsOwners);
      owner.managedProperty().bind(showsOwners);
      getStyleClass().addAll("row", "gutter");
      getChildren().addAll(owner, mark, number, change, fold, guides);
      fold.setOnMousePressed(
          press -> {
            press.consume();
            toggleFold();
          });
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

    private void toggleFold() {
      folding.at(index).ifPresent(folding::toggle);
    }

    @Override
    protected void layoutChildren() {
      super.layoutChildren();
      drawGuides();
    }

    void drawGuides() {
      if (index < area.getParagraphs().size() && isVisible()) {
        guides.relocate(getWidth(), 0);
        guides.draw(area.getText(index), area.charWidth(), area.getEstimatedScrollX(), getHeight());
      }
    }

    private void updateFold() {
      var block = folding.at(index);
      int hidden =
          block.filter(folding::isFolded).map(own -> own.lastLine() - own.line()).orElse(0);
      var name = block.isEmpty() ? null : (hidden > 0 ? "Unfold" : "Fold") + " line " + (index + 1);
      if (!Objects.equals(name, fold.getAccessibleText())) {
        fold.setAccessibleText(name);
        fold.setGraphic(
            name == null
                ? null
                : new FontIcon(hidden > 0 ? Feather.CHEVRON_RIGHT : Feather.CHEVRON_DOWN));
        fold.pseudoClassStateChanged(PseudoClass.getPseudoClass("folded"), hidden > 0);
      }
      guides.showFold(hidden, this::toggleFold);
      requestLayout();
    }

    void update() {
      setVisible(index >= area.getParagraphs().size() || !area.isHidden(index));
      updateFold();
      var changed = changes.get(index);
      for (var each : LineChange.values()) {
        change.pseudoClassStateChanged(
            PseudoClass.getPseudoClass(each.name().toLowerCase(Locale.ROOT)), each == changed);
      }
      change.setAccessibleText(
          changed == null
              ? null
              : switch (changed) {
                case ADDED -> "This line is new.";
                case CHANGED -> "This line has changed.";
                case REMOVED -> "Lines were removed here.";
              });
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
