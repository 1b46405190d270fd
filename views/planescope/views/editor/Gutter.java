package planescope.views.editor;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import planescope.edit.Marker;
import planescope.model.Ownership;
import planescope.model.Problem;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/** Beside each line: who manages its field, a mark for a problem or a lock, and its number. */
final class Gutter implements IntFunction<Node> {
  private static final double DIGIT_WIDTH = 7.3;

  private record Owner(String label, String detail) {}

  private final YamlArea area;
  private final IntegerProperty digits = new SimpleIntegerProperty(3);
  private final BooleanProperty hasOwners = new SimpleBooleanProperty();
  private Map<Integer, Problem> problems = Map.of();
  private Map<Integer, String> locks = Map.of();
  private Map<Integer, Owner> owners = Map.of();

  Gutter(YamlArea area) {
    this.area = area;
    area.multiPlainChanges()
        .subscribe(
            _ -> digits.set(Math.max(3, Integer.toString(area.getParagraphs().size()).length())));
  }

  void showOwners(Map<Integer, List<Ownership.Manager>> byLine) {
    var before = owners;
    owners = new HashMap<>();
    var above = "";
    for (var line : new TreeMap<>(byLine).entrySet()) {
      var names =
          line.getValue().stream().map(Ownership.Manager::name).distinct().collect(joining(", "));
      var detail =
          line.getValue().stream()
              .map(manager -> "Managed by " + manager.name() + ": " + manager.activity())
              .collect(joining("\n"));
      owners.put(line.getKey(), new Owner(names.equals(above) ? "·" : names, detail));
      above = names;
    }
    // The column stays once it is there, or the text would jump whenever it does not parse.
    hasOwners.set(hasOwners.get() || !owners.isEmpty());
    Stream.concat(before.keySet().stream(), owners.keySet().stream())
        .distinct()
        .filter(
            line ->
                line < area.getParagraphs().size()
                    && !Objects.equals(before.get(line), owners.get(line)))
        .forEach(area::recreateParagraphGraphic);
  }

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
    var owner = Controls.label("", "line-owner");
    owner.visibleProperty().bind(hasOwners);
    owner.managedProperty().bind(hasOwners);
    if (owners.get(line) instanceof Owner(var label, var detail)) {
      owner.setText(label);
      Controls.name(owner, detail);
    }
    return Controls.row("gutter", owner, mark, number);
  }
}
