package planescope.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import planescope.support.Words;
import planescope.yaml.Span;

/** Two texts side by side, with long unchanged stretches folded. */
public record LineDiff(List<Row> rows) {
  private static final int CONTEXT = 3;

  /** What happened to a line. A fold stands for several that stayed; a gap fills a shorter side. */
  public enum Change {
    SAME,
    REMOVED,
    ADDED,
    FOLD,
    GAP
  }

  /**
   * One side of a row.
   *
   * @param byServer marks a change that the user did not type
   * @param words the parts that differ from the other side, where both sides are alike
   */
  public record Line(Change change, String text, boolean byServer, List<Span> words) {
    private static final Line GAP = new Line(Change.GAP, "", false);

    Line(Change change, String text, boolean byServer) {
      this(change, text, byServer, List.of());
    }

    private Line marking(List<Span> changed) {
      return new Line(change, text, byServer, changed);
    }

    /** The same line, with long stretches between its changed words left out. */
    public Line excerpt() {
      return ChangedWords.excerpt(this);
    }
  }

  /** One line of each text. */
  public record Row(Line before, Line after) {
    private Row withWordsMarked() {
      if (before.change() != Change.REMOVED || after.change() != Change.ADDED) {
        return this;
      }
      var words = ChangedWords.between(before.text(), after.text());
      return new Row(before.marking(words.removed()), after.marking(words.added()));
    }
  }

  /**
   * The old entries from {@code from} up to {@code to} give way to {@code added}, which start at
   * {@code addedFrom}.
   */
  public record Hunk<T>(int from, int to, int addedFrom, List<T> added) {}

  public static LineDiff of(String before, String after) {
    return of(before, after, _ -> false, _ -> false);
  }

  /** The predicates say, by a line's index in its own text, whether the server changed it. */
  public static LineDiff of(
      String before, String after, IntPredicate removedByServer, IntPredicate addedByServer) {
    var old = before.lines().toList();
    var rows = new ArrayList<Row>();
    int next = 0;
    for (var hunk : hunks(old, after.lines().toList())) {
      addUnchanged(old.subList(next, hunk.from()), rows.isEmpty() ? 0 : CONTEXT, CONTEXT, rows);
      for (int i = 0; i < Math.max(hunk.to() - hunk.from(), hunk.added().size()); i++) {
        rows.add(
            new Row(
                hunk.from() + i < hunk.to()
                    ? new Line(
                        Change.REMOVED,
                        old.get(hunk.from() + i),
                        removedByServer.test(hunk.from() + i))
                    : Line.GAP,
                i < hunk.added().size()
                    ? new Line(
                        Change.ADDED, hunk.added().get(i), addedByServer.test(hunk.addedFrom() + i))
                    : Line.GAP));
      }
      next = hunk.to();
    }
    addUnchanged(old.subList(next, old.size()), CONTEXT, 0, rows);
    return new LineDiff(rows.stream().map(Row::withWordsMarked).toList());
  }

  /** No two hunks touch. */
  public static <T> List<Hunk<T>> hunks(List<T> before, List<T> after) {
    return Alignment.hunks(before, after);
  }

  private static void addUnchanged(List<String> stretch, int head, int tail, List<Row> into) {
    int folded = stretch.size() - head - tail;
    for (int i = 0; i < stretch.size(); i++) {
      boolean hidden = folded > 2 && i >= head && i < head + folded;
      if (!hidden || i == head) {
        var line =
            hidden
                ? new Line(Change.FOLD, Words.count(folded, "unchanged line"), false)
                : new Line(Change.SAME, stretch.get(i), false);
        into.add(new Row(line, line));
      }
    }
  }

  /** The lines that were removed or added. */
  public List<Line> changes() {
    return rows.stream()
        .flatMap(row -> Stream.of(row.before(), row.after()))
        .filter(line -> line.change() == Change.REMOVED || line.change() == Change.ADDED)
        .toList();
  }
}
