package planescope.files;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import planescope.edit.LineDiff;

/** An editor knows one line end, and a file may have three. */
final class LineEnds {
  private static final Pattern END = Pattern.compile("\r\n|\r|\n");

  private LineEnds() {}

  static String asInEditor(String stored) {
    return stored.replace("\r\n", "\n").replace('\r', '\n');
  }

  /**
   * Each line of {@code edited} gets the end that it has in {@code stored}. A new line ends as the
   * one that it replaces or follows.
   */
  static String restored(String edited, String stored) {
    var ends = END.matcher(stored).results().map(MatchResult::group).toList();
    var usual = ends.isEmpty() ? "\n" : ends.getFirst();
    if (ends.stream().allMatch(usual::equals)) {
      return edited.replace("\n", usual);
    }
    var lines = List.of(edited.split("\n", -1));
    var origins = new ArrayList<Integer>();
    int next = 0;
    for (var hunk : LineDiff.hunks(List.of(END.split(stored, -1)), lines)) {
      IntStream.range(next, hunk.from()).forEach(origins::add);
      IntStream.range(0, hunk.added().size())
          .forEach(i -> origins.add(Math.min(hunk.from() + i, hunk.to() - 1)));
      next = hunk.to();
    }
    IntStream.rangeClosed(next, ends.size()).forEach(origins::add);
    var text = new StringBuilder();
    for (int i = 0; i < lines.size() - 1; i++) {
      var end = ends.get(Math.clamp(origins.get(i), 0, ends.size() - 1));
      text.append(lines.get(i));
      // After a lone carriage return, a line feed would be read as part of that line's end.
      text.append(
          end.equals("\n") && !text.isEmpty() && text.charAt(text.length() - 1) == '\r'
              ? "\r"
              : end);
    }
    return text.append(lines.getLast()).toString();
  }
}
