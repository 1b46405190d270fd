package planescope.validation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.schema.Schema;
import planescope.testing.Values;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.ObjectNode;

/** Makes one slip somewhere in an object. It knows a schema's shape, and none of its rules. */
public record Mutator(Random random) {
  private static final List<JsonNode> TEXTS =
      Json.items(
          Values.yaml(
              """
      ['', '', a, web, app, Upper, a_b, a.b, a.b.example, -a, 'a b', ' a', '*', '*.a.example', a/b, team.example/a, a/b/c, /, /a, /a/../b, //a, ../a, ..a,
       '0', '1', '80', '-1', 5%, 100%, 150%, 0%, 1m, 1Mi, 2Gi, 512MB, 1e3, '0.5', None, 192.0.2.9, 127.0.0.1, 192.0.2.0/28, '2001:db8::1', http,
       aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, '0 0 * * *', '61 * * * *', 'https://a.example/b?c', self, 'true']
      """));
  private static final List<JsonNode> NUMBERS =
      Json.items(
          Values.yaml(
              "[0, 0, 1, 1, 2, 5, -1, 31, 101, 512, 600, 8080, 65536, 200000, 4294967296]"));
  private static final List<JsonNode> STRAYS =
      Json.items(Values.yaml("[null, null, text, 3, 1.5, true, [], [null], {}, {stray: 1}]"));

  private record Place(Schema schema, FieldPath path) {}

  public ObjectNode change(Schema root, JsonNode original) {
    var object = (ObjectNode) original.deepCopy();
    var places = new ArrayList<Place>();
    collect(root, object, FieldPath.ROOT, places);
    var place = pick(places);
    var schema = place.schema();
    var value = place.path().in(object);
    int choice = random.nextInt(20);
    if (choice < 3 && !place.path().isRoot()) {
      switch (place.path().parent().in(object)) {
        case ArrayNode list -> list.remove(Integer.parseInt(place.path().names().getLast()));
        case JsonNode map -> ((ObjectNode) map).remove(place.path().names().getLast());
      }
    } else if (choice == 3 && !place.path().isRoot()) {
      place.path().set(object, pick(STRAYS).deepCopy());
    } else if (value instanceof ArrayNode list) {
      list.add(
          choice < 12 && !list.isEmpty()
              ? pick(Json.items(list)).deepCopy()
              : make(schema.items().orElse(Schema.ANY), original, 0));
    } else if (value instanceof ObjectNode map && !schema.properties().isEmpty()) {
      var name =
          pick(
              schema.properties().keySet().stream()
                  .filter(field -> isFree(place.path().field(field)))
                  .toList());
      map.set(name, make(schema.properties().get(name), original, 0));
    } else if (value instanceof ObjectNode map) {
      map.set(Json.text(pick(TEXTS)), make(schema.values().orElse(Schema.ANY), original, 0));
    } else {
      place
          .path()
          .set(
              object,
              make(
                  value.isString() && schema.type().isEmpty() && random.nextBoolean()
                      ? Schema.of(Values.yaml("{type: string}"))
                      : schema,
                  original,
                  0));
    }
    return object;
  }

  /** What names the request, and what the server itself keeps in metadata, stay as they are. */
  private static boolean isFree(FieldPath path) {
    return !path.toString()
        .matches("apiVersion|kind|status|metadata\\.(?!labels|annotations|finalizers).*|metadata");
  }

  private static void collect(Schema schema, JsonNode value, FieldPath path, List<Place> places) {
    if (isFree(path)) {
      places.add(new Place(schema, path));
    } else if (!path.toString().equals("metadata")) {
      return;
    }
    // A definition's schema has one Go type all the way down, which OpenAPI does not say.
    value
        .properties()
        .forEach(
            field ->
                collect(
                    schema.goType().equals("JSONSchemaProps")
                            && field.getKey().matches("items|additionalProperties")
                        ? schema
                        : schema.field(field.getKey()).orElse(Schema.ANY),
                    field.getValue(),
                    path.field(field.getKey()),
                    places));
    for (int i = 0; value.isArray() && i < value.size(); i++) {
      collect(schema.items().orElse(Schema.ANY), value.path(i), path.index(i), places);
    }
  }

  private JsonNode make(Schema schema, JsonNode original, int depth) {
    if (!schema.allowedValues().isEmpty() && random.nextInt(4) > 0) {
      return pick(schema.allowedValues());
    }
    return switch (schema.type()) {
      case "boolean" -> BooleanNode.valueOf(random.nextBoolean());
      case "integer", "number" -> pick(NUMBERS);
      case "array" ->
          random.nextInt(6) == 0
              ? Json.array()
              : Json.array().add(make(schema.items().orElse(Schema.ANY), original, depth + 1));
      case "object" -> {
        var object = Json.object();
        schema
            .properties()
            .forEach(
                (name, field) -> {
                  if (depth < 5
                      && (schema.required().contains(name)
                          ? random.nextInt(10) > 0
                          : random.nextInt(schema.properties().size() + 1) == 0)) {
                    object.set(name, make(field, original, depth + 1));
                  }
                });
        schema
            .values()
            .ifPresent(
                values ->
                    object.set(
                        pick(List.of("a", "cpu", "memory", "storage", "a b")),
                        make(values, original, depth + 1)));
        yield object;
      }
      case "string" ->
          random.nextInt(depth == 0 ? 3 : 2) == 0 ? pick(textsIn(original)) : pick(TEXTS);
      default -> pick(random.nextBoolean() ? TEXTS : NUMBERS);
    };
  }

  private static List<JsonNode> textsIn(JsonNode value) {
    return value.isString()
        ? List.of(value)
        : value.valueStream().flatMap(child -> textsIn(child).stream()).toList();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** For a failure's message. */
  public static String changeBetween(JsonNode before, JsonNode after) {
    return changeBetween(before, after, FieldPath.ROOT);
  }

  private static String changeBetween(JsonNode before, JsonNode after, FieldPath path) {
    if (before.isObject() && after.isObject()) {
      return Stream.concat(before.propertyNames().stream(), after.propertyNames().stream())
          .distinct()
          .map(name -> changeBetween(before.path(name), after.path(name), path.field(name)))
          .collect(joining());
    } else if (before.isArray() && after.isArray() && before.size() <= after.size()) {
      return IntStream.range(0, after.size())
          .mapToObj(i -> changeBetween(before.path(i), after.path(i), path.index(i)))
          .collect(joining());
    }
    return before.equals(after) ? "" : path + " = " + after + " ";
  }
}
