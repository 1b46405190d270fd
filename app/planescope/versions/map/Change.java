package planescope.versions.map;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.Json;
import tools.jackson.databind.node.ObjectNode;

/**
 * One difference between two schemas. An added field has no {@code from}, and a removed one no
 * {@code to}.
 *
 * @param move present for a field that is moved or transformed
 */
public record Change(
    Type type, Optional<Field> from, Optional<Field> to, String detail, Optional<Move> move) {
  Change(Type type, Optional<Field> from, Optional<Field> to, String detail) {
    this(type, from, to, detail, Optional.empty());
  }

  static Change of(Field from, Field to, Move move) {
    var type = move.transform() == Transform.NONE ? Type.MOVED : Type.TRANSFORMED;
    return new Change(type, Optional.of(from), Optional.of(to), move.describe(), Optional.of(move));
  }

  /** Scripts depend on these names. */
  public enum Type {
    MOVED,
    TRANSFORMED,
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

  /** Such as "moved, observed". */
  public String word() {
    return type.word() + move.map(how -> ", " + how.basis().word()).orElse("");
  }

  /** Scripts depend on these keys. */
  public ObjectNode toJson() {
    var json =
        Json.object()
            .put("change", type.word())
            .put("from", from.map(Field::path).orElse(null))
            .put("to", to.map(Field::path).orElse(null))
            .put("detail", detail);
    move.ifPresent(
        how -> json.put("transform", how.transform().id()).put("basis", how.basis().word()));
    return json;
  }

  @Override
  public String toString() {
    return type.word() + " " + paths() + (detail.isEmpty() ? "" : ": " + detail);
  }
}
