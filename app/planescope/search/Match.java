package planescope.search;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import planescope.model.Kind;
import planescope.model.ObjectName;

/** Ranks a name against typed words. */
public final class Match {
  public static final int NONE = Integer.MAX_VALUE;

  private Match() {}

  /** The best rank of any of the names; lower is better. */
  public static int rank(String typed, List<String> names) {
    var wanted = typed.strip().toLowerCase(Locale.ROOT);
    int best = NONE;
    for (int i = 0; i < names.size(); i++) {
      best = Math.min(best, rank(wanted, names.get(i).toLowerCase(Locale.ROOT)));
    }
    return best;
  }

  private static int rank(String wanted, String name) {
    if (name.equals(wanted)) {
      return 0;
    } else if (name.startsWith(wanted)) {
      return 1;
    } else if (name.contains(" " + wanted)) {
      return 2;
    } else if (name.contains(wanted)) {
      return 3;
    }
    return wanted.contains(" ") && Arrays.stream(wanted.split("\\s+")).allMatch(name::contains)
        ? 4
        : NONE;
  }

  /** The namespace counts only if a slash is typed. */
  public static int rank(String typed, ObjectName object) {
    return rank(typed, List.of(typed.contains("/") ? object.toString() : object.name()));
  }

  /** A kind's own names count for more than its group. */
  public static int rank(String typed, Kind kind) {
    int byName =
        rank(
            typed,
            Stream.concat(Stream.of(kind.name(), kind.id().plural()), kind.aliases().stream())
                .toList());
    return byName != NONE || rank(typed, List.of(kind.id().toString())) == NONE ? byName : 5;
  }
}
