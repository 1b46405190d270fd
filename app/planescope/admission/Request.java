package planescope.admission;

import java.util.Optional;
import java.util.Set;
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
 * @param unknownFields the names of the fields where the server may fill in values
 */
record Request(
    ResourceType type,
    String namespace,
    Resource object,
    Optional<Resource> stored,
    Set<String> unknownFields) {
  static Request of(
      KindSchema kind, Resource object, Optional<Resource> stored, String defaultNamespace) {
    var namespace =
        !kind.type().namespaced()
            ? ""
            : object.namespace().isEmpty() ? defaultNamespace : object.namespace();
    var old = stored.map(resource -> Validator.decoded(kind, resource));
    var json = ServerAdditions.apply(kind, object, old);
    if (!namespace.isEmpty()) {
      Json.child(json, "metadata").put("namespace", namespace);
    }
    return new Request(
        kind.type(),
        namespace,
        new Resource(json),
        old,
        UnknownFields.in(kind, json, old.isPresent()));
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
