package planescope.yaml;

import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A value and where it stands in the text. */
public sealed interface YamlNode {
  Span span();

  JsonNode value();

  /** A string, number, boolean or null. {@code plain} is false for quoted and block text. */
  record Scalar(Span span, JsonNode value, String text, boolean plain) implements YamlNode {}

  /** A list. {@code flow} is true for one in brackets. */
  record Sequence(Span span, JsonNode value, List<YamlNode> items, boolean flow)
      implements YamlNode {}

  /** A map, with merge keys resolved. {@code flow} is true for one in braces. */
  record Mapping(Span span, JsonNode value, Map<String, Entry> entries, boolean flow)
      implements YamlNode {}

  /** A key and its value. */
  record Entry(Span key, YamlNode value) {}
}
