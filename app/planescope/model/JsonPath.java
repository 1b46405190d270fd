package planescope.model;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The part of kubectl's JSONPath that printer columns use. What it can't read finds nothing. */
public final class JsonPath {
  /** A field's name is matched possessively, or each of its characters would take stack. */
  private static final Pattern STEP =
      Pattern.compile(
          "\\.(?<field>(?:\\\\.|[^.\\[\\\\])++)|\\[(?<index>-?\\d{1,9})]|\\[(?<all>\\*|:)]|\\[['\"](?<key>[^'\"]*)['\"]]"
              + "|\\[\\?\\(\\s*@(?<left>[^=!\\s)]+)\\s*(?:(?<operator>==|!=)\\s*['\"]?(?<right>.*?)['\"]?\\s*)?\\)]");

  private JsonPath() {}

  /** A column shows the first match only, as on a server. */
  public static Optional<JsonNode> first(JsonNode root, String path) {
    return all(root, path).flatMap(found -> found.stream().findFirst());
  }

  public static boolean isValid(String path) {
    return !path.isEmpty() && all(Json.object(), path).isPresent();
  }

  /** Every match. Empty if the path can't be read. */
  public static Optional<List<JsonNode>> all(JsonNode root, String path) {
    var found = List.of(root);
    var step = STEP.matcher(path);
    for (int at = 0; at < path.length(); at = step.end()) {
      if (!step.region(at, path.length()).lookingAt()) {
        return Optional.empty();
      }
      found =
          found.stream()
              .flatMap(node -> apply(step, node))
              .filter(node -> !node.isMissingNode())
              .toList();
    }
    return Optional.of(found);
  }

  private static Stream<JsonNode> apply(Matcher step, JsonNode node) {
    if (step.group("all") != null || "*".equals(step.group("field"))) {
      return node.valueStream();
    } else if (step.group("field") != null || step.group("key") != null) {
      return Stream.of(
          node.path(requireNonNullElse(step.group("field"), step.group("key")).replace("\\", "")));
    } else if (step.group("index") != null) {
      int index = Integer.parseInt(step.group("index"));
      return Stream.of(node.path(index < 0 ? node.size() + index : index));
    }
    var operator = step.group("operator");
    return node.valueStream()
        .filter(
            item ->
                first(item, step.group("left"))
                    .filter(
                        value ->
                            operator == null
                                || Json.text(value).equals(step.group("right"))
                                    == operator.equals("=="))
                    .isPresent());
  }
}
