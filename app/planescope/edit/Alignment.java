package planescope.edit;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/**
 * Finds which entries of two lists stay. Myers' algorithm takes time in the product of the length
 * and the number of changes, so a long list is first cut at entries that each side has exactly
 * once.
 */
final class Alignment<T> {
  /** Up to this many entries on both sides together, the shortest edit is found. */
  private static final int MAX_EXACT = 2000;

  private static final int MAX_DEPTH = 8;

  private final List<T> before;
  private final List<T> after;
  private final List<LineDiff.Hunk<T>> hunks = new ArrayList<>();

  /** Positions from each start up to each end, in the old list and in the new. */
  private record Range(int from, int to, int addedFrom, int addedTo) {}

  private record Pair(int old, int now) {}

  private Alignment(List<T> before, List<T> after) {
    this.before = before;
    this.after = after;
  }

  static <T> List<LineDiff.Hunk<T>> hunks(List<T> before, List<T> after) {
    var alignment = new Alignment<>(before, after);
    alignment.align(new Range(0, before.size(), 0, after.size()), 0);
    return alignment.hunks;
  }

  private static int sizeOf(Range range) {
    return range.to() - range.from() + range.addedTo() - range.addedFrom();
  }

  private void align(Range whole, int depth) {
    var range = sizeOf(whole) <= MAX_EXACT && depth == 0 ? whole : trimmed(whole);
    if (range.from() == range.to() || range.addedFrom() == range.addedTo()) {
      add(range);
    } else if (sizeOf(range) <= MAX_EXACT) {
      alignExactly(range);
    } else {
      var anchors = depth < MAX_DEPTH ? anchors(range) : List.<Pair>of();
      if (anchors.isEmpty()) {
        alignInSlices(range);
        return;
      }
      var last = new Pair(range.from() - 1, range.addedFrom() - 1);
      for (var anchor : anchors) {
        align(new Range(last.old() + 1, anchor.old(), last.now() + 1, anchor.now()), depth + 1);
        last = anchor;
      }
      align(new Range(last.old() + 1, range.to(), last.now() + 1, range.addedTo()), depth + 1);
    }
  }

  private Range trimmed(Range range) {
    int shorter = Math.min(range.to() - range.from(), range.addedTo() - range.addedFrom());
    int head = 0;
    while (head < shorter
        && before.get(range.from() + head).equals(after.get(range.addedFrom() + head))) {
      head++;
    }
    int tail = 0;
    while (tail < shorter - head
        && before.get(range.to() - tail - 1).equals(after.get(range.addedTo() - tail - 1))) {
      tail++;
    }
    return new Range(
        range.from() + head, range.to() - tail, range.addedFrom() + head, range.addedTo() - tail);
  }

  private void alignExactly(Range range) {
    var old = before.subList(range.from(), range.to());
    var now = after.subList(range.addedFrom(), range.addedTo());
    if (Collections.disjoint(new HashSet<>(old), now)) {
      add(range);
      return;
    }
    for (var delta : DiffUtils.diff(old, now, new MyersDiffWithLinearSpace<T>()).getDeltas()) {
      int from = range.from() + delta.getSource().getPosition();
      int addedFrom = range.addedFrom() + delta.getTarget().getPosition();
      add(
          new Range(
              from,
              from + delta.getSource().size(),
              addedFrom,
              addedFrom + delta.getTarget().size()));
    }
  }

  /** With nothing to hold on to, the edit is right but may be longer than it need be. */
  private void alignInSlices(Range range) {
    int slices = Math.ceilDiv(sizeOf(range), MAX_EXACT);
    long old = (long) range.to() - range.from();
    long now = (long) range.addedTo() - range.addedFrom();
    for (int i = 0; i < slices; i++) {
      alignExactly(
          new Range(
              range.from() + (int) (old * i / slices),
              range.from() + (int) (old * (i + 1) / slices),
              range.addedFrom() + (int) (now * i / slices),
              range.addedFrom() + (int) (now * (i + 1) / slices)));
    }
  }

  /** The longest run of unique entries that are in the same order on both sides. */
  private List<Pair> anchors(Range range) {
    var inBefore = positions(before, range.from(), range.to());
    var inAfter = positions(after, range.addedFrom(), range.addedTo());
    var ends = new ArrayList<Pair>();
    var previous = new HashMap<Pair, Pair>();
    for (int old = range.from(); old < range.to(); old++) {
      var pair =
          new Pair(
              inBefore.getOrDefault(before.get(old), -1),
              inAfter.getOrDefault(before.get(old), -1));
      if (pair.old() < 0 || pair.now() < 0) {
        continue;
      }
      int length = -Collections.binarySearch(ends, pair, Comparator.comparingInt(Pair::now)) - 1;
      if (length > 0) {
        previous.put(pair, ends.get(length - 1));
      }
      if (length == ends.size()) {
        ends.add(pair);
      } else {
        ends.set(length, pair);
      }
    }
    var run = new ArrayList<Pair>();
    for (var pair = ends.isEmpty() ? null : ends.getLast();
        pair != null;
        pair = previous.get(pair)) {
      run.add(pair);
    }
    return run.reversed();
  }

  /** Negative for an entry that comes more than once. */
  private Map<T, Integer> positions(List<T> list, int from, int to) {
    var positions = new HashMap<T, Integer>();
    for (int i = from; i < to; i++) {
      positions.merge(list.get(i), i, (_, _) -> -1);
    }
    return positions;
  }

  /** One replacement may be found in several pieces, which are joined. */
  private void add(Range changed) {
    if (sizeOf(changed) == 0) {
      return;
    }
    var start =
        !hunks.isEmpty() && hunks.getLast().to() == changed.from()
            ? hunks.removeLast()
            : new LineDiff.Hunk<T>(changed.from(), changed.from(), changed.addedFrom(), List.of());
    hunks.add(
        new LineDiff.Hunk<>(
            start.from(),
            changed.to(),
            start.addedFrom(),
            after.subList(start.addedFrom(), changed.addedTo())));
  }
}
