package planescope.edit;

import java.util.List;
import planescope.model.Json;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The parts of an object that a server sets, whatever an edit says. */
public final class ServerOwned {
  private static final List<String> METADATA =
      List.of(
          "resourceVersion",
          "uid",
          "generation",
          "creationTimestamp",
          "deletionTimestamp",
          "deletionGracePeriodSeconds",
          "selfLink",
          "managedFields");

  private ServerOwned() {}

  public static Resource strip(Resource object) {
    var json = object.copy();
    if (json.path("metadata") instanceof ObjectNode metadata) {
      metadata.remove(METADATA);
    }
    return new Resource(json);
  }

  /** Puts back what {@code stored} has, above all the resourceVersion that guards the write. */
  public static Resource copyInto(Resource object, Resource stored) {
    var json = withAllOf(object, stored).copy();
    // Left out, they are kept by the server, and the request is a fraction of the size.
    Json.child(json, "metadata").remove("managedFields");
    return new Resource(json);
  }

  public static Resource withAllOf(Resource object, Resource stored) {
    var json = object.copy();
    var metadata = Json.child(json, "metadata");
    METADATA.forEach(
        name ->
            stored
                .json()
                .path("metadata")
                .optional(name)
                .ifPresent(value -> metadata.set(name, value)));
    return new Resource(json);
  }

  /** Whether two copies differ in more than status and what the server sets. */
  public static boolean differInSubstance(Resource one, Resource other) {
    return !one.uid().equals(other.uid()) || !substance(one).equals(substance(other));
  }

  /** All but status and what the server sets. */
  public static JsonNode substance(Resource object) {
    return strip(object).copy().without("status");
  }
}
