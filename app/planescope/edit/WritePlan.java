package planescope.edit;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import planescope.edit.merge.Merge;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.Write;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import planescope.secret.SecretMask;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The request that an edit needs, given what the plane holds now. */
sealed interface WritePlan {
  record Ready(Proposal proposal) implements WritePlan {}

  record Stopped(Outcome outcome) implements WritePlan {}

  static WritePlan of(Catalog catalog, Edit edit, Optional<KindSchema> schema) {
    BiFunction<Write, Optional<Resource>, WritePlan> ready =
        (write, stored) -> new Ready(new Proposal(catalog, write, stored, schema));
    return switch (edit) {
      case Edit.Create(var object, var namespace) ->
          placed(
              catalog,
              object,
              namespace,
              (type, whole) -> ready.apply(new Write.Create(type, whole), Optional.empty()));
      case Edit.Apply(var object, var namespace, boolean force) ->
          placed(
              catalog,
              object,
              namespace,
              (type, whole) -> {
                var stored = catalog.plane().find(type, whole.objectName());
                var json = whole.copy();
                stored.ifPresent(
                    existing ->
                        Json.child(json, "metadata")
                            .put("resourceVersion", existing.resourceVersion()));
                return ready.apply(new Write.Apply(type, new Resource(json), force), stored);
              });
      case Edit.Update update ->
          against(
              catalog,
              update.type(),
              update.base(),
              stored -> update(update, stored, schema, ready));
      case Edit.Patch(var type, var object, var patch, var manager) ->
          against(
              catalog,
              type,
              object,
              stored -> {
                var patched = new Resource(Json.patched(stored.json(), patch));
                return patched.equals(stored)
                    ? new Stopped(new Outcome.Unchanged("No changes."))
                    : ready.apply(
                        new Write.Patch(type, patched, patch, manager), Optional.of(stored));
              });
      case Edit.Status(var type, var object) -> status(catalog, type, object, ready);
      case Edit.Dropping dropping -> of(catalog, dropping.edit(), schema);
      case Edit.Scale scale ->
          against(catalog, scale.type(), scale.object(), stored -> scale(scale, stored, ready));
      case Edit.Delete(var type, var object, var options) ->
          against(
              catalog,
              type,
              object,
              stored -> ready.apply(new Write.Delete(type, stored, options), Optional.of(stored)));
    };
  }

  /** Finds the kind that an object names, and gives it a namespace if that kind needs one. */
  private static WritePlan placed(
      Catalog catalog,
      Resource object,
      String namespace,
      BiFunction<ResourceType, Resource, WritePlan> plan) {
    var version = object.apiVersion();
    var kind =
        catalog.findFresh(
            discovery ->
                discovery
                    .find(version.group(), object.kind())
                    .filter(found -> found.versions().contains(version.version())));
    if (kind.isEmpty()) {
      var message = "This plane does not serve " + object.kind() + " in " + version + ".";
      return new Stopped(
          new Outcome.Refused(
              message, List.of(Problem.error(FieldPath.ROOT.field("kind"), message))));
    }
    var json = ServerOwned.strip(object).copy();
    if (!kind.get().namespaced()) {
      Json.child(json, "metadata").remove("namespace");
    } else if (object.namespace().isEmpty()) {
      Json.child(json, "metadata").put("namespace", namespace);
    }
    return plan.apply(kind.get().in(version.version()), new Resource(json));
  }

  private static WritePlan status(
      Catalog catalog,
      ResourceType type,
      Resource object,
      BiFunction<Write, Optional<Resource>, WritePlan> ready) {
    var stored = catalog.plane().find(type, object.objectName());
    if (stored.isEmpty()) {
      return new Stopped(
          new Outcome.Refused(
              "The object must exist before its status can be written.", List.of()));
    } else if (!object.uid().isEmpty() && !object.uid().equals(stored.get().uid())) {
      return new Stopped(new Outcome.Gone(true));
    }
    var wanted = stored.get().withStatusOf(object);
    return wanted.equals(stored.get())
        ? new Stopped(new Outcome.Unchanged("No changes."))
        : ready.apply(new Write.Status(type, ServerOwned.copyInto(wanted, stored.get())), stored);
  }

