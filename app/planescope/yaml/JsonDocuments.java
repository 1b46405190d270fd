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
  private static final Pattern BEFORE_JSON = Pattern.compile("\\uFEFF?(?:---)?\\s*+(?=\\{\\s*+\")");

  private final String text;
  private final int base;
  private int skipped;
  private NodeBuilder builder = new NodeBuilder();

  /** {@code text} starts at {@code base} in its file. */
  JsonDocuments(String text, int base) {
    this.text = text;
    this.base = base;
  }

  /** Empty if the text is not JSON from start to end; it may still be YAML. */
  Optional<List<YamlDocument>> read() throws YamlException {
    var lead = BEFORE_JSON.matcher(text);
    // After a separator kubectl reads YAML, which has no such escape.
    if (!lead.lookingAt() || (lead.group().contains("---") && text.contains("\\/"))) {
      return Optional.empty();
    }
    skipped = lead.end();
    var documents = new ArrayList<YamlDocument>();
    try (var parser = Json.parser(text.substring(skipped))) {
      while (parser.nextToken() != null) {
        builder = new NodeBuilder();
        documents.add(builder.document(node(parser)));
      }
      return Optional.of(documents);
    } catch (JacksonException _) {
      return Optional.empty();
    }
  }

  private YamlNode node(JsonParser parser) throws YamlException {
    int start = tokenStart(parser);
    if (parser.currentToken() == JsonToken.START_ARRAY) {
      var items = new ArrayList<YamlNode>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(builder.below(new FieldPath.Index(items.size()), start, () -> node(parser)));
      }
      return NodeBuilder.sequence(new Span(start, tokenStart(parser) + 1), items, true);
    }
    if (parser.currentToken() == JsonToken.START_OBJECT) {
      var entries = new LinkedHashMap<String, YamlNode.Entry>();
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        var name = parser.currentName();
        var key = quoted(tokenStart(parser));
        parser.nextToken();
        var value = builder.below(new FieldPath.Field(name), start, () -> node(parser));
        var entry = new YamlNode.Entry(key, value);
        var earlier = entries.put(name, entry);
        if (earlier != null) {
          builder.duplicate(name, earlier, entry);
        }
      }
      return NodeBuilder.mapping(new Span(start, tokenStart(parser) + 1), entries, true);
    }
    var value = Json.read(parser);
    var written = parser.getString();
    if (value.isDouble() && !Double.isFinite(value.doubleValue())) {
      throw new YamlException("This number is too large.", start);
    }
    return new YamlNode.Scalar(
        value.isString() ? quoted(start) : new Span(start, start + written.length()),
        value,
        written,
        !value.isString());
  }

  private int tokenStart(JsonParser parser) {
    return base + skipped + (int) parser.currentTokenLocation().getCharOffset();
  }

  private Span quoted(int start) {
    int end = start - base + 1;
    while (end < text.length() && text.charAt(end) != '"') {
      end += text.charAt(end) == '\\' ? 2 : 1;
    }
    return new Span(start, base + Math.min(end + 1, text.length()));
  }
}
