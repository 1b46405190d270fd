package planescope.schema;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;

/** Tells from a schema's rules which fields can't change. It knows the usual ways to say so. */
public final class Immutability {
  private static final Pattern WHOLE =
      Pattern.compile(
          "self==oldSelf|oldSelf==self|oldSelf==(''|\"\")\\|\\|(self==oldSelf|oldSelf==self)|!oldSelf\\.hasValue\\(\\)\\|\\|(self==oldSelf\\.value\\(\\)|oldSelf\\.value\\(\\)==self)|oldSelf\\.hasValue\\(\\)\\?self==oldSelf\\.value\\(\\):.*");
  private static final Pattern PRESENCE_GUARD =
      Pattern.compile("!?has\\([\\w.]+\\)(\\|\\||&&|==)|(\\|\\||&&)!?has\\([\\w.]+\\)|[()]");
  private static final Pattern SAME_FIELD =
      Pattern.compile("(?:self\\.([\\w.]+)==oldSelf\\.\\1|oldSelf\\.([\\w.]+)==self\\.\\2)");

  private Immutability() {}

  /** The field, {@code path} itself or one above it, that can't change once it is set. */
  public static Optional<FieldPath> lockedAt(KindSchema kind, FieldPath path) {
    var steps = path.steps();
    for (int depth = 0; depth <= steps.size(); depth++) {
      var above = new FieldPath(steps.subList(0, depth));
      var schema = kind.at(above).orElse(Schema.ANY);
      if (schema.keyword("x-immutable").asBoolean(false)) {
        return Optional.of(above);
      }
      for (var rule : schema.rules()) {
        var locked =
            fieldsFrozenBy(rule)
                .map(
                    names ->
                        new FieldPath(
                            Stream.concat(
                                    above.steps().stream(), FieldPath.parse(names).steps().stream())
                                .toList()))
                .filter(frozen -> isPrefix(frozen, path))
                .findFirst();
        if (locked.isPresent()) {
          return locked;
        }
      }
    }
    return Optional.empty();
  }

  /** When a field can't change, if that depends on the object. */
  public static Optional<String> conditionAt(KindSchema kind, FieldPath path) {
    for (var above = path; !above.isRoot(); above = above.parent()) {
      var condition = Json.text(kind.at(above).orElse(Schema.ANY).keyword("x-locked"));
      if (!condition.isEmpty()) {
        return Optional.of(condition);
      }
    }
    return Optional.empty();
  }

  public static boolean freezesItsField(Rule rule) {
    return fieldsFrozenBy(rule).anyMatch(String::isEmpty);
  }

  /** As paths from the rule's own node; the empty one is that node. */
  private static Stream<String> fieldsFrozenBy(Rule rule) {
    // Most rules are of another sort, and this is asked for each line of a document.
    if (!rule.expression().contains("oldSelf")) {
      return Stream.empty();
    }
    var compact = rule.expression().replaceAll("\\s", "");
    if (WHOLE.matcher(compact).matches()) {
      return Stream.of("");
    }
    var core = PRESENCE_GUARD.matcher(compact.replace(".?", ".")).replaceAll("");
    return core.contains("||") || core.contains("?")
        ? Stream.empty()
        : Arrays.stream(core.split("&&"))
            .map(SAME_FIELD::matcher)
            .filter(Matcher::matches)
            .map(same -> CelNames.unescapePath(requireNonNullElse(same.group(1), same.group(2))));
  }

  private static boolean isPrefix(FieldPath prefix, FieldPath path) {
    return prefix.steps().size() <= path.steps().size()
        && IntStream.range(0, prefix.steps().size())
            .allMatch(i -> prefix.steps().get(i).name().equals(path.steps().get(i).name()));
  }
}
