package planescope.versions.map;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One difference between two schemas. An added field has no {@code from}, and a removed one no
 * {@code to}.
 */
public record Change(Type type, Optional<Field> from, Optional<Field> to, String detail) {
  /** Scripts depend on these names. */
  public enum Type {
    MOVED,
    ADDED,
    REMOVED,
    RETYPED,
    TIGHTENED,
    LOOSENED,
    DEFAULTED;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Such as "spec.type → type", or one path where it stays. */
  public String paths() {
    return Stream.of(from, to)
        .flatMap(Optional::stream)
        .map(field -> field.path().isEmpty() ? "(the object)" : field.path())
        .distinct()
        .collect(joining(" → "));
  }

  @Override
  public String toString() {
    return type.word() + " " + paths() + (detail.isEmpty() ? "" : ": " + detail);
  }
}
