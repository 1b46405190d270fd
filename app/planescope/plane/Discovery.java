package planescope.plane;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import planescope.model.Kind;
import planescope.model.KindId;

/**
 * The kinds that a plane serves.
 *
 * @param gaps what could not be read: an API group, or a file of a stored plane
 * @param pending the groups that have never answered yet
 */
public record Discovery(List<Kind> kinds, List<Gap> gaps, Set<String> pending) {
  /**
   * Something that is missing from {@code kinds}, and why. A file that is no manifest is no
   * failure.
   */
  public record Gap(String what, String why, boolean isFailure) {
    public Gap(String what, String why) {
      this(what, why, true);
    }

    /** The API group that failed to answer; empty for a gap of another sort. */
    public Optional<String> group() {
      return what.matches("[a-z0-9.-]+/v\\d+((alpha|beta)\\d+)?")
          ? Optional.of(what.substring(0, what.indexOf('/')))
          : Optional.empty();
    }
  }

  public Discovery {
    kinds = List.copyOf(kinds);
    gaps = List.copyOf(gaps);
    pending = Set.copyOf(pending);
  }

  public Optional<Kind> find(KindId id) {
    return kinds.stream().filter(kind -> kind.id().equals(id)).findFirst();
  }

  public Optional<Kind> find(String group, String kindName) {
    return kinds.stream()
        .filter(kind -> kind.id().group().equals(group) && kind.name().equals(kindName))
        .findFirst();
  }

  /** Why an API group's kinds may be missing. */
  public Optional<Gap> gapIn(String group) {
    return gaps.stream()
        .filter(gap -> gap.what().equals(group) || gap.what().startsWith(group + "/"))
        .findFirst();
  }

  /** The kind that kubectl would take a word for: the first in the server's order of groups. */
  public Optional<Kind> resolve(String word) {
    return named(word).stream().findFirst();
  }

  /**
   * A kind's own name wins over another's short name, so a short name waits for the groups that
   * have not answered.
   */
  public List<Kind> named(String word) {
    var own = kinds.stream().filter(kind -> kind.hasOwnName(word)).toList();
    return !own.isEmpty() || !pending.isEmpty()
        ? own
        : kinds.stream().filter(kind -> kind.answersTo(word)).toList();
  }
}
