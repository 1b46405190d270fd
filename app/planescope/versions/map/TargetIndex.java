package planescope.versions.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The fields that another may have moved to. Of many, it offers those that share its rarest words,
 * so that the cost grows with the number of fields and not with its square.
 */
final class TargetIndex {
  private static final int MAX_UNINDEXED = 150;
  private static final int MAX_OFFERED = 24;

  private final List<Field> targets;
  private final FieldSimilarity likeness;
  private final Map<String, List<Field>> byWord = new HashMap<>();

  TargetIndex(List<Field> targets, FieldSimilarity likeness) {
    this.targets = targets;
    this.likeness = likeness;
    if (targets.size() > MAX_UNINDEXED) {
      for (var target : targets) {
        for (var word : likeness.clues(target)) {
          byWord.computeIfAbsent(word, _ -> new ArrayList<>()).add(target);
        }
      }
    }
  }

  /** Where many are alike it offers some of them, whose tie then leaves the move in doubt. */
  List<Field> offer(Field source) {
    if (targets.size() <= MAX_UNINDEXED) {
      return targets;
    }
    return likeness.clues(source).stream()
        .map(word -> byWord.getOrDefault(word, List.of()))
        .sorted(Comparator.comparingInt(List::size))
        .flatMap(List::stream)
        .distinct()
        .limit(MAX_OFFERED)
        .toList();
  }
}
