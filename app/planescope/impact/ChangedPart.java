package planescope.impact;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;

/**
 * The part of a kind in which two schemas can judge a value differently. Checking only that part of
 * each object costs a fraction of validating it.
 *
 * @param isWhole whether all below this place counts
 * @param element for a list's items or a map's values
 */
record ChangedPart(
    boolean isWhole, Map<String, ChangedPart> fields, Optional<ChangedPart> element) {
  private static final ChangedPart WHOLE = new ChangedPart(true, Map.of(), Optional.empty());
  private static final List<String> ELEMENTS = List.of("items", "additionalProperties");

  /** What says nothing about validity, or is compared field by field. */
  private static final Set<String> STRUCTURE =
      Set.of("description", "title", "example", "externalDocs", "properties", "required");

  /** Keywords whose verdict depends on values further down. */
  private static final List<String> SPANNING =
      List.of(
          "x-kubernetes-validations",
          "allOf",
          "anyOf",
          "oneOf",
          "not",
          "enum",
          "minProperties",
          "maxProperties",
          "uniqueItems",
          "x-kubernetes-list-map-keys");

  /** Empty if the schemas take the same values in the same way. */
  static Optional<ChangedPart> between(JsonNode before, JsonNode after) {
    if (before.equals(after)) {
      return Optional.empty();
    } else if (!before.isObject()
        || !after.isObject()
        || !ownKeywords(before).equals(ownKeywords(after))) {
      return Optional.of(WHOLE);
    }
    var fields = new HashMap<String, ChangedPart>();
    for (var name : propertyNames(before, after)) {
      between(Json.at(before, "properties", name), Json.at(after, "properties", name))
          .ifPresent(part -> fields.put(name, part));
    }
    for (var name : Json.texts(after, "required")) {
      if (!Json.texts(before, "required").contains(name)) {
        fields.put(name, WHOLE);
      }
    }
    var element =
        ELEMENTS.stream()
            .flatMap(keyword -> between(before.path(keyword), after.path(keyword)).stream())
            .findFirst();
    if (fields.isEmpty() && element.isEmpty()) {
      return Optional.empty();
    }
    boolean spans = SPANNING.stream().anyMatch(after::has) && altersValues(before, after);
    return Optional.of(spans ? WHOLE : new ChangedPart(false, fields, element));
  }

  private static JsonNode ownKeywords(JsonNode schema) {
    var own = Json.object();
    for (var keyword : schema.properties()) {
      if (!STRUCTURE.contains(keyword.getKey())) {
        boolean isElement = ELEMENTS.contains(keyword.getKey()) && keyword.getValue().isObject();
        own.set(keyword.getKey(), isElement ? Json.object() : keyword.getValue());
      }
    }
    return own;
  }

  private static Set<String> propertyNames(JsonNode before, JsonNode after) {
    var names = new HashSet<>(before.path("properties").propertyNames());
    names.addAll(after.path("properties").propertyNames());
    return names;
  }

  /** Whether pruning, defaults or types give a rule further up something else to see. */
  private static boolean altersValues(JsonNode before, JsonNode after) {
    if (before.equals(after)) {
      return false;
    }
    return !before.isObject()
        || !after.isObject()
        || Stream.of(
                "type", "format", "default", "nullable", "x-kubernetes-preserve-unknown-fields")
            .anyMatch(keyword -> !before.path(keyword).equals(after.path(keyword)))
        || ELEMENTS.stream()
            .anyMatch(keyword -> altersValues(before.path(keyword), after.path(keyword)))
        || propertyNames(before, after).stream()
            .anyMatch(
                name ->
                    altersValues(
                        Json.at(before, "properties", name), Json.at(after, "properties", name)));
  }

  /** The values of this part. It shares them with {@code value}. */
  JsonNode valuesIn(JsonNode value) {
    if (isWhole || !value.isContainer()) {
      return value;
    } else if (value.isArray()) {
      var items = Json.array();
      element.ifPresent(part -> value.forEach(item -> items.add(part.valuesIn(item))));
      return items;
    }
    var object = Json.object();
    for (var field : value.properties()) {
      var part =
          fields.containsKey(field.getKey()) ? fields.get(field.getKey()) : element.orElse(null);
      if (part != null) {
        object.set(field.getKey(), part.valuesIn(field.getValue()));
      }
    }
    return object;
  }

  /** The schema of this part, without what concerns the values that are left out. */
  JsonNode schemaIn(JsonNode schema) {
    if (isWhole) {
      return schema;
    }
    var own =
        new Resource(schema)
            .copy()
            .retain("type", "nullable", "x-kubernetes-preserve-unknown-fields");
    fields.forEach(
        (name, part) ->
            schema
                .path("properties")
                .optional(name)
                .ifPresent(field -> Json.child(own, "properties").set(name, part.schemaIn(field))));
    Json.texts(schema, "required").stream()
        .filter(fields::containsKey)
        .forEach(own.putArray("required")::add);
    for (var keyword : ELEMENTS) {
      element
          .filter(_ -> schema.path(keyword).isObject())
          .ifPresent(part -> own.set(keyword, part.schemaIn(schema.path(keyword))));
    }
    return own;
  }
}
