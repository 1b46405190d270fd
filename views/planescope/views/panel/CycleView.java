package planescope.views.panel;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.VLineTo;
import planescope.panel.Block;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/** Stages in a row, with a way back from the last to the first. The current one is a badge. */
final class CycleView extends Pane {
  private static final double ROW = 24;
  private static final double GAP = 44;
  private static final double DROP = 13;

  private final List<Label> stages;
  private final Path line = new Path();
  private final List<Polygon> arrows = new ArrayList<>();

  CycleView(Block.Cycle cycle) {
    this.stages =
        cycle.stages().stream()
            .map(
                word ->
                    word.equals(cycle.current().word())
                        ? Tone.badge(cycle.current())
                        : Controls.label(word, "muted", "cycle-stage"))
            .toList();
    getStyleClass().add("cycle");
    setAccessibleText(cycle.text());
    line.getStyleClass().add("diagram-link");
    Tone.NEUTRAL.applyTo(line);
    for (var _ : stages) {
      var arrow = new Polygon(-4, -4, 3, 0, -4, 4);
      arrow.getStyleClass().add("diagram-arrow");
      Tone.NEUTRAL.applyTo(arrow);
      arrows.add(arrow);
    }
    arrows.getFirst().setRotate(-90);
    getChildren().add(line);
    getChildren().addAll(arrows);
    getChildren().addAll(stages);
    setMinSize(0, ROW + DROP + 2);
    setPrefSize(0, ROW + DROP + 2);
  }

  @Override
  protected void layoutChildren() {
    var steps = new ArrayList<PathElement>();
    double x = 0;
    for (int i = 0; i < stages.size(); i++) {
      double width = Math.ceil(stages.get(i).prefWidth(-1));
      stages.get(i).resizeRelocate(x, 0, width, ROW);
      arrows.get(i).setTranslateX(i == 0 ? width / 2 : x - 7);
      arrows.get(i).setTranslateY(i == 0 ? ROW + 5 : ROW / 2);
      if (i > 0) {
        steps.addAll(List.of(new MoveTo(x - GAP + 4, ROW / 2), new HLineTo(x - 8)));
      }
      x += width + GAP;
    }
    double last = x - GAP - stages.getLast().getWidth() / 2;
    double first = stages.getFirst().getWidth() / 2;
    steps.addAll(
        List.of(
            new MoveTo(last, ROW + 3),
            new VLineTo(ROW + DROP),
            new HLineTo(first),
            new VLineTo(ROW + 6)));
    line.getElements().setAll(steps);
  }
}
