package planescope.plane.live;

import java.util.Locale;
import java.util.Optional;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.DeleteOptions;
import planescope.plane.PlaneException;
import planescope.plane.PlaneWriter;
import planescope.plane.Route;
import planescope.plane.Write;
import planescope.support.Words;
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
          case Write.Patch patch ->
              Call.patch(
                  root.object(patch.type(), patch.object().objectName())
                      + (patch.isOfStatus() ? "/status" : ""),
                  "application/merge-patch+json",
                  pinned(patch.patch(), patch.object()));
          case Write.Scale(var type, var object, long replicas) ->
              Call.patch(
                  root.object(type, object.objectName()) + "/scale",
                  "application/merge-patch+json",
                  pinned(
                      Json.object().set("spec", Json.object().put("replicas", replicas)), object));
          case Write.Delete(var type, var object, var options) ->
              Call.write(
                  "DELETE",
                  root.object(type, object.objectName()),
                  deleteOptions(object, options, dryRun));
        };
    try {
      return send(call, write, dryRun);
    } catch (PlaneException e) {
      if (!call.method().equals("PUT") || !isDenied(e, "update")) {
        throw e;
      }
      return sendAsPatch(call.path(), write, dryRun, e);
    }
  }

  /**
   * For a user who may patch but not update. The patch replaces the whole object, its
   * resourceVersion included, so it means the same.
   */
  private Written sendAsPatch(
      String path, Write write, boolean dryRun, PlaneException updateDenied) {
    var patch = Json.array();
    patch.addObject().put("op", "replace").put("path", "").set("value", write.object().json());
    try {
      return send(Call.patch(path, "application/json-patch+json", patch), write, dryRun);
    } catch (PlaneException e) {
      throw isDenied(e, "patch") ? updateDenied : e;
    }
  }

  /** An authorizer's refusal names the verb. That of a webhook or a quota does not. */
  private static boolean isDenied(PlaneException failure, String verb) {
    return failure.is(PlaneException.Reason.FORBIDDEN)
        && failure.getMessage().contains(" cannot " + verb + " resource ");
  }

  private Written send(Call call, Write write, boolean dryRun) {
    try (var response =
        connection.send(
            strict(call, write).with("dryRun", dryRun ? "All" : ""), Optional.of(route))) {
      var reply = new Resource(Replies.whole(response));
      var written =
          switch (write) {
            case Write.Delete _ -> write.object();
            case Write.Scale scale -> scaled(scale, reply);
            default -> reply;
          };
      return new Written(written, Statuses.warnings(response));
    }
  }

  /** The server answers with a Scale, and not with the object. */
  private static Resource scaled(Write.Scale write, Resource reply) {
    var json = write.object().copy();
    Json.child(json, "metadata").put("resourceVersion", reply.resourceVersion());
    return new Resource(json);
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

  private static JsonNode deleteOptions(Resource object, DeleteOptions asked, boolean dryRun) {
    var options =
        Json.object()
            .put(
                "propagationPolicy",
                Words.capitalize(asked.propagation().name().toLowerCase(Locale.ROOT)));
    asked.graceSeconds().ifPresent(seconds -> options.put("gracePeriodSeconds", seconds));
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
