package planescope.schema;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.ResourceType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The data in rules/, whose form rules/kinds.yaml explains. */
final class BuiltInRules {
  /** The release that the rules and the bundled schemas follow. */
  static final int MINOR = 34;

  private static final JsonNode KINDS = Bundled.read("rules/kinds.yaml");
  private static final Pattern MINOR_VERSION = Pattern.compile("v?1\\.(\\d{1,4}).*");
  private static final Map<Integer, JsonNode> BY_MINOR = new ConcurrentHashMap<>();

  private BuiltInRules() {}

  /** The form of a kind's name; empty unless all its rules are known. */
  static Optional<String> nameFormOf(ResourceType type) {
    return Optional.of(Json.text(KINDS, "full", type.apiVersion(), type.kind()))
        .filter(form -> !form.isEmpty());
  }

  /** The rules for each Go type, in the shape of a schema. */
  static JsonNode forServer(int minor) {
    return BY_MINOR.computeIfAbsent(minor, BuiltInRules::read);
  }

  private static JsonNode read(int minor) {
    var types = Json.object();
    for (var name : List.of("pods", "volumes", "workloads", "network", "control")) {
      var file = Bundled.read("rules/" + name + ".yaml");
      add(file.path("types"), types);
      for (var older : file.path("before").properties()) {
        if (minor < minor(older.getKey())) {
          add(older.getValue(), types);
        }
      }
    }
    for (var marked : Bundled.read("rules/zero-values.yaml").properties()) {
      for (var type : marked.getValue().properties()) {
        for (var field : type.getValue()) {
          nodeAt(Json.child(types, type.getKey()), Json.text(field))
              .put("x-" + marked.getKey(), true);
        }
      }
    }
    return types;
  }

  private static void add(JsonNode entries, ObjectNode types) {
    for (var entry : entries.properties()) {
      for (var type : entry.getKey().split(" ", -1)) {
        for (var field : entry.getValue().properties()) {
          var keywords = field.getValue();
          nodeAt(Json.child(types, type), field.getKey())
              .setAll(
                  keywords instanceof ObjectNode given
                      ? given.deepCopy()
                      : Json.object().set("x-form", keywords));
        }
      }
    }
  }

  private static ObjectNode nodeAt(ObjectNode type, String path) {
    var node = type;
    for (var step : FieldPath.parse(path).steps()) {
      node =
          switch (step) {
            case FieldPath.Index _ -> Json.child(node, "items");
            case FieldPath.Key _ -> Json.child(node, "additionalProperties");
            case FieldPath.Field(var name) -> Json.child(Json.child(node, "properties"), name);
          };
    }
    return node;
  }

  static List<String> optionalFieldsOf(String openApiType) {
    return Json.texts(KINDS, "optional", openApiType);
  }

  /** A server of unknown version counts as the one that the rules follow. */
  static int minor(String version) {
    var parts = MINOR_VERSION.matcher(version);
    return parts.matches() ? Integer.parseInt(parts.group(1)) : MINOR;
  }
}
