package planescope.edit.assist;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import planescope.edit.LineDiff;

/** How a line differs from the text that was stored. */
public enum LineChange {
  ADDED,
  CHANGED,
  /** Lines were removed above it, or at the very end. */
  REMOVED;

  /** By line, counting from 0. */
  public static Map<Integer, LineChange> between(String stored, String text) {
    var lines = List.of(text.split("\n", -1));
    var changes = new HashMap<Integer, LineChange>();
    for (var hunk : LineDiff.hunks(List.of(stored.split("\n", -1)), lines)) {
      if (hunk.added().isEmpty()) {
        changes.put(Math.min(hunk.addedFrom(), lines.size() - 1), REMOVED);
      }
      for (int i = 0; i < hunk.added().size(); i++) {
        changes.put(hunk.addedFrom() + i, hunk.from() + i < hunk.to() ? CHANGED : ADDED);
      }
    }
    return changes;
  }
}
