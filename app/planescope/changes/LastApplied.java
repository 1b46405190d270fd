package planescope.changes;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import planescope.edit.ServerOwned;
import planescope.edit.review.ObjectDiff;
import planescope.model.Annotations;
import planescope.model.FieldManagers;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.secret.SecretText;
import planescope.secret.Secrets;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Compares an object with the copy that {@code kubectl apply} left on it. */
public final class LastApplied {
  private LastApplied() {}

  /** Empty if the object has no such copy. What the server filled in is left out. */
  public static Optional<ObjectDiff> diff(Resource live) {
    return SecretText.asJson(live.annotation(Annotations.LAST_APPLIED))
        .filter(JsonNode::isObject)
        .map(
            json -> {
              var applied = tidy(new Resource(json));
              var now = tidy(live);
              if (Secrets.isSecret(live)) {
                Secrets.encodeStringData(applied);
              }
              var managers = FieldManagers.of(live);
              var path =
                  FieldPath.ROOT
                      .field("metadata")
                      .field("annotations")
                      .field(Annotations.LAST_APPLIED);
              var appliers = managers.of(path, live.json());
              if (!managers.managers().isEmpty()) {
                dropDefaults(
                    now,
                    applied,
                    FieldPath.ROOT,
                    field -> !appliers.containsAll(managers.of(field, live.json())));
              }
              return ObjectDiff.masked(
                  Optional.of(new Resource(applied)), Optional.of(new Resource(now)));
            });
  }

  private static ObjectNode tidy(Resource object) {
    var json = ServerOwned.strip(object).copy();
    json.remove("status");
    var metadata = Json.child(json, "metadata");
    if (Json.child(metadata, "annotations").without(Annotations.LAST_APPLIED).isEmpty()) {
      metadata.remove("annotations");
    }
    return json;
  }

  /**
   * A default belongs to the manager whose write brought it, so an added field counts only if
   * another has it.
   */
  private static void dropDefaults(
      JsonNode live, JsonNode applied, FieldPath path, Predicate<FieldPath> isAnothers) {
    if (live instanceof ObjectNode map) {
      for (var name : List.copyOf(map.propertyNames())) {
        if (applied.has(name)) {
          dropDefaults(map.path(name), applied.path(name), path.field(name), isAnothers);
        } else if (!isAnothers.test(path.field(name))) {
          map.remove(name);
        }
      }
    }
    for (int i = 0; live.isArray() && i < live.size(); i++) {
      var item = live.path(i);
      var same =
          item.has("name")
              ? applied
                  .valueStream()
                  .filter(other -> other.path("name").equals(item.path("name")))
                  .findFirst()
              : applied.optional(i);
      if (same.isPresent()) {
        dropDefaults(item, same.get(), path.index(i), isAnothers);
      }
    }
  }
}
