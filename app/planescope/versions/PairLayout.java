package planescope.versions;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import planescope.edit.LineDiff;

/**
 * The rows of an object in two versions, with what is equal folded away, and the curves between
 * them.
 */
public record PairLayout(List<Row> rows, List<Curve> curves) {
  /** {@code startsMark} is false where the line above it has the same mark. */
  public record Side(int index, ObjectPair.Line line, boolean startsMark) {}

  /** Either side may be blank. With both blank, it stands for {@code folded} equal lines. */
  public record Row(Optional<Side> left, Optional<Side> right, int folded) {}

  /** Joins the left of one row to the right of another. */
  public record Curve(int from, int to, ObjectPair.Mark mark) {}

  public static PairLayout of(ObjectPair pair, boolean showsAll) {
    var leftShown = shown(pair.left());
    var rightShown = shown(pair.right());
    var rows = new ArrayList<Row>();
    var folding = new ArrayList<Row>();
    for (var row : aligned(pair)) {
      if (showsAll
          || row.left().filter(side -> leftShown.get(side.index())).isPresent()
          || row.right().filter(side -> rightShown.get(side.index())).isPresent()) {
        fold(folding, rows);
        rows.add(row);
      } else {
        folding.add(row);
      }
    }
    fold(folding, rows);
    var rightRows = new HashMap<Integer, Integer>();
    for (int i = 0; i < rows.size(); i++) {
      int at = i;
      rows.get(i).right().ifPresent(side -> rightRows.put(side.index(), at));
    }
    var curves = new ArrayList<Curve>();
    for (int i = 0; i < rows.size(); i++) {
      var line = rows.get(i).left().map(Side::line).orElse(null);
      var target = line == null ? null : rightRows.get(line.counterpart());
      if (line != null && target != null) {
        curves.add(new Curve(i, target, line.mark()));
      }
    }
    return new PairLayout(rows, curves);
  }

  private static void fold(List<Row> equal, List<Row> into) {
    if (equal.size() > 1) {
      into.add(new Row(Optional.empty(), Optional.empty(), equal.size()));
    } else {
      into.addAll(equal);
    }
    equal.clear();
  }

  /** What differs, and the lines that it stands under. */
  private static BitSet shown(List<ObjectPair.Line> lines) {
    var shown = new BitSet();
    for (int i = lines.size() - 1; i >= 0; i--) {
      var line = lines.get(i);
      if (line.mark() != ObjectPair.Mark.EQUAL || shown.get(i)) {
        shown.set(i);
        if (line.parent() >= 0) {
          shown.set(line.parent());
        }
      }
    }
    return shown;
  }

  /** Counterparts share a row where their order allows, so that most curves run level. */
  private static List<Row> aligned(ObjectPair pair) {
    var lefts = IntStream.range(0, pair.left().size()).boxed().toList();
    var rights = new ArrayList<Integer>();
    for (var line : pair.right()) {
      rights.add(line.counterpart() >= 0 ? line.counterpart() : -1 - rights.size());
    }
    var rows = new ArrayList<Row>();
    int left = 0;
    int right = 0;
    for (var hunk : LineDiff.hunks(lefts, rights)) {
      while (left < hunk.from()) {
        rows.add(row(pair, left++, right++));
      }
      int rightEnd = right + hunk.added().size();
      while (left < hunk.to() || right < rightEnd) {
        rows.add(row(pair, left < hunk.to() ? left++ : -1, right < rightEnd ? right++ : -1));
      }
    }
    while (left < lefts.size()) {
      rows.add(row(pair, left++, right++));
    }
    return rows;
  }

  private static Row row(ObjectPair pair, int left, int right) {
    return new Row(side(pair.left(), left), side(pair.right(), right), 0);
  }

  private static Optional<Side> side(List<ObjectPair.Line> lines, int index) {
    if (index < 0) {
      return Optional.empty();
    }
    var line = lines.get(index);
    return Optional.of(
        new Side(index, line, line.parent() < 0 || lines.get(line.parent()).mark() != line.mark()));
  }
}
