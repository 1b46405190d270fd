package planescope.plane.stored;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.plane.query.Query;

/** Label and field selectors, evaluated locally. */
public final class Selectors {
  private static final Pattern BETWEEN_LABEL_TERMS = Pattern.compile(",(?![^(]*\\))");
  private static final Pattern LABEL_TERM =
      Pattern.compile(
          "(?<not>!)?\\s*(?<key>[\\w./-]+)(?:\\s*(?<operator>==|=|!=)\\s*(?<value>[\\w.-]*)|\\s+(?<set>in|notin)\\s*\\((?<values>[\\w.,\\s-]*)\\)|\\s*(?<order>[<>])\\s*(?<bound>\\d{1,18}))?");

  private Selectors() {}

  public static Predicate<Resource> of(Query query) {
    Predicate<Resource> all =
        object -> query.namespace().isEmpty() || object.namespace().equals(query.namespace());
    for (var term :
        query.labels().isBlank() ? new String[0] : BETWEEN_LABEL_TERMS.split(query.labels(), -1)) {
      all = all.and(labelTerm(term.strip()));
    }
    for (var term :
        query.fields().isEmpty() ? new String[0] : query.fields().split("(?<!\\\\),", -1)) {
      var parts = term.split("=", 2);
      var value = parts[1].replaceAll("\\\\(.)", "$1");
      all = all.and(object -> object.text(parts[0].split("\\.", -1)).equals(value));
    }
    return all;
  }

  private static Predicate<Resource> labelTerm(String text) {
    var term = LABEL_TERM.matcher(text);
    if (!term.matches() || (term.group("not") != null && term.end("key") < text.length())) {
      throw new PlaneException(
          PlaneException.Reason.INVALID, "The label selector can't be read at \"" + text + "\".");
    }
    Predicate<Optional<String>> test;
    if (term.group("operator") != null || term.group("set") != null) {
      var values =
          Arrays.stream(
                  requireNonNullElse(term.group("value"), term.group("values")).split(",", -1))
              .map(String::strip)
              .toList();
      boolean negated = "!=".equals(term.group("operator")) || "notin".equals(term.group("set"));
      test = label -> label.filter(values::contains).isPresent() != negated;
    } else if (term.group("order") != null) {
      long bound = Long.parseLong(term.group("bound"));
      int sign = term.group("order").equals("<") ? -1 : 1;
      test =
          label ->
              label
                  .filter(
                      value ->
                          value.matches("\\d{1,18}")
                              && Long.compare(Long.parseLong(value), bound) == sign)
                  .isPresent();
    } else {
      test = term.group("not") == null ? Optional::isPresent : Optional::isEmpty;
    }
    var key = term.group("key");
    return object -> test.test(Optional.ofNullable(object.labels().get(key)));
  }
}
