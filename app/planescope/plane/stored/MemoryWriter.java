package planescope.plane.stored;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.PlaneException;
import planescope.plane.PlaneException.Reason;
import planescope.plane.PlaneWriter;
import planescope.plane.Write;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.validation.Validator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Takes writes in memory, with a server's preconditions and its care of metadata and status. */
final class MemoryWriter implements PlaneWriter {
  private final Supplier<ObjectStore> loaded;

  private final Function<ResourceType, Optional<KindSchema>> schemas;

  MemoryWriter(Supplier<ObjectStore> loaded, Function<ResourceType, Optional<KindSchema>> schemas) {
    this.schemas = schemas;
    this.loaded = loaded;
  }

  /** Gives an object the metadata that a server would. Its UID is unique to {@code scope}. */
  static Resource adopt(String scope, Resource object) {
    var json = object.copy();
    var metadata = Json.child(json, "metadata");
    // The same in each run, so that a draft from an earlier one still fits.
    var identity = scope + " " + object + " " + object.text("metadata", "creationTimestamp");
    metadata.putIfAbsent(
        "uid", Json.string(UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString()));
    metadata.put("resourceVersion", "1");
    return new Resource(json);
  }

  @Override
  public Written send(Write write, boolean dryRun) {
    var store = loaded.get();
    var kind = store.kind(write.type().id());
    var id = kind.kind().id();
    synchronized (store) {
      var result =
          switch (write) {
            case Write.Create _ -> created(admitted(write, Optional.empty()), kind, store);
            case Write.Replace(var _, var object) -> {
              var stored = store.get(id, object.objectName());
              yield replaced(admitted(write, Optional.of(stored)), kind, stored);
            }
            case Write.Status(var _, var object) -> {
              var stored = store.get(id, object.objectName());
              requireSame(object.resourceVersion(), stored.resourceVersion());
              yield withNextVersion(stored.withStatusOf(object).copy(), stored);
            }
            case Write.Apply(var type, var object, var _) ->
                store
                    .find(id, object.objectName())
                    .map(
                        stored ->
                            replaced(
                                admitted(
                                    new Write.Replace(
                                        type, new Resource(overlaid(stored.json(), object.json()))),
                                    Optional.of(stored)),
                                kind,
                                stored))
                    .orElseGet(() -> created(admitted(write, Optional.empty()), kind, store));
            case Write.Patch patch -> {
              var stored = store.get(id, patch.object().objectName());
              yield withManager(
                  replaced(admitted(write, Optional.of(stored)), kind, stored), patch);
            }
            case Write.Scale(var _, var object, var _) ->
                replaced(object, kind, store.get(id, object.objectName()));
            case Write.Delete(var _, var object, var _) -> {
              requireSame(object.uid(), store.get(id, object.objectName()).uid());
              yield object;
            }
          };
      if (id.equals(KindId.CRDS)
          && !(write instanceof Write.Status || write instanceof Write.Delete)) {
        result = withStoredVersions(result, store.find(id, result.objectName()));
      }
      var kept = store.inStorageVersion(id, result);
      if (!dryRun) {
        store.set(
            id,
            result.objectName(),
            write instanceof Write.Delete ? Optional.empty() : Optional.of(kept));
      }
      return new Written(store.in(write.type(), kept), List.of());
    }
  }

  /** A server notes each storage version, and lets no CRD lose one that is noted. */
  private static Resource withStoredVersions(Resource crd, Optional<Resource> stored) {
    var next = Definition.of(crd);
    var versions = new LinkedHashSet<String>();
    for (var definition :
        Stream.concat(stored.flatMap(Definition::of).stream(), next.stream()).toList()) {
      versions.addAll(definition.storedVersions());
      definition.storageVersion().ifPresent(versions::add);
    }
    var json = crd.copy();
    var noted = Json.child(json, "status").putArray("storedVersions");
    for (var version : versions) {
      if (next.flatMap(definition -> definition.version(version)).isEmpty()) {
        throw new PlaneException(
            Reason.INVALID,
            "A server would refuse this. "
                + version
                + " is in status.storedVersions, so it must stay in spec.versions.");
      }
      noted.add(version);
    }
    return new Resource(json);
  }

