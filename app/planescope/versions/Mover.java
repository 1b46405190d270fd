package planescope.versions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.schema.CommonFields;
import planescope.secret.Secrets;
import planescope.versions.map.Basis;
import planescope.versions.map.Field;
import planescope.versions.map.SchemaMap;
import planescope.versions.map.Transform;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Puts each value of an object where a map says that it belongs in another version. */
public final class Mover {
  /**
   * An object in the other version. It is not validated.
   *
   * @param homeless the values that had no place, other than those that the user gave up
   * @param remarks a sentence for each value that was left out or transformed
   */
  public record Result(ObjectNode json, List<FieldPath> homeless, List<String> remarks) {}

  private final SchemaMap map;
  private final String version;
  private final List<FieldPath> homeless = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();

  private Mover(SchemaMap map, String version) {
    this.map = map;
    this.version = version;
  }

  public static Result move(Resource source, SchemaMap map, ResourceType target) {
    var mover = new Mover(map, target.version());
    var json = Json.object().put("apiVersion", target.apiVersion());
    source.json().properties().stream()
        .filter(field -> Field.isCommon(field.getKey()))
        .forEach(field -> json.putIfAbsent(field.getKey(), field.getValue()));
    mover.moveFields(source.copy().remove(CommonFields.NAMES), map.from(), FieldPath.ROOT, json);
    return new Result(json, List.copyOf(mover.homeless), List.copyOf(mover.remarks));
  }

  /** {@code scope} is the object that the counterparts' names start from. */
  private void moveFields(JsonNode object, Field parent, FieldPath path, ObjectNode scope) {
    for (var entry : object.properties()) {
      var value = entry.getValue();
      var field = parent.child(entry.getKey()).orElse(null);
      var twin = field == null ? null : map.counterpart(field).orElse(null);
      var at = path.field(entry.getKey());
      if (field != null && twin != null) {
        movePaired(value, field, twin, at, scope);
      } else if (field != null && value.isObject() && map.onlyWraps(field)) {
        moveFields(value, field, at, scope);
      } else if (field != null && map.whyDropped(field).isPresent()) {
        drop(at, value, map.whyDropped(field).get());
      } else {
        moveUnpaired(entry.getKey(), value, parent, at, scope);
      }
    }
  }

  private void movePaired(
      JsonNode value, Field field, Field twin, FieldPath path, ObjectNode scope) {
    var names = twin.namesInScope();
    if (isStructure(field, twin, value)) {
      if (value.isEmpty()) {
        holder(scope, names);
      }
      moveFields(value, field, path, scope);
      return;
    }
    var transform = map.transformOf(field);
    var result =
        transform.changesValue() && !value.isNull()
            ? transformed(value, transform, twin, path)
            : Optional.of(converted(value, field, twin, path));
    result.ifPresent(
        moved -> holder(scope, names.subList(0, names.size() - 1)).set(twin.name(), moved));
  }

  private Optional<JsonNode> transformed(
      JsonNode value, Transform transform, Field twin, FieldPath path) {
    var result = transform.apply(value, twin);
    if (result.isEmpty()) {
      homeless.add(path);
      remarks.add(
          "%s can't be converted exactly (%s), and is left out."
              .formatted(path, transform.title()));
    } else {
      var destination = map.translate(map.from(), path).orElseThrow();
      remarks.add(
          value.isContainer() || !Secrets.in(value).isEmpty()
              ? "%s becomes %s (%s).".formatted(path, destination, transform.title())
              : "%s: %s becomes %s: %s."
                  .formatted(path, Json.brief(value), destination, Json.brief(result.get())));
    }
    return result;
  }

  private void drop(FieldPath path, JsonNode value, Basis why) {
    if (!Difference.isValue(path, value)) {
      return;
    } else if (why == Basis.CHOSEN) {
      remarks.add(path + " is left out, as the mapping says.");
      return;
    }
    homeless.add(path);
    remarks.add(
        "%s is left out, as the server was seen to drop it in %s.".formatted(path, version));
  }

  /** It stays where the new version takes that name anyway. */
  private void moveUnpaired(
      String name, JsonNode value, Field parent, FieldPath path, ObjectNode scope) {
    var home = map.counterpart(parent).filter(twin -> takes(twin, name));
    if (home.isPresent()) {
      holder(scope, home.get().isElement() ? List.of() : home.get().namesInScope())
          .putIfAbsent(name, value.deepCopy());
    } else if (Difference.isValue(path, value)) {
      homeless.add(path);
      remarks.add(path + " has no matching field in " + version + ", and is left out.");
    }
  }

  private boolean takes(Field parent, String name) {
    return parent
        .child(name)
        .map(own -> map.counterpart(own).isEmpty())
        .orElse(
            parent.schema().keepsUnknownFields()
                || (parent.schema().isEmbeddedResource() && Field.isCommon(name)));
  }

  private static boolean isStructure(Field field, Field twin, JsonNode value) {
    return value.isObject() && field.type().equals("object") && twin.type().equals("object");
  }

  private static ObjectNode holder(ObjectNode scope, List<String> names) {
    var holder = scope;
    for (var name : names) {
      holder = Json.child(holder, name);
    }
    return holder;
  }

  /** A retyped value is carried over as it is, for validation to judge. */
  private JsonNode converted(JsonNode value, Field field, Field twin, FieldPath path) {
    if (isStructure(field, twin, value)) {
      var scope = Json.object();
      moveFields(value, field, path, scope);
      return scope;
    }
    var element =
        field.child(value.isArray() ? Field.ITEMS : Field.VALUES).filter(_ -> value.isContainer());
    var target = element.flatMap(map::counterpart);
    if (target.isEmpty()) {
      return value.deepCopy();
    } else if (value.isArray()) {
      var items = Json.array();
      for (int i = 0; i < value.size(); i++) {
        items.add(converted(value.path(i), element.orElseThrow(), target.get(), path.index(i)));
      }
      return items;
    }
    var entries = Json.object();
    for (var entry : value.properties()) {
      entries.set(
          entry.getKey(),
          converted(
              entry.getValue(), element.orElseThrow(), target.get(), path.key(entry.getKey())));
    }
    return entries;
  }
}
