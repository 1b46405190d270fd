package planescope.edit;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.Write;

/** The request that an edit needs, given what the plane holds now. */
sealed interface Plan {
  /** {@code stored} is the object that the write was worked out against. */
  record Ready(Write write, Optional<Resource> stored) implements Plan {}

  record Stopped(Outcome outcome) implements Plan {}

  static Plan of(Catalog catalog, Edit edit) {
    return switch (edit) {
      case Edit.Create create -> create(catalog, create);
      case Edit.Update update ->
          against(catalog, update.type(), update.base(), stored -> update(update, stored));
      case Edit.Delete(var type, var object) ->
          against(
              catalog,
              type,
              object,
              stored -> new Ready(new Write.Delete(type, stored), Optional.of(stored)));
    };
  }

  private static Plan create(Catalog catalog, Edit.Create create) {
    var object = create.object();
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
      Json.child(json, "metadata").put("namespace", create.namespace());
    }
    return new Ready(
        new Write.Create(kind.get().in(version.version()), new Resource(json)), Optional.empty());
  }

  private static Plan against(
      Catalog catalog, ResourceType type, Resource known, Function<Resource, Plan> plan) {
    try {
      var stored = catalog.plane().get(type, known.objectName());
      return stored.uid().equals(known.uid())
          ? plan.apply(stored)
          : new Stopped(new Outcome.Gone(true));
    } catch (PlaneException e) {
      if (e.is(PlaneException.Reason.NOT_FOUND)) {
        return new Stopped(new Outcome.Gone(false));
      }
      throw e;
    }
  }

  private static Plan update(Edit.Update update, Resource stored) {
    var theirs = ServerOwned.strip(stored).json();
    var mine = ServerOwned.strip(SecretMask.restore(update.edited(), update.base())).json();
    var merge = Merge.of(ServerOwned.strip(update.base()).json(), mine, theirs, update.decided());
    if (!merge.conflicts().isEmpty()) {
      return new Stopped(new Outcome.Conflicted(update, merge.conflicts()));
    } else if (merge.merged().equals(theirs)) {
      return new Stopped(
          new Outcome.Unchanged(
              "This is what is stored already, so nothing was sent. Comments and layout are not stored."));
    }
    return new Ready(
        new Write.Replace(
            update.type(), ServerOwned.copyInto(new Resource(merge.merged()), stored)),
        Optional.of(stored));
  }
}
