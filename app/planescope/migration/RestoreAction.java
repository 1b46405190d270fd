package planescope.migration;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.action.ObjectAction;
import planescope.action.Plan;
import planescope.action.Step;
import planescope.edit.Edit;
import planescope.edit.ServerOwned;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.plane.live.net.Request;
import planescope.plane.query.Query;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.secret.SecretMask;
import planescope.validation.Validator;
import planescope.versions.Corrections;
import planescope.versions.Difference;
import planescope.versions.KindVersions;
import planescope.versions.Pruning;
import planescope.versions.Strategy;
import planescope.versions.map.SchemaMap;
import tools.jackson.databind.node.ObjectNode;

/**
 * Gives each object of a backup its values back, in the fields that the CRD has now. Objects that
 * were made since stay as they are. No menu lists it.
 */
public record RestoreAction(Migrations migrations, Corrections corrections, Backup backup)
    implements ObjectAction {
  @Override
  public Label label() {
    return new Label("Restore", "Restored", "in", "rotate-ccw", false);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return false;
  }

  @Override
  public void plan(Request request, Plan plan) {
    var catalog = request.catalog();
    var kind = backup.destination().type().id();
    var state = MigrationState.read(catalog, kind, migrations);
    var crd = state.map(MigrationState::crd).orElse(backup.definition());
    var target = targetIn(crd);
    var live = new HashMap<ObjectName, Resource>();
    if (state.isPresent()) {
      catalog
          .plane()
          .list(
              Query.of(target.type(), Query.Form.OBJECTS),
              item -> live.put(item.object().objectName(), item.object()));
    } else {
      plan.edit(
              catalog,
              new Edit.Create(crd.resource().withStatusOf(new Resource(Json.object())), ""))
          .noting(
              "The CRD is gone, and is created first. Its objects can be restored once that is done.");
    }
    var maps = maps(catalog, target);
    try (var contents = migrations.backups().open(backup)) {
      for (var uid : contents.uids()) {
        var saved =
            contents
                .find(target.type().version(), uid)
                .or(() -> contents.find(backup.mainVersion(), uid))
                .orElseThrow();
        var ref = new ObjectRef(catalog, target.type(), saved.objectName());
        var current = Optional.ofNullable(live.get(saved.objectName()));
        var shown = Pruning.convert(saved, target.type().version(), target.root());
        var carry = new Carry(shown, target);
        maps.forEach(
            (version, map) ->
                contents.find(version, uid).ifPresent(copy -> carry.from(copy, map, true)));
        add(ref, target, carry, current, plan);
      }
    }
  }

  /** Where the server converts, it is given the objects as they were, if it still takes them. */
  private KindSchema targetIn(Definition crd) {
    var versions = KindVersions.of(crd);
    boolean asSaved =
        versions.strategy() != Strategy.NONE && versions.served().contains(backup.mainVersion());
    return versions.schema(asSaved ? backup.mainVersion() : versions.safe());
  }

  private Map<String, SchemaMap> maps(Catalog catalog, KindSchema target) {
    var saved = KindVersions.of(backup.definition());
    var to = target.type().version();
    var maps = new LinkedHashMap<String, SchemaMap>();
    for (var from : backup.counts().keySet()) {
      if (saved.strategy() != Strategy.NONE && !from.equals(backup.mainVersion())) {
        continue;
      }
      var key = Corrections.Key.of(catalog, saved, from, to);
      var mapping = corrections.of(key).over(migrations.planOf(catalog.plane(), key));
      maps.put(from, new SchemaMap(saved.schema(from).root(), target.root(), mapping));
    }
    return maps;
  }

  private static void add(
      ObjectRef ref, KindSchema target, Carry carry, Optional<Resource> current, Plan plan) {
    var saved = Validator.decoded(target, carry.result());
    var unmasked =
        current
            .map(object -> withMetadataOf(object, SecretMask.restore(saved, object)))
            .orElse(saved);
    var losses = new ArrayList<String>();
    Stream.concat(carry.homeless().stream(), carry.obstacles().stream())
        .forEach(
            loss -> losses.add(loss.replaceAll("\\[\\d+]", "[]") + " That value is not restored."));
    var wanted = withoutMasks(unmasked, current, losses);
    boolean statusApart = target.hasStatusSubresource();
    var body =
        statusApart ? wanted.withStatusOf(current.orElse(new Resource(Json.object()))) : wanted;
    var steps = new ArrayList<Step>();
    if (current.isEmpty()) {
      steps.add(plan.edit(ref, new Edit.Create(body, saved.namespace())).inStage(1));
    } else if (!body.equals(current.get())) {
      steps.add(
          plan.edit(ref, new Edit.Update(ref.type(), current.get(), body, Map.of())).inStage(1));
    }
    if (!body.equals(wanted)) {
      steps.add(plan.edit(ref, new Edit.Status(ref.type(), ServerOwned.strip(wanted))).inStage(2));
    }
    if (steps.isEmpty()) {
      plan.skip(
          ref.toString(),
          losses.isEmpty()
              ? "It already equals the backup."
              : "It has all that can be restored. " + String.join(" ", losses));
      return;
    }
    losses.forEach(steps.getFirst()::warning);
    var removed =
        current.stream()
            .flatMap(object -> Difference.between(object, wanted).stream())
            .filter(value -> value.isLoss() && !value.path().names().getFirst().equals("metadata"))
            .toList();
    if (!removed.isEmpty()) {
      steps
          .getFirst()
          .warning(
              "This removes "
                  + Difference.named(removed)
                  + " from "
                  + ref
                  + ". If a write had dropped those values before this backup was taken, an earlier backup has them.");
    }
  }

  /**
   * A secret value that the object no longer has must not keep its other values from coming back.
   */
  private static Resource withoutMasks(
      Resource object, Optional<Resource> current, List<String> losses) {
    var json = object.copy();
    for (var mask : SecretMask.leftovers(object, current.orElse(new Resource(Json.object())))) {
      if (mask.path().parent().in(json) instanceof ObjectNode holder) {
        holder.remove(mask.path().names().getLast());
        losses.add(
            "A backup holds no secret values, so "
                + mask.path()
                + " is not restored. Set it again afterwards.");
      }
    }
    return new Resource(json);
  }

  /** Labels and annotations are restored. Owners and finalizers are their controllers' business. */
  private static Resource withMetadataOf(Resource current, Resource saved) {
    var metadata = Json.child(current.copy(), "metadata");
    for (var name : List.of("labels", "annotations")) {
      saved
          .json()
          .path("metadata")
          .optional(name)
          .ifPresentOrElse(value -> metadata.set(name, value), () -> metadata.remove(name));
    }
    return new Resource(saved.copy().set("metadata", metadata));
  }
}
