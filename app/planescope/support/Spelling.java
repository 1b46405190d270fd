package planescope.support;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Finds the word that a typo stands for. */
public final class Spelling {
  private static final int MAX_WORD = 100;
  private static final int SHARED_START = 4;

  private Spelling() {}

  public static Optional<String> closest(String typed, Collection<String> known) {
    if (typed.isEmpty() || typed.length() > MAX_WORD) {
      return Optional.empty();
    }
    var lower = typed.toLowerCase(Locale.ROOT);
    ToIntFunction<String> distance = word -> distance(lower, word.toLowerCase(Locale.ROOT));
    int tolerated = typed.length() < 3 ? 0 : typed.length() < 6 ? 1 : typed.length() < 12 ? 2 : 3;
    return known.stream()
        .filter(word -> distance.applyAsInt(word) <= tolerated)
        .min(Comparator.comparingInt(distance));
  }

  /** The only word that starts as {@code typed} does, and has all its letters in order. */
  public static Optional<String> abbreviated(String typed, Collection<String> known) {
    if (typed.length() < SHARED_START || typed.length() > MAX_WORD) {
      return Optional.empty();
    }
    var lower = typed.toLowerCase(Locale.ROOT);
    var fitting =
        known.stream()
            .filter(word -> word.regionMatches(true, 0, typed, 0, SHARED_START))
            .filter(
                word ->
                    distance(lower, word.toLowerCase(Locale.ROOT))
                        == word.length() - typed.length())
            .toList();
    return fitting.size() == 1 ? Optional.of(fitting.getFirst()) : Optional.empty();
  }

  /** Edits between two words, where swapping two neighbours is one. */
  private static int distance(String a, String b) {
    var cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        cost[i][j] =
            Math.min(
                Math.min(cost[i - 1][j], cost[i][j - 1]) + 1,
                cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
