package planescope.migration;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.versions.map.Field;
import planescope.versions.map.SchemaMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Rewrites an object's managedFields for the storage version. Left in an old version they make
 * server-side apply fail, and a server that can't convert them drops them all on the next update.
 */
final class FieldOwners {
  private final List<ObjectNode> entries = new ArrayList<>();
  private boolean isChanged;
  private boolean movesAppliedField;

  /** {@code maps} are by old version. */
  FieldOwners(Resource object, Map<String, SchemaMap> maps) {
    var byOwner = new LinkedHashMap<List<String>, ObjectNode>();
    for (var original : Json.items(object.json(), "metadata", "managedFields")) {
      var entry = new Resource(original).copy();
      var map = maps.get(ApiVersion.parse(Json.text(entry, "apiVersion")).version());
      if (map != null) {
        var fields = Json.object();
        move(entry.path("fieldsV1"), map, map.from(), fields);
        isChanged = true;
        movesAppliedField |=
            Json.text(entry, "operation").equals("Apply") && !fields.equals(entry.path("fieldsV1"));
        entry.put("apiVersion", object.text("apiVersion")).set("fieldsV1", fields);
      }
      var owner =
          Stream.of("manager", "operation", "subresource", "apiVersion")
              .map(name -> Json.text(entry, name))
              .toList();
      byOwner.merge(owner, entry, (one, other) -> new Resource(Json.patched(one, other)).copy());
    }
    entries.addAll(byOwner.values());
  }

  /** {@code scope} is the set that the counterparts' names start from. */
  private static void move(JsonNode set, SchemaMap map, Field parent, ObjectNode scope) {
    for (var member : set.properties()) {
      var key = member.getKey();
      var named = key.startsWith("f:") ? parent.child(key.substring(2)) : Optional.<Field>empty();
      var element =
          key.equals(".")
              ? Optional.<Field>empty()
              : parent.child(key.startsWith("f:") ? Field.VALUES : Field.ITEMS);
      var home = map.counterpart(parent);
      if (named.isPresent() && member.getValue().isEmpty()) {
        map.counterpart(named.get()).ifPresent(twin -> setOf(twin, scope));
      } else if (named.isPresent()) {
        move(member.getValue(), map, named.get(), scope);
      } else if (home.isPresent() && element.flatMap(map::counterpart).isPresent()) {
        move(member.getValue(), map, element.get(), Json.child(setOf(home.get(), scope), key));
      } else if (home.isPresent() && element.isEmpty()) {
        // Metadata, and whatever else the schema does not name, stays with its parent.
        setOf(home.get(), scope).set(key, member.getValue());
      }
    }
  }

  private static ObjectNode setOf(Field field, ObjectNode scope) {
    var set = scope;
    for (var name : field.isElement() ? List.<String>of() : field.namesInScope()) {
      set = Json.child(set, "f:" + name);
    }
    return set;
  }

  /**
   * Whether a manager that applies has a field that moves. The rewrite makes Planescope its owner,
   * and that manager's next change of it would conflict.
   */
  boolean movesAppliedField() {
    return movesAppliedField;
  }

  /** Without managedFields in a request, the server keeps those that it has. */
  Resource into(Resource object) {
    var json = object.copy();
    if (isChanged) {
      Json.child(json, "metadata").putArray("managedFields").addAll(entries);
    }
    return new Resource(json);
  }
}
