package planescope.validation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import planescope.model.Json;
import planescope.schema.Schema;
import planescope.testing.Values;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.ObjectNode;

/** Makes values from a schema's shape alone, so that it shares no judgement with the validator. */
public record Generator(Random random) {
  private static final List<JsonNode> STRINGS =
      Json.items(
          Values.yaml("[a, a, b, b, é1, ab, Fast, '', a-long-value, '2031-03-04T05:06:07Z']"));
  private static final List<JsonNode> INTEGERS =
      Json.items(Values.yaml("[1, 2, 2, 4, 4, 6, 6, 0, 7, 8, 30, -1, 4294967296]"));
  private static final List<JsonNode> FRACTIONS =
      Json.items(Values.yaml("[0.5, 1.5, 0.3, 0.7, 2.25, 7.5, -0.3, 1, 0]"));
  private static final List<JsonNode> STRAYS =
      Json.items(Values.yaml("[null, null, text, 3, 1.5, true, [], [1], [null], {}, {stray: 1}]"));
  private static final List<JsonNode> EMBEDDED =
      Json.items(
          Values.yaml(
              """
      - {apiVersion: v1, kind: Pod, spec: {any: thing}}
      - {apiVersion: a.test/v1, kind: Thing, metadata: {name: "Any:Name", labels: {a: b}}}
      - {apiVersion: v1, kind: Pod, metadata: {namespace: ok, annotations: {A.test/b: c}}}
      - {kind: Pod}
      - {apiVersion: a/b/c, kind: Pod}
      - {apiVersion: v1, kind: 1Pod}
      - {apiVersion: v1, kind: Pod, metadata: {name: a/b}}
      - {apiVersion: v1, kind: Pod, metadata: {nmae: a}}
      """));
  private static final List<JsonNode> METADATA =
      Json.items(
          Values.yaml(
              """
      - {labels: {a.test/b: c, d: ""}, annotations: {e: any text}, finalizers: [a.test/f]}
      - {labels: {a: null}, creationTimestamp: null}
      - {ownerReferences: [{apiVersion: v1, kind: Pod, name: a, uid: "1", controller: true}]}
      - {labels: {a: 1}}
      - {labels: {"a b": c}}
      - {labels: {a: -b}}
      - {annotations: {a/b/c: d}}
      - {lables: {}}
      - {finalizers: [orphan, foregroundDeletion]}
      - {finalizers: ["not valid"]}
      - {ownerReferences: [{apiVersion: v1, kind: Pod, name: a}]}
      - {ownerReferences: [{apiVersion: v1, kind: Event, name: a, uid: "1"}]}
      """));

  private JsonNode pick(List<JsonNode> choices) {
    return choices.get(random.nextInt(choices.size())).deepCopy();
  }

  ObjectNode metadata() {
    return random.nextInt(8) == 0 ? (ObjectNode) pick(METADATA) : Json.object();
  }

  /** One value in {@code strayOneIn} ignores its type. Zero means none does. */
  public JsonNode value(Schema schema, int strayOneIn) {
    if (strayOneIn > 0 && random.nextInt(strayOneIn) == 0) {
      return pick(STRAYS);
    } else if (schema.isEmbeddedResource()) {
      return pick(strayOneIn > 0 ? EMBEDDED : EMBEDDED.subList(0, 3));
    } else if (!schema.allowedValues().isEmpty() && random.nextInt(5) > 0) {
      return pick(schema.allowedValues());
    }
    return switch (schema.type()) {
      case "object" -> object(schema, strayOneIn);
      case "array" ->
          Json.array()
              .addAll(
                  IntStream.range(0, random.nextInt(random.nextInt(3, 6)))
                      .mapToObj(_ -> value(schema.items().orElseThrow(), strayOneIn))
                      .toList());
      case "string" -> pick(STRINGS);
      case "integer" -> pick(INTEGERS);
      case "number" -> pick(FRACTIONS);
      case "boolean" -> BooleanNode.valueOf(random.nextBoolean());
      default -> pick(random.nextBoolean() ? STRINGS : INTEGERS);
    };
  }

  private JsonNode object(Schema schema, int strayOneIn) {
    var object = Json.object();
    schema
        .properties()
        .forEach(
            (name, field) -> {
              if (schema.required().contains(name)
                  ? random.nextInt(25) > 0
                  : random.nextInt(Math.max(2, schema.properties().size() / 2)) == 0) {
                object.set(name, value(field, strayOneIn));
              }
            });
    schema
        .values()
        .ifPresent(
            values ->
                IntStream.range(0, random.nextInt(4))
                    .forEach(i -> object.set("k." + i, value(values, strayOneIn))));
    if (schema.keepsUnknownFields() && random.nextBoolean()) {
      object.set("unnamed", pick(STRAYS));
    }
    return object;
  }

  /** Changes one thing somewhere in {@code value}, or shuffles one list. */
  JsonNode change(Schema schema, JsonNode value) {
    if (value instanceof ObjectNode object
        && !schema.isEmbeddedResource()
        && !(schema.properties().isEmpty() && object.isEmpty())) {
      var names =
          List.copyOf(
              !object.isEmpty() && (schema.properties().isEmpty() || random.nextInt(3) > 0)
                  ? object.propertyNames()
                  : schema.properties().keySet());
      var name = names.get(random.nextInt(names.size()));
      return random.nextInt(6) == 0
          ? object.deepCopy().without(name)
          : object
              .deepCopy()
              .set(name, change(schema.field(name).orElse(Schema.ANY), object.path(name)));
    } else if (value instanceof ArrayNode list && !list.isEmpty() && schema.items().isPresent()) {
      var items = new ArrayList<>(Json.items(list));
      int index = random.nextInt(items.size());
      if (random.nextBoolean()) {
        items.set(index, change(schema.items().get(), items.get(index)));
      } else {
        Collections.shuffle(items, random);
      }
      return Json.array().addAll(items);
    }
    return value(schema, 15);
  }
}
