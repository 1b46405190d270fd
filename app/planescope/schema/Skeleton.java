package planescope.schema;

import java.util.List;
import java.util.Optional;
import planescope.model.Json;
import planescope.model.ResourceType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.ObjectNode;

/** The least that a schema asks for, with placeholders for the user to fill in. */
public final class Skeleton {
  private static final int MAX_DEPTH = 12;
  private static final JsonNode STARTERS = Bundled.read("starters.yaml");

  private Skeleton() {}

  /** A new object of a kind. Its spec is there even where the schema does not demand one. */
  public static ObjectNode of(ResourceType type, Optional<KindSchema> schema, String namespace) {
    var json = Json.object().put("apiVersion", type.apiVersion()).put("kind", type.kind());
    var metadata = json.putObject("metadata").put("name", "");
    if (type.namespaced()) {
      metadata.put("namespace", namespace);
    }
    var starter =
        STARTERS.path(type.kind() + (type.id().group().isEmpty() ? "" : "." + type.id().group()));
    if (starter.isObject() && BuiltInRules.nameFormOf(type).isPresent()) {
      return (ObjectNode) Json.patched(json, starter.deepCopy());
    }
    schema.ifPresent(
        known ->
            known
                .root()
                .properties()
                .forEach(
                    (name, field) -> {
                      if (name.equals("spec")
                          || (known.root().required().contains(name) && !name.equals("status"))) {
                        json.putIfAbsent(name, of(field));
                      }
                    }));
    return json;
  }

  public static JsonNode of(Schema schema) {
    return of(schema, 0);
  }

  private static JsonNode of(Schema schema, int depth) {
    var given =
        schema
            .defaultValue()
            .filter(value -> !value.isContainer() && !value.equals(Json.string("")))
            .or(() -> schema.allowedValues().stream().findFirst());
    return given.orElseGet(
        () ->
            switch (schema.type()) {
              case "object" -> object(schema, depth);
              case "array" ->
                  Json.array()
                      .addAll(
                          schema
                              .items()
                              .filter(
                                  item ->
                                      depth < MAX_DEPTH
                                          && (!item.required().isEmpty()
                                              || schema.keyword("minItems").asInt(0) > 0))
                              .map(item -> of(item, depth + 1))
                              .stream()
                              .toList());
              case "integer", "number" ->
                  schema.keyword("minimum").isNumber() ? schema.keyword("minimum") : Json.number(0);
              case "boolean" -> BooleanNode.FALSE;
              default -> schema.isIntOrString() ? Json.number(0) : Json.string("");
            });
  }

  private static JsonNode object(Schema schema, int depth) {
    var json = Json.object();
    if (schema.isEmbeddedResource()) {
      json.put("apiVersion", "").put("kind", "");
    }
    for (var name : depth < MAX_DEPTH ? schema.required() : List.<String>of()) {
      json.set(name, of(schema.field(name).orElse(Schema.ANY), depth + 1));
    }
    return json;
  }
}
