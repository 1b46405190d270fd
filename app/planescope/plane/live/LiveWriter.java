package planescope.plane.live;

import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlaneWriter;
import planescope.plane.Write;
import tools.jackson.databind.JsonNode;

/** Writes to an API server. */
record LiveWriter(Connection connection, ApiRoot root) implements PlaneWriter {
  @Override
  public Written send(Write write, boolean dryRun) {
    var call =
        switch (write) {
          case Write.Create(var type, var object) ->
              strict(Call.write("POST", root.collection(type, object.namespace()), object.json()));
          case Write.Replace(var type, var object) ->
              strict(Call.write("PUT", root.object(type, object.objectName()), object.json()));
          case Write.Apply(var type, var object, boolean force) ->
              strict(Call.write("PATCH", root.object(type, object.objectName()), object.json()))
                  .with("force", force ? "true" : "");
          case Write.Delete(var type, var object) ->
              Call.write(
                  "DELETE", root.object(type, object.objectName()), deleteOptions(object, dryRun));
        };
    try (var response = connection.send(call.with("dryRun", dryRun ? "All" : ""))) {
      var reply = new Resource(Replies.whole(response));
      return new Written(
          write instanceof Write.Delete ? write.object() : reply, Statuses.warnings(response));
    }
  }

  /** Without Strict the server would drop a misspelt field and call that a success. */
  private static Call strict(Call call) {
    return call.with("fieldManager", "planescope").with("fieldValidation", "Strict");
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
