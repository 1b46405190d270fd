package planescope.edit.assist;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import planescope.model.Annotations;
import planescope.model.FieldPath;
import planescope.yaml.LineShape;

/**
 * The lines below a key, which an editor can hide. Lines count from 0.
 *
 * @param identity stays the same while other text changes
 */
public record Foldable(int line, int lastLine, Object identity, boolean startsFolded) {
  /** The editor lays out every hidden line that lies between two that it shows. */
  private static final int MAX_LINES = 1000;

  private record Open(int line, LineShape shape, FieldPath path, int document) {
    /** A list may stand at the same column as its key. */
    boolean holds(LineShape other) {
      return other.indent() > shape.indent()
          || (other.indent() == shape.indent()
              && shape.dashes().isEmpty()
              && !other.dashes().isEmpty());
    }
  }

  /** By their first lines. */
  public static NavigableMap<Integer, Foldable> in(String text) {
    var paths = new HashMap<Integer, FieldPath>();
    new Outline(text, -1).entries().forEach(entry -> paths.put(entry.line(), entry.path()));
    var found = new TreeMap<Integer, Foldable>();
    var open = new ArrayDeque<Open>();
    var lines = (text + "\n---").split("\n", -1);
    int document = 0;
    int last = 0;
    for (int i = 0; i < lines.length; i++) {
      var shape = LineShape.of(lines[i]);
      if (lines[i].isBlank() || lines[i].startsWith("#", shape.indent())) {
        continue;
      }
      while (!open.isEmpty() && !open.getFirst().holds(shape)) {
        var block = open.removeFirst();
        if (last > block.line() && last - block.line() <= MAX_LINES) {
          found.put(
              block.line(),
              new Foldable(
                  block.line(),
                  last,
                  List.of(block.document(), block.path()),
                  isMachineMade(block.path())));
        }
      }
      document += lines[i].startsWith("---") ? 1 : 0;
      var path = paths.get(i);
      if (path != null) {
        open.addFirst(
            new Open(i, shape, shape.dashes().isEmpty() ? path : path.parent(), document));
      }
      last = i;
    }
    return found;
  }

  private static boolean isMachineMade(FieldPath path) {
    var names = path.names();
    return names.equals(List.of("status"))
        || names.equals(List.of("metadata", "managedFields"))
        || (names.size() == 3
            && names.get(1).equals("annotations")
            && Annotations.isMachineMade(names.getLast()));
  }

  public boolean hides(int other) {
    return other > line && other <= lastLine;
  }
}
