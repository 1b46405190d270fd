package planescope.validation.builtin;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import planescope.model.Json;
import planescope.schema.Schema;
import planescope.validation.syntax.Quantity;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;

/** An object as the server holds it in Go, where most empty values are the same as absent ones. */
public final class GoValues {
  private GoValues() {}

  /** Drops zero values and fills in defaults, in a tree that is not shared yet. */
  static void settle(Schema root, ObjectNode object) {
    dropZeros(root, object);
    fillDefaults(root, object);
  }

  /** Gives the value to keep in this place. */
  private static JsonNode dropZeros(Schema schema, JsonNode value) {
    if (schema.keyword("x-opaque").asBoolean(false)) {
      return value;
    } else if (schema.isQuantity()) {
      return value.isNull()
          ? Json.string("0")
          : Quantity.of(value)
              .flatMap(_ -> Quantity.canonical(Json.text(value).strip()))
              .map(Json::string)
              .orElse(value);
    } else if (value.isNull()) {
      return zeroOf(schema);
    } else if (value instanceof ArrayNode list && schema.items().isPresent()) {
      for (int i = 0; i < list.size(); i++) {
        list.set(i, dropZeros(schema.items().get(), list.path(i)));
      }
    } else if (value instanceof ObjectNode object) {
      for (var name : List.copyOf(object.propertyNames())) {
        var field = schema.field(name).orElse(Schema.ANY);
        var kept = dropZeros(field, object.path(name));
        if (schema.properties().containsKey(name) && isZero(field, kept)) {
          object.remove(name);
        } else {
          object.set(name, kept);
        }
      }
    }
    return value;
  }

  private static JsonNode zeroOf(Schema schema) {
    return switch (schema.type()) {
      case "object" -> Json.object();
      case "integer" -> Json.number(0);
      case "string" -> Json.string("");
      default -> NullNode.getInstance();
    };
  }

  private static boolean isZero(Schema schema, JsonNode value) {
    return !schema.keyword("x-keeps-empty").asBoolean(false)
        && switch (schema.type()) {
          case "string" -> value.equals(Json.string(""));
          case "array" -> value.isArray() && value.isEmpty();
          case "object" -> value.isObject() && value.isEmpty() && schema.values().isPresent();
          case "integer" ->
              schema.keyword("x-drops-zero").asBoolean(false) && value.equals(Json.number(0));
          case "boolean" ->
              schema.keyword("x-drops-zero").asBoolean(false) && value.equals(BooleanNode.FALSE);
          default -> false;
        };
  }

  private static void fillDefaults(Schema schema, JsonNode value) {
    if (schema.keyword("x-opaque").asBoolean(false)) {
      return;
    } else if (value.isArray()) {
      schema.items().ifPresent(items -> value.forEach(item -> fillDefaults(items, item)));
    } else if (value instanceof ObjectNode object) {
      schema
          .properties()
          .forEach(
              (name, field) -> {
                if (!object.has(name)) {
                  defaultOf(schema, name, field)
                      .ifPresent(given -> object.set(name, given.deepCopy()));
                }
              });
      Defaults.fill(schema.goType(), object);
      schema.properties().forEach((name, field) -> fillDefaults(field, object.path(name)));
    }
  }

  /** OpenAPI gives a struct that is no pointer the default {}, and a required field its zero. */
  private static Optional<JsonNode> defaultOf(Schema parent, String name, Schema field) {
    var stated = field.keyword("x-default");
    if (!stated.isMissingNode()) {
      return Optional.of(stated).filter(given -> !given.isNull());
    }
    return field
        .defaultValue()
        .filter(
            given ->
                given.isObject()
                    || (!given.equals(Json.string("")) && !parent.required().contains(name)));
  }

  /** Equal to the server, which takes 1000m for 1. */
  public static boolean areEqual(Schema schema, JsonNode one, JsonNode other) {
    if (one.equals(other)) {
      return true;
    } else if (schema.isQuantity()) {
      return Quantity.of(one).isPresent() && Quantity.of(one).equals(Quantity.of(other));
    } else if (one.size() != other.size()) {
      return false;
    } else if (one.isArray() && other.isArray()) {
      return IntStream.range(0, one.size())
          .allMatch(i -> areEqual(schema.items().orElse(Schema.ANY), one.path(i), other.path(i)));
    }
    return one.isObject()
        && other.isObject()
        && one.propertyStream()
            .allMatch(
                entry ->
                    areEqual(
                        schema.field(entry.getKey()).orElse(Schema.ANY),
                        entry.getValue(),
                        other.path(entry.getKey())));
  }
}
