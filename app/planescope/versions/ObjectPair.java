package planescope.versions;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import planescope.edit.ObjectText;
import planescope.edit.ServerOwned;
import planescope.edit.assist.Outline;
import planescope.model.Annotations;
import planescope.model.FieldPath;
import planescope.model.Resource;
import planescope.versions.map.SchemaMap;
import planescope.versions.map.Transform;
import tools.jackson.databind.JsonNode;

/** One object as text in two versions, with what became of each line. */
public record ObjectPair(List<Line> left, List<Line> right) {
  /** What became of a line's value. */
  public enum Mark {
    EQUAL,
    /** It only holds other lines, and the other side lacks it. */
    WRAPPER,
    MOVED,
    TRANSFORMED,
    LOST,
    ADDED
  }

  /**
   * One line of either side.
   *
   * @param parent the line that it stands under, or -1
   * @param counterpart its field's line on the other side, or -1
   */
  public record Line(String text, FieldPath path, Mark mark, int parent, int counterpart) {}

  /** An object's lines. {@code firsts} has the line that each path starts at. */
  private record Text(
      JsonNode json, List<String> lines, List<FieldPath> paths, Map<List<String>, Integer> firsts) {
    static Text of(Resource object) {
      var text = ObjectText.of(ServerOwned.strip(object), false);
      var lines = text.lines().toList();
      var starts = new TreeMap<Integer, FieldPath>(Map.of(-1, FieldPath.ROOT));
      new Outline(text, -1).entries().forEach(entry -> starts.put(entry.line(), entry.path()));
      var paths = new ArrayList<FieldPath>();
      var firsts = new HashMap<List<String>, Integer>();
      for (int line = 0; line < lines.size(); line++) {
        paths.add(requireNonNull(starts.floorEntry(line)).getValue());
        for (var path = paths.getLast(); !path.isRoot(); path = path.parent()) {
          firsts.putIfAbsent(path.names(), line);
        }
      }
      return new Text(object.json(), lines, paths, firsts);
    }

    int lineOf(FieldPath path) {
      return firsts.getOrDefault(path.names(), -1);
    }

    /** A list item starts on the line of its first field, which so has the list above it. */
    int parentOf(int line) {
      var path = paths.get(line);
      while (lineOf(path) == line) {
        path = path.parent();
      }
      return lineOf(path);
    }
  }

  /** With no other side to compare with. */
  public static ObjectPair alone(Resource object) {
    var lines =
        Text.of(object).lines().stream()
            .map(text -> new Line(text, FieldPath.ROOT, Mark.WRAPPER, -1, -1));
    return new ObjectPair(lines.toList(), List.of());
  }

  public static ObjectPair of(Resource before, Resource after, SchemaMap map) {
    return of(before, after, map, path -> map.translate(map.from(), path));
  }

  static ObjectPair of(
      Resource before,
      Resource after,
      SchemaMap map,
      Function<FieldPath, Optional<FieldPath>> destination) {
    var left = Text.of(before);
    var right = Text.of(after);
    var leftMarks = new Mark[left.lines().size()];
    var rightMarks = new Mark[right.lines().size()];
    var forward = new int[leftMarks.length];
    var backward = new int[rightMarks.length];
    Arrays.fill(forward, -1);
    Arrays.fill(backward, -1);
    for (int line = 0; line < leftMarks.length; line++) {
      var path = left.paths().get(line);
      // Strategy None leaves a value where it is, whatever the map says.
      var there = destination.apply(path).filter(own -> right.lineOf(own) >= 0);
      var place = there.orElse(path);
      boolean stays =
          there.isEmpty()
              && !path.in(left.json()).isObject()
              && path.in(left.json()).equals(path.in(right.json()));
      if (left.lineOf(path) == line && (there.isPresent() || stays)) {
        int twin = right.lineOf(place);
        forward[line] = twin;
        backward[twin] = line;
        leftMarks[line] =
            markOf(
                path,
                place,
                left,
                right,
                stays ? Transform.NONE : map.transformOf(map.fieldAt(path)));
        rightMarks[twin] = leftMarks[line];
      }
    }
    return new ObjectPair(
        lines(left, leftMarks, forward, Mark.LOST), lines(right, rightMarks, backward, Mark.ADDED));
  }

  private static Mark markOf(
      FieldPath path, FieldPath place, Text left, Text right, Transform transform) {
    var before = path.in(left.json());
    var after = place.in(right.json());
    if (isBookkeeping(path)) {
      return Mark.EQUAL;
    } else if (transform != Transform.NONE
        || before.getNodeType() != after.getNodeType()
        || (before.isValueNode() && !before.equals(after))) {
      return Mark.TRANSFORMED;
    }
    return path.names().equals(place.names()) ? Mark.EQUAL : Mark.MOVED;
  }

  private static boolean isBookkeeping(FieldPath path) {
    var names = path.names();
    return names.equals(List.of("apiVersion"))
        || (names.size() == 3
            && names.getFirst().equals("metadata")
            && Annotations.isMachineMade(names.getLast()));
  }

  /** Marks the lines that have no counterpart of their own, by what is above and below them. */
  private static List<Line> lines(
      Text text, @Nullable Mark[] marks, int[] counterparts, Mark alone) {
    var holdsSurvivor = new boolean[marks.length];
    for (int line = marks.length - 1; line >= 0; line--) {
      int parent = text.parentOf(line);
      if (parent >= 0
          && (marks[line] != null
              || holdsSurvivor[line]
              || isBookkeeping(text.paths().get(line)))) {
        holdsSurvivor[parent] = true;
      }
    }
    var lines = new ArrayList<Line>();
    for (int line = 0; line < marks.length; line++) {
      var path = text.paths().get(line);
      int parent = text.parentOf(line);
      var mark = marks[line];
      if (mark == null) {
        var above = parent < 0 ? Mark.WRAPPER : lines.get(parent).mark();
        boolean continues = text.lineOf(path) != line;
        if (continues || (above == Mark.TRANSFORMED && !holdsSurvivor[parent])) {
          mark = above;
        } else if (isBookkeeping(path)
            || (holdsSurvivor[line] && path.names().getFirst().equals("metadata"))) {
          mark = Mark.EQUAL;
        } else {
          mark = holdsSurvivor[line] && path.in(text.json()).isObject() ? Mark.WRAPPER : alone;
        }
      }
      lines.add(new Line(text.lines().get(line), path, mark, parent, counterparts[line]));
    }
    return lines;
  }
}
