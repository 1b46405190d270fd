package planescope.edit;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import java.util.ArrayList;
import java.util.List;
import planescope.model.Words;

/** Two texts compared line by line, with long unchanged stretches folded. */
public record LineDiff(List<Line> lines) {
  private static final int CONTEXT = 4;

  /** What happened to a line. A fold stands for several that stayed. */
  public enum Change {
    SAME,
    REMOVED,
    ADDED,
    FOLD
  }

  /** One line of the diff. */
  public record Line(Change change, String text) {}

  public static LineDiff of(String before, String after) {
    var old = before.lines().toList();
    var lines = new ArrayList<Line>();
    int next = 0;
    for (var hunk : hunks(old, after.lines().toList())) {
      addUnchanged(old.subList(next, hunk.from()), lines.isEmpty() ? 0 : CONTEXT, CONTEXT, lines);
      add(Change.REMOVED, old.subList(hunk.from(), hunk.to()), lines);
      add(Change.ADDED, hunk.added(), lines);
      next = hunk.to();
    }
    addUnchanged(old.subList(next, old.size()), CONTEXT, 0, lines);
    return new LineDiff(List.copyOf(lines));
  }

  /** The old lines from {@code from} up to {@code to} give way to {@code added}. */
  record Hunk(int from, int to, List<String> added) {}

  /** No two hunks touch, though the algorithm may report one replacement in several pieces. */
  static List<Hunk> hunks(List<String> before, List<String> after) {
    var hunks = new ArrayList<Hunk>();
    var deltas = DiffUtils.diff(before, after, new MyersDiffWithLinearSpace<String>()).getDeltas();
    int addedFrom = 0;
    for (var delta : deltas) {
      int from = delta.getSource().getPosition();
      int to = from + delta.getSource().size();
      if (!hunks.isEmpty() && hunks.getLast().to() == from) {
        from = hunks.removeLast().from();
      } else {
        addedFrom = delta.getTarget().getPosition();
      }
      hunks.add(
          new Hunk(
              from,
              to,
              after.subList(
                  addedFrom, delta.getTarget().getPosition() + delta.getTarget().size())));
    }
    return hunks;
  }

  private static void addUnchanged(List<String> stretch, int head, int tail, List<Line> into) {
    int folded = stretch.size() - head - tail;
    if (folded <= 2) {
      add(Change.SAME, stretch, into);
    } else {
      add(Change.SAME, stretch.subList(0, head), into);
      into.add(new Line(Change.FOLD, Words.count(folded, "unchanged line")));
      add(Change.SAME, stretch.subList(head + folded, stretch.size()), into);
    }
  }

  private static void add(Change change, List<String> texts, List<Line> into) {
    texts.forEach(text -> into.add(new Line(change, text)));
  }

  public long count(Change change) {
    return lines.stream().filter(line -> line.change() == change).count();
  }
}
