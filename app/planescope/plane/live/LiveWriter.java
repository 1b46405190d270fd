package planescope.plane.live;

import java.util.Optional;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlaneWriter;
import planescope.plane.Route;
import planescope.plane.Write;
import tools.jackson.databind.JsonNode;

/** Writes to an API server. */
record LiveWriter(Connection connection, ApiRoot root, Route route) implements PlaneWriter {
  @Override
  public Written send(Write write, boolean dryRun) {
    var call =
        switch (write) {
          case Write.Create(var type, var object) ->
              Call.write("POST", root.collection(type, object.namespace()), object.json());
          case Write.Replace(var type, var object) ->
              Call.write("PUT", root.object(type, object.objectName()), object.json());
          case Write.Status(var type, var object) ->
              Call.write("PUT", root.object(type, object.objectName()) + "/status", object.json());
          // JSON is YAML.
          case Write.Apply(var type, var object, boolean force) ->
              Call.patch(
                      root.object(type, object.objectName()),
                      "application/apply-patch+yaml",
                      object.json())
                  .with("force", force ? "true" : "");
          case Write.Patch(var type, var object, var patch, var _) ->
              Call.patch(
                  root.object(type, object.objectName()),
                  "application/merge-patch+json",
                  pinned(patch, object));
          case Write.Delete(var type, var object) ->
              Call.write(
                  "DELETE", root.object(type, object.objectName()), deleteOptions(object, dryRun));
        };
    try (var response =
        connection.send(
            strict(call, write).with("dryRun", dryRun ? "All" : ""), Optional.of(route))) {
      var reply = new Resource(Replies.whole(response));
      return new Written(
          write instanceof Write.Delete ? write.object() : reply, Statuses.warnings(response));
    }
  }

  /** Without Strict the server would drop a misspelt field and call that a success. */
  private static Call strict(Call call, Write write) {
    return write instanceof Write.Delete
        ? call
        : call.with(
                "fieldManager",
                write instanceof Write.Patch patch ? patch.manager() : Write.MANAGER)
            .with("fieldValidation", "Strict");
  }

  private static JsonNode pinned(JsonNode patch, Resource object) {
    var body = new Resource(patch).copy();
    Json.child(body, "metadata").put("resourceVersion", object.resourceVersion());
    return body;
  }

  private static JsonNode deleteOptions(Resource object, boolean dryRun) {
    var options = Json.object().put("propagationPolicy", "Background");
    if (!object.uid().isEmpty()) {
      options.putObject("preconditions").put("uid", object.uid());
    }
    if (dryRun) {
      // When a delete has a body, the server ignores the query's dryRun.
      options.putArray("dryRun").add("All");
    }
    return options;
  }
}