  private static Resource withNextVersion(ObjectNode json, Resource stored) {
    Json.child(json, "metadata")
        .put("resourceVersion", Long.toString(Long.parseLong(stored.resourceVersion()) + 1));
    return new Resource(json);
  }

  /** Stands in for an apply. Nothing conflicts and nothing is pruned. */
  private static JsonNode overlaid(JsonNode stored, JsonNode applied) {
    if (!(stored.deepCopy() instanceof ObjectNode result) || !applied.isObject()) {
      return applied;
    }
    applied
        .properties()
        .forEach(
            field ->
                result.set(
                    field.getKey(), overlaid(stored.path(field.getKey()), field.getValue())));
    return result;
  }

  /** Notes who patched a field last, and when. */
  private static Resource withManager(Resource object, Write.Patch write) {
    var json = object.copy();
    var fields = fieldSet(write.patch());
    var entries = Json.child(json, "metadata").putArray("managedFields");
    Json.items(object.json(), "metadata", "managedFields").stream()
        .filter(entry -> !entry.path("fieldsV1").equals(fields))
        .forEach(entries::add);
    entries
        .addObject()
        .put("manager", write.manager())
        .put("operation", "Update")
        .put("time", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString())
        .set("fieldsV1", fields);
    return new Resource(json);
  }

  private static JsonNode fieldSet(JsonNode value) {
    var set = Json.object();
    value.properties().forEach(field -> set.set("f:" + field.getKey(), fieldSet(field.getValue())));
    return set;
  }

  /** Refuses what a server would, and fills in defaults. */
  private Resource admitted(Write write, Optional<Resource> stored) {
    return schemas
        .apply(write.type())
        .map(
            schema -> {
              var errors =
                  Validator.check(schema, write.object(), stored).stream()
                      .filter(Problem::isError)
                      .toList();
              if (!errors.isEmpty()) {
                throw new PlaneException(
                    Reason.INVALID,
                    "A server would refuse this. " + errors.getFirst().message(),
                    errors,
                    Duration.ZERO);
              }
              return Validator.decoded(schema, write.object());
            })
        .orElse(write.object());
  }

  private static Resource created(Resource object, StoredKind kind, ObjectStore store) {
    var json = object.copy();
    var metadata = Json.child(json, "metadata");
    if (object.name().isEmpty()) {
      metadata.put(
          "name",
          object.text("metadata", "generateName") + UUID.randomUUID().toString().substring(0, 5));
    }
    metadata
        .put("creationTimestamp", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString())
        .put("generation", 1L);
    if (kind.hasStatusSubresource()) {
      json.remove("status");
    }
    var created = adopt(UUID.randomUUID().toString(), new Resource(json));
    if (store.find(kind.kind().id(), created.objectName()).isPresent()) {
      throw new PlaneException(
          Reason.CONFLICT, kind.kind().id() + " \"" + created.name() + "\" already exists");
    }
    return created;
  }

  private static Resource replaced(Resource object, StoredKind kind, Resource stored) {
    requireSame(object.resourceVersion(), stored.resourceVersion());
    var json = object.copy();
    if (kind.hasStatusSubresource()) {
      json.remove("status");
      stored.json().optional("status").ifPresent(status -> json.set("status", status));
    }
    var metadata = Json.child(json, "metadata");
    var ignored = List.of("metadata", "status");
    if (metadata.has("generation")
        && !json.deepCopy().remove(ignored).equals(stored.copy().remove(ignored))) {
      metadata.put("generation", metadata.path("generation").asLong(0) + 1);
    }
    return withNextVersion(json, stored);
  }

  private static void requireSame(String expected, String actual) {
    if (!expected.equals(actual)) {
      throw new PlaneException(Reason.CONFLICT, "The object has been modified.");
    }
  }
}
