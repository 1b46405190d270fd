package planescope.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import planescope.edit.LineDiff;

/**
 * Two sets of changes to one text, joined line by line. Where both changed the same lines, {@code
 * text} has the user's.
 */
record LineMerge(String text, boolean hasConflicts) {
  static LineMerge of(String base, String mine, String theirs) {
    var lines = linesOf(base);
    var own = LineDiff.hunks(lines, linesOf(mine));
    var taken = new ArrayList<>(own);
    boolean hasConflicts = false;
    int near = 0;
    for (var hunk : LineDiff.hunks(lines, linesOf(theirs))) {
      while (near < own.size() && own.get(near).to() < hunk.from()) {
        near++;
      }
      var rivals =
          own.subList(near, own.size()).stream()
              .takeWhile(other -> other.from() <= hunk.to())
              .filter(other -> overlap(other, hunk))
              .toList();
      if (rivals.isEmpty()) {
        taken.add(hunk);
      }
      hasConflicts |=
          rivals.stream()
              .anyMatch(
                  other ->
                      other.from() != hunk.from()
                          || other.to() != hunk.to()
                          || !other.added().equals(hunk.added()));
    }
    taken.sort(
        Comparator.<LineDiff.Hunk<String>>comparingInt(LineDiff.Hunk::from)
            .thenComparingInt(LineDiff.Hunk::to));
    var merged = new ArrayList<String>();
    int next = 0;
    for (var hunk : taken) {
      merged.addAll(lines.subList(next, hunk.from()));
      merged.addAll(hunk.added());
      next = hunk.to();
    }
    merged.addAll(lines.subList(next, lines.size()));
    return new LineMerge(String.join("\n", merged), hasConflicts);
  }

  /**
   * Lines that are added at the edge of a block which the other side removes would end up under
   * another key.
   */
  private static boolean overlap(LineDiff.Hunk<String> one, LineDiff.Hunk<String> other) {
    boolean bothReplaceInPlace =
        Stream.of(one, other).allMatch(hunk -> hunk.added().size() == hunk.to() - hunk.from());
    return bothReplaceInPlace
        ? one.from() < other.to() && other.from() < one.to()
        : one.from() <= other.to() && other.from() <= one.to();
  }

  private static List<String> linesOf(String text) {
    return List.of(text.split("\n", -1));
  }

  /** Leaves out the text, which may hold Secrets. */
  @Override
  public String toString() {
    return hasConflicts ? "a merge with conflicts" : "a merge";
  }
}
