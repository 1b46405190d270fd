package planescope.schema;

import planescope.model.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a $ref can name.
 *
 * @param rules what the server's Go code adds to each type, by its short name
 */
record GoTypes(JsonNode components, JsonNode rules) {
  static final GoTypes NONE = new GoTypes(MissingNode.getInstance(), MissingNode.getInstance());
  private static final int MAX_REFERENCE_CHAIN = 20;

  /** A reference with keywords of its own is published inside a one-item allOf. */
  ObjectNode resolve(JsonNode source, int depth) {
    var holder =
        source.path("allOf").size() == 1 && source.path("allOf").path(0).has("$ref")
            ? source.path("allOf").path(0)
            : source;
    var reference = Json.text(holder, "$ref");
    var name = reference.substring(reference.lastIndexOf('/') + 1);
    var resolved =
        reference.isEmpty() || depth > MAX_REFERENCE_CHAIN ? Json.object() : named(name, depth + 1);
    for (var keyword : source.properties()) {
      if (reference.isEmpty() || !keyword.getKey().equals("allOf")) {
        resolved.set(keyword.getKey(), keyword.getValue());
      }
    }
    return resolved;
  }

  ObjectNode named(String name, int depth) {
    return resolve(components.path(name), depth)
        .put("x-go-type", name.substring(name.lastIndexOf('.') + 1));
  }

  /** A type's own rules, with those of the place where it is used laid over them. */
  JsonNode rulesOf(String type, JsonNode ofPlace) {
    return merged(rules.path(type), ofPlace);
  }

  private static JsonNode merged(JsonNode below, JsonNode above) {
    if (above.isMissingNode()) {
      return below;
    }
    if (!(below instanceof ObjectNode lower) || !above.isObject()) {
      return above;
    }
    var result = Json.object().setAll(lower);
    above
        .properties()
        .forEach(
            entry ->
                result.set(entry.getKey(), merged(below.path(entry.getKey()), entry.getValue())));
    return result;
  }
}
