package planescope.admission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.Optional;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.schema.KindSchema;
import planescope.validation.Validator;
import tools.jackson.databind.JsonNode;

/**
 * A write as admission sees it, with defaults filled in.
 *
 * @param namespace empty for a kind that has none
 */
record Request(ResourceType type, String namespace, Resource object, Optional<Resource> stored) {
  static Request of(
      KindSchema kind, Resource object, Optional<Resource> stored, String defaultNamespace) {
    var namespace =
        !kind.type().namespaced()
            ? ""
            : object.namespace().isEmpty() ? defaultNamespace : object.namespace();
    var old = stored.map(resource -> Validator.decoded(kind, resource));
    var json = Validator.decoded(kind, object).copy();
    var metadata = Json.child(json, "metadata");
    if (!namespace.isEmpty()) {
      metadata.put("namespace", namespace);
    }
    if (kind.hasStatusSubresource()) {
      json.remove("status");
      old.flatMap(resource -> resource.json().optional("status"))
          .ifPresent(status -> json.set("status", status));
    }
    if (kind.type().id().equals(KindId.SECRETS)) {
      Json.textMap(json, "stringData")
          .forEach(
              (key, text) ->
                  Json.child(json, "data")
                      .put(key, Base64.getEncoder().encodeToString(text.getBytes(UTF_8))));
      json.remove("stringData");
    }
    return new Request(kind.type(), namespace, new Resource(json), old);
  }

  String operation() {
    return stored.isPresent() ? "UPDATE" : "CREATE";
  }

  /** As a policy's variable "request" has it, but without who asks. */
  JsonNode json() {
    var kind =
        Json.object()
            .put("group", type.id().group())
            .put("version", type.version())
            .put("kind", type.kind());
    var resource =
        Json.object()
            .put("group", type.id().group())
            .put("version", type.version())
            .put("resource", type.id().plural());
    var json =
        Json.object().put("operation", operation()).put("name", object.name()).put("dryRun", false);
    json.set("kind", kind)
        .set("requestKind", kind)
        .set("resource", resource)
        .set("requestResource", resource);
    // The server counts a Namespace that exists as lying in itself.
    var place = type.id().equals(KindId.NAMESPACES) ? object.name() : namespace;
    return place.isEmpty() ? json : json.put("namespace", place);
  }
}
