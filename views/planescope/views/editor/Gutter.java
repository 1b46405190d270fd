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
import org.kordamp.ikonli.feather.Feather;
import planescope.edit.Marker;
import planescope.model.Problem;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/** Line numbers, and a mark beside each line that has a problem or an immutable field. */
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

  private Map<Integer, String> locks = Map.of();

  void mark(List<Marker> markers, Map<Integer, String> lockedLines) {
    var before = problems;
    var lockedBefore = locks;
    locks = lockedLines;
    problems =
        markers.stream()
            .collect(
                Collectors.toMap(
                    marker -> marker.position().line() - 1,
                    Marker::problem,
                    (one, other) -> one.isError() ? one : other));
    Stream.of(before, problems, lockedBefore, locks)
        .flatMap(marks -> marks.keySet().stream())
        .distinct()
        .filter(line -> line < area.getParagraphs().size())
        .filter(
            line ->
                !Objects.equals(before.get(line), problems.get(line))
                    || !Objects.equals(lockedBefore.get(line), locks.get(line)))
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
    } else if (locks.containsKey(line)) {
      mark.setGraphic(Tone.NEUTRAL.icon(Feather.LOCK));
      Controls.name(mark, locks.get(line));
    }
    return Controls.row("gutter", mark, number);
  }
}
