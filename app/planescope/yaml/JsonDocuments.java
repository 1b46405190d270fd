package planescope.yaml;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import planescope.model.FieldPath;
import planescope.model.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads JSON as JSON: tab indentation and objects that follow one another are not valid YAML. */
final class JsonDocuments {
  private static final Pattern STARTS_AS_JSON = Pattern.compile("\\s*\\{\\s*\"");

  private JsonDocuments() {}

  /** Empty if the text is not JSON from start to end; it may still be YAML. */
  static Optional<List<YamlDocument>> read(String text) throws YamlException {
    var unmarked = text.startsWith("\uFEFF") ? " " + text.substring(1) : text;
    if (!STARTS_AS_JSON.matcher(unmarked).lookingAt()) {
      return Optional.empty();
    }
    var documents = new ArrayList<YamlDocument>();
    try (var parser = Json.parser(unmarked)) {
      while (parser.nextToken() != null) {
        var builder = new NodeBuilder();
        documents.add(builder.document(node(parser, builder, unmarked)));
      }
      return Optional.of(documents);
    } catch (JacksonException _) {
      return Optional.empty();
    }
  }

  private static YamlNode node(JsonParser parser, NodeBuilder builder, String text)
      throws YamlException {
    int start = tokenStart(parser);
    if (parser.currentToken() == JsonToken.START_ARRAY) {
      var items = new ArrayList<YamlNode>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(
            builder.below(
                new FieldPath.Index(items.size()), start, () -> node(parser, builder, text)));
      }
      return NodeBuilder.sequence(new Span(start, tokenStart(parser) + 1), items, true);
    }
    if (parser.currentToken() == JsonToken.START_OBJECT) {
      var entries = new LinkedHashMap<String, YamlNode.Entry>();
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        var name = parser.currentName();
        var key = quoted(text, tokenStart(parser));
        parser.nextToken();
        var value =
            builder.below(new FieldPath.Field(name), start, () -> node(parser, builder, text));
        if (entries.put(name, new YamlNode.Entry(key, value)) != null) {
          builder.duplicate(name, key);
        }
      }
      return NodeBuilder.mapping(new Span(start, tokenStart(parser) + 1), entries, true);
    }
    var value = Json.read(parser);
    var written = parser.getString();
    if (value.isDouble() && !Double.isFinite(value.doubleValue())) {
      throw new YamlException("This number is too large.", start);
    }
    var span = value.isString() ? quoted(text, start) : new Span(start, start + written.length());
    return new YamlNode.Scalar(span, value, written, !value.isString());
  }

  private static int tokenStart(JsonParser parser) {
    return (int) parser.currentTokenLocation().getCharOffset();
  }

  private static Span quoted(String text, int start) {
    int end = start + 1;
    while (end < text.length() && text.charAt(end) != '"') {
      end += text.charAt(end) == '\\' ? 2 : 1;
    }
    return new Span(start, Math.min(end + 1, text.length()));
  }
}