  private static WritePlan scale(
      Edit.Scale scale, Resource stored, BiFunction<Write, Optional<Resource>, WritePlan> ready) {
    var json = stored.copy();
    scale.field().set(json, Json.number(BigInteger.valueOf(scale.replicas())));
    return json.equals(stored.json())
        ? new Stopped(
            new Outcome.Unchanged(
                "It has " + Words.count(scale.replicas(), "replica") + " already."))
        : ready.apply(
            new Write.Scale(scale.type(), new Resource(json), scale.replicas()),
            Optional.of(stored));
  }

  private static WritePlan against(
      Catalog catalog, ResourceType type, Resource known, Function<Resource, WritePlan> plan) {
    var stored = catalog.plane().find(type, known.objectName());
    return stored
        .filter(object -> object.uid().equals(known.uid()))
        .map(plan)
        .orElseGet(() -> new Stopped(new Outcome.Gone(stored.isPresent())));
  }

  private static WritePlan update(
      Edit.Update update,
      Resource stored,
      Optional<KindSchema> schema,
      BiFunction<Write, Optional<Resource>, WritePlan> ready) {
    var merge = merge(schema, update.base(), update.edited(), stored, update.decided());
    if (!merge.conflicts().isEmpty()) {
      return new Stopped(new Outcome.Conflicted(update, merge.conflicts(), stored));
    } else if (withoutEmptyLists(schema, merge.merged()).equals(ServerOwned.strip(stored).json())) {
      return new Stopped(
          new Outcome.Unchanged(
              "Your text is equivalent to the stored object, so nothing was sent. Comments and layout are not stored."));
    }
    // A draft made from the journal can have masks in its base as well.
    var masks = SecretMask.leftovers(new Resource(merge.merged()), stored);
    if (!masks.isEmpty()) {
      return new Stopped(new Outcome.Refused("A Secret value is still masked.", masks));
    }
    var whole = ServerOwned.copyInto(new Resource(merge.merged()), stored);
    boolean isOfStatus =
        schema.filter(KindSchema::hasStatusSubresource).isPresent()
            && !ServerOwned.differInSubstance(whole, stored);
    return ready.apply(
        isOfStatus
            ? new Write.Status(update.type(), whole)
            : new Write.Replace(update.type(), whole),
        Optional.of(stored));
  }

  static Merge merge(
      Optional<KindSchema> schema,
      Resource base,
      Resource edited,
      Resource stored,
      Map<Merge.Conflict, Merge.Side> decided) {
    var mine = ServerOwned.strip(SecretMask.restore(edited, base)).copy();
    // Cutting out a status that the server ignores anyway is no change that could conflict.
    if (schema.filter(KindSchema::hasStatusSubresource).isPresent()) {
      base.json().optional("status").ifPresent(status -> mine.putIfAbsent("status", status));
    }
    return Merge.of(
        schema.map(KindSchema::root).orElse(Schema.ANY),
        ServerOwned.strip(base).json(),
        mine,
        ServerOwned.strip(stored).json(),
        decided);
  }

  /** Only where the schema says so: in other lists, [] can mean a great deal. */
  private static JsonNode withoutEmptyLists(Optional<KindSchema> schema, JsonNode object) {
    var copy = object.deepCopy();
    schema.ifPresent(known -> dropEmptyLists(known.root(), copy));
    return copy;
  }

  private static void dropEmptyLists(Schema schema, JsonNode value) {
    if (value instanceof ObjectNode object) {
      for (var name : List.copyOf(object.propertyNames())) {
        var field = schema.field(name).orElse(Schema.ANY);
        if (field.keyword("x-empty-is-absent").asBoolean(false)
            && (object.path(name).isNull() || object.path(name).equals(Json.array()))) {
          object.remove(name);
        }
        dropEmptyLists(field, object.path(name));
      }
    }
  }
}
