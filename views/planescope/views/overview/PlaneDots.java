package planescope.views.overview;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import javafx.geometry.Orientation;
import javafx.scene.Cursor;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.VLineTo;
import planescope.model.Health;
import planescope.overview.PlaneMap;
import planescope.plane.PlanePath;
import planescope.support.Words;
import planescope.views.common.Tone;

/**
 * A square for each of many planes, the worst first. There is one node for each colour, however
 * many planes there are.
 */
final class PlaneDots extends Region {
  private final List<PlaneMap> planes;
  private final Map<Health.Level, Path> paths = new EnumMap<>(Health.Level.class);
  private final double step;
  private int columns = 1;

  /** The more planes the whole map has, the smaller the squares are. */
  PlaneDots(List<PlaneMap> dots, int planesInMap, Consumer<PlanePath> open) {
    this.planes =
        dots.stream()
            .sorted(Comparator.comparing((PlaneMap dot) -> dot.health().level()).reversed())
            .toList();
    this.step = planesInMap > 2000 ? 5 : planesInMap > 300 ? 7 : 11;
    var counts = new TreeMap<Health.Level, Integer>(Comparator.reverseOrder());
    planes.forEach(dot -> counts.merge(dot.health().level(), 1, Integer::sum));
    for (var level : counts.keySet()) {
      var path = new Path();
      path.getStyleClass().add("map-dots");
      path.setManaged(false);
      Tone.of(level).applyTo(path);
      paths.put(level, path);
    }
    getChildren().addAll(paths.values());
    setAccessibleText(
        Words.count(planes.size(), "more plane")
            + ", of which "
            + Words.number(planes.stream().filter(dot -> dot.health().isProblem()).count())
            + " need attention");
    setCursor(Cursor.HAND);
    var tip = new Tooltip();
    Tooltip.install(this, tip);
    setOnMouseMoved(
        move -> tip.setText(at(move).map(MapBoxes::describe).orElse(getAccessibleText())));
    setOnMouseClicked(click -> at(click).ifPresent(dot -> open.accept(dot.plane())));
  }

  private Optional<PlaneMap> at(MouseEvent mouse) {
    int column = (int) (mouse.getX() / step);
    int line = (int) (mouse.getY() / step);
    int index = line * columns + column;
    return column < columns && index >= 0 && index < planes.size()
        ? Optional.of(planes.get(index))
        : Optional.empty();
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  /** Three lines of squares are as high as a name. */
  @Override
  protected double computeMinWidth(double height) {
    return Math.ceil(planes.size() / 3.0) * step;
  }

  @Override
  protected double computePrefWidth(double height) {
    return computeMinWidth(height);
  }

  @Override
  protected double computePrefHeight(double width) {
    return Math.ceil(planes.size() / Math.max(1, Math.floor(width / step))) * step;
  }

  @Override
  protected void layoutChildren() {
    columns = (int) Math.max(1, getWidth() / step);
    var shapes = new EnumMap<Health.Level, List<PathElement>>(Health.Level.class);
    for (int i = 0; i < planes.size(); i++) {
      int line = i / columns;
      double x = i % columns * step;
      double y = line * step;
      double side = step - 2;
      shapes
          .computeIfAbsent(planes.get(i).health().level(), _ -> new ArrayList<>())
          .addAll(
              List.of(
                  new MoveTo(x, y),
                  new HLineTo(x + side),
                  new VLineTo(y + side),
                  new HLineTo(x),
                  new ClosePath()));
    }
    paths.forEach(
        (level, path) -> path.getElements().setAll(shapes.getOrDefault(level, List.of())));
  }
}
