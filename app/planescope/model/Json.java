package planescope.model;

import java.io.InputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import planescope.support.Words;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.BigIntegerNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.DoubleNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.LongNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * JSON trees in one canonical form: a whole number is always a long where it fits, so that equal
 * values compare equal wherever they came from. A tree is never changed once it has been shared.
 */
public final class Json {
  private static final JsonMapper MAPPER = JsonMapper.shared();

  /** Go prints whole floats below this size without an exponent, which makes them integers. */
  private static final double GO_EXPONENT_FROM = 1e21;

  private static final Pattern STEERING =
      Pattern.compile("[\\u007F-\\u009F\\u202A-\\u202E\\u2066-\\u2069]");

  private Json() {}

  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  public static ArrayNode array() {
    return JsonNodeFactory.instance.arrayNode();
  }

  public static JsonNode string(String value) {
    return StringNode.valueOf(value);
  }

  public static JsonNode number(BigInteger value) {
    return value.bitLength() < Long.SIZE
        ? LongNode.valueOf(value.longValue())
        : BigIntegerNode.valueOf(value);
  }

  public static JsonNode number(double value) {
    return value == Math.rint(value) && Math.abs(value) < GO_EXPONENT_FROM
        ? number(BigDecimal.valueOf(value).toBigInteger())
        : DoubleNode.valueOf(value);
  }

  public static JsonParser parser(InputStream in) {
    return MAPPER.createParser(in);
  }

  public static JsonParser parser(String text) {
    return MAPPER.createParser(text);
  }

  public static JsonNode parse(String text) {
    try (var parser = parser(text)) {
      parser.nextToken();
      return read(parser);
    }
  }

  /** Reads the value that starts at the parser's current token. */
  public static JsonNode read(JsonParser parser) {
    return readWithout(parser, "", "");
  }

  /**
   * Like {@link #read}, but passes over a field of the objects under {@code parent} without
   * building it.
   */
  public static JsonNode readWithout(JsonParser parser, String parent, String field) {
    return read(parser, parent, field, false);
  }

  private static JsonNode read(JsonParser parser, String parent, String skipped, boolean inParent) {
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        var object = object();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
          parser.nextToken();
          if (inParent && name.equals(skipped)) {
            parser.skipChildren();
          } else {
            object.set(
                name, read(parser, parent, skipped, !parent.isEmpty() && name.equals(parent)));
          }
        }
        yield object;
      }
      case START_ARRAY -> {
        var array = array();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          array.add(read(parser, parent, skipped, inParent));
        }
        yield array;
      }
      case VALUE_STRING -> string(parser.getString());
      case VALUE_NUMBER_INT ->
          parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
              ? number(parser.getBigIntegerValue())
              : LongNode.valueOf(parser.getLongValue());
      case VALUE_NUMBER_FLOAT -> number(parser.getDoubleValue());
      case VALUE_TRUE -> BooleanNode.TRUE;
      case VALUE_FALSE -> BooleanNode.FALSE;
      case VALUE_NULL -> NullNode.getInstance();
      case null, default ->
          throw new tools.jackson.core.exc.StreamReadException(parser, "A JSON value is missing");
    };
  }

  /** The node below {@code node}, or a missing node. */
  public static JsonNode at(JsonNode node, String... names) {
    var found = node;
    for (var name : names) {
      found = found.path(name);
    }
    return found;
  }

  /** The text of the scalar below {@code node}; empty for anything else. */
  public static String text(JsonNode node, String... names) {
    var found = at(node, names);
    if (found instanceof StringNode text) {
      return text.stringValue();
    }
    return found.isNumber() || found.isBoolean() ? found.asString() : "";
  }

  public static boolean isTrue(JsonNode node, String... names) {
    return at(node, names).equals(BooleanNode.TRUE);
  }

  /** The items of the list below {@code node}; empty for anything else. */
  public static List<JsonNode> items(JsonNode node, String... names) {
    var found = at(node, names);
    return found.isArray() ? List.copyOf(found.values()) : List.of();
  }

  public static List<String> texts(JsonNode node, String... names) {
    var found = at(node, names);
    var texts = new String[found.isArray() ? found.size() : 0];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = text(found.path(i));
    }
    return List.of(texts);
  }

  /** The entries of the map below {@code node}, in their order. */
  public static Map<String, String> textMap(JsonNode node, String... names) {
    var entries = new LinkedHashMap<String, String>();
    at(node, names)
        .properties()
        .forEach(entry -> entries.put(entry.getKey(), text(entry.getValue())));
    return entries;
  }

  public static Optional<Instant> instant(JsonNode node, String... names) {
    var text = text(node, names);
    try {
      return text.isEmpty() ? Optional.empty() : Optional.of(parseInstant(text));
    } catch (DateTimeException | NumberFormatException _) {
      return Optional.empty();
    }
  }

  /** The JDK's parser would take a seventh of the time that a row costs. Servers write one form. */
  private static Instant parseInstant(String text) {
    if (text.length() != 20
        || text.charAt(4) != '-'
        || text.charAt(10) != 'T'
        || text.charAt(19) != 'Z') {
      return Instant.parse(text);
    }
    return LocalDateTime.of(
            Integer.parseInt(text, 0, 4, 10),
            Integer.parseInt(text, 5, 7, 10),
            Integer.parseInt(text, 8, 10, 10),
            Integer.parseInt(text, 11, 13, 10),
            Integer.parseInt(text, 14, 16, 10),
            Integer.parseInt(text, 17, 19, 10))
        .toInstant(ZoneOffset.UTC);
  }

  /** The object under {@code name}, which is put there if something else or nothing is. */
  public static ObjectNode child(ObjectNode parent, String name) {
    return parent.path(name) instanceof ObjectNode existing ? existing : parent.putObject(name);
  }

  /** The result of a JSON merge patch, in which null removes a field. */
  public static JsonNode patched(JsonNode target, JsonNode patch) {
    if (!patch.isObject()) {
      return patch;
    }
    var result = target instanceof ObjectNode existing ? existing.deepCopy() : object();
    for (var field : patch.properties()) {
      if (field.getValue().isNull()) {
        result.remove(field.getKey());
      } else {
        result.set(field.getKey(), patched(result.path(field.getKey()), field.getValue()));
      }
    }
    return result;
  }

  /** For people and terminals: indented, and with nothing that could steer one. */
  public static String pretty(JsonNode value) {
    return harmless(value.toPrettyString());
  }

  /** As {@link #pretty}, but on one line. */
  public static String compact(JsonNode value) {
    return harmless(value.toString());
  }

  private static String harmless(String json) {
    return STEERING
        .matcher(json)
        .replaceAll(
            found -> String.format(Locale.ROOT, "\\\\u%04X", (int) found.group().charAt(0)));
  }

  /** A value as a message shows it. */
  public static String brief(JsonNode value) {
    return Words.shorten(value.toString(), 60);
  }
}
