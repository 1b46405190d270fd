package planescope.model;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Label selectors, as kubectl takes them and as objects hold them. */
public final class LabelSelector {
  private static final Pattern BETWEEN_TERMS = Pattern.compile(",(?![^(]*\\))");
  private static final Pattern TERM =
      Pattern.compile(
          "(?<not>!)?\\s*(?<key>[\\w./-]+)(?:\\s*(?<operator>==|=|!=)\\s*(?<value>[\\w.-]*)|\\s+(?<set>in|notin)\\s*\\((?<values>[\\w.,\\s-]*)\\)|\\s*(?<order>[<>])\\s*(?<bound>\\d{1,18}))?");

  /** One requirement. {@code operator} is In, NotIn, Exists, DoesNotExist, Gt or Lt. */
  public record Term(String key, String operator, List<String> values) {
    public boolean matches(Map<String, String> labels) {
      var label = labels.get(key);
      return switch (operator) {
        case "In" -> label != null && values.contains(label);
        case "NotIn" -> label == null || !values.contains(label);
        case "Exists" -> label != null;
        case "DoesNotExist" -> label == null;
        case "Gt", "Lt" ->
            label != null
                && label.matches("\\d{1,18}")
                && Long.compare(Long.parseLong(label), Long.parseLong(values.getFirst()))
                    == (operator.equals("Gt") ? 1 : -1);
        default -> false;
      };
    }
  }

  private LabelSelector() {}

  public static String describe(Map<String, String> labels) {
    return labels.entrySet().stream()
        .map(label -> label.getKey() + "=" + label.getValue())
        .collect(Collectors.joining(","));
  }

  /** Throws an {@link IllegalArgumentException} whose message is fit to show. */
  public static List<Term> parse(String text) {
    return text.isBlank()
        ? List.of()
        : Arrays.stream(BETWEEN_TERMS.split(text, -1)).map(term -> termOf(term.strip())).toList();
  }

  private static Term termOf(String text) {
    var term = TERM.matcher(text);
    if (!term.matches() || (term.group("not") != null && term.end("key") < text.length())) {
      throw new IllegalArgumentException("The label selector can't be read at \"" + text + "\".");
    }
    var key = term.group("key");
    if (term.group("order") != null) {
      return new Term(
          key, term.group("order").equals("<") ? "Lt" : "Gt", List.of(term.group("bound")));
    } else if (term.group("operator") == null && term.group("set") == null) {
      return new Term(key, term.group("not") == null ? "Exists" : "DoesNotExist", List.of());
    }
    boolean isNegated = "!=".equals(term.group("operator")) || "notin".equals(term.group("set"));
    return new Term(
        key,
        isNegated ? "NotIn" : "In",
        Arrays.stream(requireNonNullElse(term.group("value"), term.group("values")).split(",", -1))
            .map(String::strip)
            .toList());
  }

  /** Whether a selector with matchLabels and matchExpressions takes these labels. */
  public static boolean matches(JsonNode selector, Map<String, String> labels) {
    return termsOf(selector).stream()
        .allMatch(term -> !term.operator().matches("Gt|Lt") && term.matches(labels));
  }

  public static List<Term> termsOf(JsonNode selector) {
    var terms = new ArrayList<Term>();
    Json.textMap(selector, "matchLabels")
        .forEach((key, value) -> terms.add(new Term(key, "In", List.of(value))));
    for (var term : Json.items(selector, "matchExpressions")) {
      terms.add(
          new Term(
              Json.text(term, "key"), Json.text(term, "operator"), Json.texts(term, "values")));
    }
    return terms;
  }

  public static JsonNode toJson(List<Term> terms) {
    var selector = Json.object();
    for (var term : terms) {
      if (term.operator().equals("In")
          && term.values().size() == 1
          && !selector.path("matchLabels").has(term.key())) {
        Json.child(selector, "matchLabels").put(term.key(), term.values().getFirst());
      } else {
        var expression =
            selector
                .withArrayProperty("matchExpressions")
                .addObject()
                .put("key", term.key())
                .put("operator", term.operator());
        term.values().forEach(value -> expression.withArrayProperty("values").add(value));
      }
    }
    return selector;
  }
}
