package planescope.versions;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.schema.Schema;
import planescope.versions.map.Field;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Conversion by strategy None: the server changes apiVersion, and drops what the new schema does
 * not name.
 */
public final class Pruning {
  private static final Schema NOTHING = Schema.of(Json.object());

  private Pruning() {}

  public static Resource convert(Resource object, String version, Schema target) {
    var json =
        object
            .copy()
            .put("apiVersion", new ApiVersion(object.apiVersion().group(), version).toString());
    prune(json, target, true, false);
    return new Resource(json);
  }

  static boolean keepsWhole(JsonNode value, Schema schema) {
    var pruned = value.deepCopy();
    prune(pruned, schema, false, false);
    return pruned.equals(value);
  }

  private static void prune(JsonNode value, Schema schema, boolean isRoot, boolean keptFromAbove) {
    boolean keeps = keptFromAbove || schema.keepsUnknownFields();
    if (value instanceof ArrayNode list) {
      list.forEach(item -> prune(item, schema.items().orElse(NOTHING), false, keeps));
    } else if (value instanceof ObjectNode object) {
      for (var name : List.copyOf(object.propertyNames())) {
        if ((isRoot || schema.isEmbeddedResource()) && Field.isCommon(name)) {
          continue;
        }
        var field = placeOf(name, schema);
        if (field.isEmpty()
            ? !keeps
            : object.path(name).isNull()
                && schema
                    .field(name)
                    .filter(own -> !own.isNullable() && own.defaultValue().isEmpty())
                    .isPresent()) {
          object.remove(name);
        } else {
          field.ifPresent(own -> prune(object.path(name), own, false, false));
        }
      }
    }
  }

  private static Optional<Schema> placeOf(String name, Schema schema) {
    return schema
        .field(name)
        .or(
            () ->
                Optional.of(NOTHING)
                    .filter(_ -> schema.keyword("additionalProperties").isBoolean()));
  }

  /** The outermost fields of {@code source} that {@code target} drops. */
  public static List<String> losses(Schema source, Schema target) {
    return losses(Field.treeOf(source), target, false).toList();
  }

  private static Stream<String> losses(Field field, Schema target, boolean keptFromAbove) {
    boolean keeps = keptFromAbove || target.keepsUnknownFields();
    var own = field.schema();
    boolean losesUnnamed =
        own.keepsUnknownFields()
            && !keeps
            && target.values().isEmpty()
            && Set.of("object", "any").contains(field.type());
    return Stream.concat(
        losesUnnamed ? Stream.of(field.path() + Field.VALUES) : Stream.empty(),
        field.children().stream()
            .flatMap(
                child -> {
                  if (child.name().equals(Field.ITEMS)) {
                    return losses(child, target.items().orElse(NOTHING), keeps);
                  }
                  return target.isEmbeddedResource() && Field.isCommon(child.name())
                      ? Stream.empty()
                      : placeOf(child.name(), target)
                          .map(place -> losses(child, place, false))
                          .orElseGet(() -> keeps ? Stream.empty() : Stream.of(child.path()));
                }));
  }
}
