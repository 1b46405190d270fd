package planescope.edit;

import java.util.Comparator;
import java.util.List;
import planescope.yaml.Span;

/** Replaces one stretch of an editor's text, so that comments and layout elsewhere stay. */
public record TextEdit(Span span, String replacement) {
  /** Edits that touch only the lines that differ, so that a caret on another line stays put. */
  public static List<TextEdit> between(String before, String after) {
    if (before.isEmpty() && !after.isEmpty()) {
      // The diff would take the square of the number of lines to find this.
      return List.of(new TextEdit(new Span(0, 0), after));
    }
    var old = List.of(before.split("(?<=\n)", -1));
    var starts = new int[old.size() + 1];
    for (int i = 0; i < old.size(); i++) {
      starts[i + 1] = starts[i] + old.get(i).length();
    }
    return LineDiff.hunks(old, List.of(after.split("(?<=\n)", -1))).stream()
        .map(
            hunk ->
                new TextEdit(
                    new Span(starts[hunk.from()], starts[hunk.to()]),
                    String.join("", hunk.added())))
        .toList();
  }

  /** The edits must not overlap. */
  public static String applyAll(String text, List<TextEdit> edits) {
    var result = new StringBuilder(text);
    edits.stream()
        .sorted(Comparator.comparingInt(edit -> -edit.span().start()))
        .forEach(
            edit -> result.replace(edit.span().start(), edit.span().end(), edit.replacement()));
    return result.toString();
  }

  /** Where an offset is after the edits, so that a caret stays with its text. */
  public static int follow(int offset, List<TextEdit> edits) {
    int moved = offset;
    for (var edit : edits) {
      int start = edit.span().start();
      int end = edit.span().end();
      var added = edit.replacement();
      // Whole lines that are put in at the caret go above it, and the rest of a line behind it.
      if (end < offset || (end == offset && (start < end || added.endsWith("\n")))) {
        moved += added.length() - (end - start);
      } else if (start < offset) {
        int room = added.length() - (added.endsWith("\n") ? 1 : 0);
        moved -= Math.max(0, offset - start - room);
      }
    }
    return moved;
  }
}
