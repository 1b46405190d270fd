package planescope.validation.cel;

import static java.util.Objects.requireNonNull;

import dev.cel.common.values.CelByteString;
import dev.cel.common.values.NullValue;
import java.time.Duration;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import planescope.schema.Schema;
import planescope.validation.syntax.Times;
import tools.jackson.databind.JsonNode;

/**
 * Turns JSON into the CEL values that its schema calls for, and compares those as the server does.
 */
final class CelValues {
  private CelValues() {}

  static Object of(Schema schema, JsonNode value, boolean isRoot) {
    if (value.isNull()) {
      return NullValue.NULL_VALUE;
    }
    return switch (schema.type()) {
      case "object" -> object(schema, require(value, value.isObject()), isRoot);
      case "array" -> list(schema, require(value, value.isArray()));
      case "string" -> text(schema.format(), require(value, value.isString()).stringValue());
      case "integer" -> require(value, value.isLong()).longValue();
      case "number" -> require(value, value.isNumber()).doubleValue();
      case "boolean" -> require(value, value.isBoolean()).booleanValue();
      default ->
          !schema.isIntOrString()
              ? new Untyped(value)
              : value.isLong()
                  ? (Object) value.longValue()
                  : require(value, value.isString()).stringValue();
    };
  }

  /** A value without a type, which a rule can only compare. */
  private record Untyped(JsonNode json) {}

  /** A stored value may have the wrong type, if the schema changed after it was written. */
  private static JsonNode require(JsonNode value, boolean hasItsType) {
    if (!hasItsType) {
      throw Functions.error("a value does not have the type that its schema states");
    }
    return value;
  }

  private static Object object(Schema schema, JsonNode value, boolean isRoot) {
    if (isRoot || !schema.properties().isEmpty() || schema.values().isEmpty()) {
      return new ObjectValue(schema, value, isRoot || schema.isEmbeddedResource());
    }
    var map = new LinkedHashMap<String, Object>();
    value
        .properties()
        .forEach(
            entry ->
                map.put(
                    entry.getKey(), of(schema.values().orElseThrow(), entry.getValue(), false)));
    return map.isEmpty() ? ZeroValues.STORED_MAP : map;
  }

  private static Object list(Schema schema, JsonNode value) {
    var items =
        value
            .valueStream()
            .map(item -> of(schema.items().orElse(Schema.ANY), item, false))
            .toList();
    return schema.listType() == Schema.ListType.ATOMIC
        ? (items.isEmpty() ? ZeroValues.STORED_LIST : items)
        : new UnorderedList(items, schema.listKeys());
  }

  private static Object text(String format, String text) {
    Optional<?> typed =
        switch (format) {
          case "duration" -> Times.duration(text);
          case "date" -> Times.date(text);
          case "date-time" -> Times.timestamp(text);
          case "byte" -> bytes(text);
          default -> Optional.of(text);
        };
    return typed.orElseThrow(() -> Functions.error("the server can't read a value as " + format));
  }

  /** The server checks the standard alphabet and then decodes the URL one, so + and / fail here. */
  private static Optional<CelByteString> bytes(String text) {
    try {
      return Optional.of(CelByteString.of(Base64.getUrlDecoder().decode(text)));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  /** The left side decides whether order counts. */
  static boolean areEqual(Object left, Object right) {
    // Every function that compares each item with each other comes through here.
    Budget.check();
    return switch (left) {
      case UnorderedList list when right instanceof List<?> other -> list.hasSameItemsAs(other);
      case List<?> list when right instanceof List<?> other ->
          list.size() == other.size()
              && IntStream.range(0, list.size()).allMatch(i -> areEqual(list.get(i), other.get(i)));
      case Map<?, ?> map when right instanceof Map<?, ?> other ->
          map.size() == other.size()
              && map.entrySet().stream()
                  .allMatch(
                      entry ->
                          other.containsKey(entry.getKey())
                              && areEqual(
                                  entry.getValue(), requireNonNull(other.get(entry.getKey()))));
      case Optional<?> maybe when right instanceof Optional<?> other ->
          areEqual(maybe.stream().toList(), other.stream().toList());
      case Number number
          when right instanceof Number other
              && (left instanceof Double || right instanceof Double) ->
          number.doubleValue() == other.doubleValue();
      case Number number
          when right instanceof Number other && !number.getClass().isInstance(other) ->
          number.toString().equals(other.toString());
      // Only an EmptySum can bring these two types together.
      case Duration duration when right instanceof Long number -> duration.isZero() && number == 0;
      case Long _ when right instanceof Duration -> left.equals(0L) && right.equals(Duration.ZERO);
      default -> left.equals(right);
    };
  }
}
