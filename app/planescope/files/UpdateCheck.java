package planescope.files;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import planescope.edit.ServerOwned;
import planescope.edit.merge.ListItems;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import planescope.validation.Admission;
import planescope.validation.Validator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * Checks a manifest against the object that it would be applied to.
 *
 * <p>A field that the manifest leaves out stays or goes by who manages it, which a file does not
 * say. So it is tried both ways, and only what is wrong in both is a problem.
 */
final class UpdateCheck {
  private UpdateCheck() {}

  static List<Problem> of(
      KindSchema kind, Resource manifest, Resource stored, Admission admission) {
    var alone = ServerOwned.copyInto(manifest, stored);
    if (!stored.namespace().isEmpty()) {
      var json = alone.copy();
      Json.child(json, "metadata").put("namespace", stored.namespace());
      alone = new Resource(json);
    }
    var problems = Validator.check(kind, alone, Optional.of(stored), admission);
    if (problems.isEmpty()) {
      return problems;
    }
    var merged = new Resource(laidOver(kind.root(), alone.json(), stored.json()));
    var either = new HashSet<List<String>>();
    Validator.check(kind, merged, Optional.of(stored), admission)
        .forEach(problem -> either.add(problem.path().names()));
    // A manifest must stand by itself too, or it could not make the object again.
    Validator.check(kind, manifest, Optional.empty())
        .forEach(problem -> either.add(problem.path().names()));
    return problems.stream().filter(problem -> either.contains(problem.path().names())).toList();
  }

  /** The items of a keyed list keep the manifest's positions, so that both have the same paths. */
  private static JsonNode laidOver(Schema schema, JsonNode given, JsonNode stored) {
    if (given.isObject() && stored.isObject() && !schema.isAtomicMap()) {
      var merged = Json.object();
      stored.properties().forEach(field -> merged.set(field.getKey(), field.getValue()));
      given
          .properties()
          .forEach(
              field ->
                  merged.set(
                      field.getKey(),
                      laidOver(
                          schema.field(field.getKey()).orElse(Schema.ANY),
                          field.getValue(),
                          stored.path(field.getKey()))));
      return merged;
    }
    var own = ListItems.byIdentity(schema, given);
    var theirs = ListItems.byIdentity(schema, stored);
    if (!given.isArray() || own.isEmpty() || theirs.isEmpty()) {
      return given;
    }
    var items = Json.array();
    own.get()
        .forEach(
            (key, item) ->
                items.add(
                    laidOver(
                        schema.items().orElse(Schema.ANY),
                        item,
                        theirs.get().getOrDefault(key, MissingNode.getInstance()))));
    theirs.get().entrySet().stream()
        .filter(item -> !own.get().containsKey(item.getKey()))
        .forEach(item -> items.add(item.getValue()));
    return items;
  }
}
