package planescope.views.editor;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import javafx.scene.Node;
import planescope.edit.Marker;
import planescope.edit.assist.LineChange;
import planescope.model.FieldManagers;
import planescope.model.Problem;

/**
 * Beside each line: who manages its field, a mark for a problem or a lock, its number, whether it
 * has changed, and its fold. News goes to the lines that are drawn; asking the area to redraw a
 * line would build it even off screen.
 */
final class Gutter implements IntFunction<Node> {
  private final YamlArea area;
  private final Folding folding;
  private final Set<GutterLine> drawn = new HashSet<>();
  private Map<Integer, Problem> problems = Map.of();
  private Map<Integer, String> locks = Map.of();
  private NavigableMap<Integer, List<FieldManagers.Manager>> owners = new TreeMap<>();
  private Map<Integer, LineChange> changes = Map.of();
  private int digits = 3;
  private boolean hasOwners;
  private boolean isRoomy = true;

  Gutter(YamlArea area, Folding folding) {
    this.area = area;
    this.folding = folding;
    folding.setOnChange(this::update);
    area.estimatedScrollXProperty().addListener((_, _, _) -> drawn.forEach(GutterLine::drawGuides));
    area.multiPlainChanges()
        .subscribe(
            _ -> {
              int needed = Math.max(3, Integer.toString(area.getParagraphs().size()).length());
              if (needed != digits) {
                digits = needed;
                update();
              }
            });
  }

  void showOwners(NavigableMap<Integer, List<FieldManagers.Manager>> byLine) {
    owners = byLine;
    // The column stays once it is there, or the text would jump whenever it does not parse.
    hasOwners |= !owners.isEmpty();
    update();
  }

  void showChanges(Map<Integer, LineChange> byLine) {
    changes = byLine;
    update();
  }

  /** In a narrow window, the text needs the managers' room. */
  void setRoomy(boolean roomy) {
    isRoomy = roomy;
    update();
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
    update();
  }

  @Override
  public Node apply(int index) {
    var line =
        new GutterLine(
            index, area, stateOf(index), () -> folding.at(index).ifPresent(folding::toggle));
    line.sceneProperty()
        .addListener(
            (_, _, scene) -> {
              if (scene == null) {
                drawn.remove(line);
              } else {
                drawn.add(line);
                update(line);
              }
            });
    return line;
  }

  private void update() {
    drawn.forEach(this::update);
  }

  private void update(GutterLine line) {
    line.setVisible(line.index() >= area.getParagraphs().size() || !area.isHidden(line.index()));
    line.show(stateOf(line.index()));
  }

  private GutterLine.State stateOf(int index) {
    var managers = owners.getOrDefault(index, List.of());
    var above = owners.lowerEntry(index);
    return new GutterLine.State(
        new GutterLine.Columns(hasOwners && isRoomy, digits),
        above != null && names(above.getValue()).equals(names(managers)) ? "·" : names(managers),
        managers,
        Optional.ofNullable(problems.get(index)),
        locks.getOrDefault(index, ""),
        Optional.ofNullable(changes.get(index)),
        folding
            .at(index)
            .map(block -> folding.isFolded(block) ? block.lastLine() - block.line() : 0));
  }

  private static String names(List<FieldManagers.Manager> managers) {
    return managers.stream().map(FieldManagers.Manager::name).distinct().collect(joining(", "));
  }
}
