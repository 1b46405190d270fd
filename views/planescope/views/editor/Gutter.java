package planescope.views.editor;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import org.fxmisc.richtext.CodeArea;
import planescope.edit.Marker;
import planescope.model.Problem;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/** Line numbers, and a mark beside each line that has a problem. */
final class Gutter implements IntFunction<Node> {
  private static final double DIGIT_WIDTH = 7.3;

  private final CodeArea area;
  private final IntegerProperty digits = new SimpleIntegerProperty(3);
  private Map<Integer, Problem> problems = Map.of();

  Gutter(CodeArea area) {
    this.area = area;
    area.multiPlainChanges()
        .subscribe(
            _ -> digits.set(Math.max(3, Integer.toString(area.getParagraphs().size()).length())));
  }

  void mark(List<Marker> markers) {
    var before = problems;
    problems =
        markers.stream()
            .collect(
                Collectors.toMap(
                    marker -> marker.position().line() - 1,
                    Marker::problem,
                    (one, other) -> one.isError() ? one : other));
    Stream.concat(before.keySet().stream(), problems.keySet().stream())
        .filter(
            line ->
                line < area.getParagraphs().size()
                    && !Objects.equals(before.get(line), problems.get(line)))
        .forEach(area::recreateParagraphGraphic);
  }

  @Override
  public Node apply(int line) {
    var number = Controls.label(Integer.toString(line + 1), "line-number");
    number.minWidthProperty().bind(digits.multiply(DIGIT_WIDTH));
    var mark = Controls.label("", "line-mark");
    var problem = problems.get(line);
    if (problem != null) {
      mark.setGraphic(Tone.of(problem.severity()).icon());
      Controls.name(mark, problem.message());
    }
    return Controls.row("gutter", mark, number);
  }
}
