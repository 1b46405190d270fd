package planescope.schema;

import java.util.List;
import java.util.regex.Pattern;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.ResourceType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The rules in built-in-rules.yaml, which explains their form. */
final class BuiltInRules {
  private static final JsonNode DATA = Bundled.read("built-in-rules.yaml");
  private static final Pattern MINOR_VERSION = Pattern.compile("v?1\\.(\\d{1,4}).*");

  private BuiltInRules() {}

  /** The rules for a kind, in the shape of a schema. */
  static JsonNode overlay(ResourceType type, String serverVersion) {
    var name = type.kind() + (type.id().group().isEmpty() ? "" : "." + type.id().group());
    var root = Json.object();
    for (var entry : Json.items(DATA, "kinds")) {
      if (Json.texts(entry, "kinds").contains(name)
          && (!entry.has("before") || minor(serverVersion) < minor(Json.text(entry, "before")))) {
        entry
            .path("fields")
            .properties()
            .forEach(
                field -> {
                  var node = root;
                  for (var step : FieldPath.parse(field.getKey()).steps()) {
                    node =
                        step instanceof FieldPath.Index
                            ? Json.child(node, "items")
                            : Json.child(Json.child(node, "properties"), step.name());
                  }
                  node.setAll((ObjectNode) field.getValue());
                });
      }
    }
    return root;
  }

  static List<String> optionalFieldsOf(String openApiType) {
    return Json.texts(DATA, "optional", openApiType);
  }

  private static int minor(String version) {
    var parts = MINOR_VERSION.matcher(version);
    return parts.matches() ? Integer.parseInt(parts.group(1)) : Integer.MAX_VALUE;
  }
}
