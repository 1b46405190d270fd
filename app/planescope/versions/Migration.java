package planescope.versions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.schema.CommonFields;
import planescope.schema.KindSchema;
import planescope.validation.Validator;
import planescope.versions.map.Field;
import planescope.versions.map.SchemaMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * An object rewritten into another version by a map's moves.
 *
 * @param homeless the values that had no place
 * @param defaults a sentence for each default that differs between the versions
 * @param problems what the new version's schema says of the result
 */
public record Migration(
    Resource object, List<FieldPath> homeless, List<String> defaults, List<Problem> problems) {
  public static Migration of(Resource source, SchemaMap map, KindSchema target) {
    var mover = new Mover(map);
    var json = mover.move(source, target);

    // What the object means is what the server reads in the old version, defaults and all.
    var oldSchema =
        new KindSchema(
            target.type(), map.from().schema(), target.builtIn(), false, Optional.empty(), "");
    var defaulted = Validator.decoded(oldSchema, source);
    var defaultedMover = new Mover(map);
    var meant = defaultedMover.move(defaulted, target);
    var from = source.apiVersion().version();
    var defaults = new ArrayList<>(new KeptDefaults(json, meant, from, target).writeOut());
    for (var path : defaultedMover.homeless) {
      if (!mover.homeless.contains(path)) {
        defaults.add(
            "%s defaults to %s in %s, and has no matching field in %s."
                .formatted(
                    path, Json.brief(path.in(defaulted.json())), from, target.type().version()));
      }
    }

    var object = new Resource(json);
    return new Migration(
        object,
        List.copyOf(mover.homeless),
        List.copyOf(defaults),
        Validator.check(target, object, Optional.empty()));
  }

  public boolean isValid() {
    return problems.stream().noneMatch(Problem::isError);
  }

  /** A line for each loss, each default that differs and each problem. */
  public List<String> remarks() {
    var remarks = new ArrayList<String>();
    for (var path : homeless) {
      remarks.add(
          path
              + " has no matching field in "
              + object.apiVersion().version()
              + ", and is left out.");
    }
    remarks.addAll(defaults);
    for (var problem : problems) {
      remarks.add((problem.path().isRoot() ? "" : problem.path() + ": ") + problem.message());
    }
    return remarks;
  }

  private static final class Mover {
    private final SchemaMap map;
    private final List<FieldPath> homeless = new ArrayList<>();

    Mover(SchemaMap map) {
      this.map = map;
    }

    ObjectNode move(Resource source, KindSchema target) {
      var json = Json.object().put("apiVersion", target.type().apiVersion());
      source.json().properties().stream()
          .filter(field -> Field.isCommon(field.getKey()))
          .forEach(field -> json.putIfAbsent(field.getKey(), field.getValue()));
      moveFields(source.copy().remove(CommonFields.NAMES), map.from(), FieldPath.ROOT, json);
      return json;
    }

    /** {@code scope} is the object that the counterparts' names start from. */
    void moveFields(JsonNode object, Field parent, FieldPath path, ObjectNode scope) {
      for (var entry : object.properties()) {
        var value = entry.getValue();
        var field = parent.child(entry.getKey());
        var twin = field.flatMap(map::counterpart);
        var at = path.field(entry.getKey());
        if (twin.isPresent() && isStructure(field.orElseThrow(), twin.get(), value)) {
          if (value.isEmpty()) {
            holder(scope, twin.get().namesInScope());
          }
          moveFields(value, field.orElseThrow(), at, scope);
        } else if (twin.isPresent()) {
          holder(scope, twin.get().namesInScope().subList(0, twin.get().namesInScope().size() - 1))
              .set(twin.get().name(), converted(value, field.orElseThrow(), twin.get(), at));
        } else if (value.isObject() && field.filter(map::onlyWraps).isPresent()) {
          moveFields(value, field.orElseThrow(), at, scope);
        } else {
          moveUnpaired(entry.getKey(), value, parent, at, scope);
        }
      }
    }

    /** It stays where the new version takes that name anyway. */
    private void moveUnpaired(
        String name, JsonNode value, Field parent, FieldPath path, ObjectNode scope) {
      var home =
          map.counterpart(parent)
              .filter(
                  twin ->
                      twin.child(name)
                          .map(own -> map.counterpart(own).isEmpty())
                          .orElse(
                              twin.schema().keepsUnknownFields()
                                  || (twin.schema().isEmbeddedResource() && Field.isCommon(name))));
      if (home.isPresent()) {
        holder(scope, home.get().isElement() ? List.of() : home.get().namesInScope())
            .putIfAbsent(name, value.deepCopy());
      } else if (Difference.isValue(path, value)) {
        homeless.add(path);
      }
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
          field
              .child(value.isArray() ? Field.ITEMS : Field.VALUES)
              .filter(_ -> value.isContainer());
      var target = element.flatMap(map::counterpart);
      if (target.isEmpty()) {
        return value.deepCopy();
      } else if (value.isArray()) {
        return Json.array()
            .addAll(
                IntStream.range(0, value.size())
                    .mapToObj(
                        i ->
                            converted(
                                value.path(i), element.orElseThrow(), target.get(), path.index(i)))
                    .toList());
      }
      var entries = Json.object();
      value
          .properties()
          .forEach(
              entry ->
                  entries.set(
                      entry.getKey(),
                      converted(
                          entry.getValue(),
                          element.orElseThrow(),
                          target.get(),
                          path.key(entry.getKey()))));
      return entries;
    }
  }
}
