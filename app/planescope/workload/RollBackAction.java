package planescope.workload;

import java.util.List;
import java.util.Map;
import planescope.action.ObjectAction;
import planescope.action.Permission;
import planescope.action.Plan;
import planescope.action.Question;
import planescope.edit.Edit;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.live.net.Request;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Gives a workload the Pod template of an earlier revision. Several go back by one revision each.
 */
public final class RollBackAction implements ObjectAction {
  public static final String REVISION = "revision";

  @Override
  public Label label() {
    return new Label("Roll back", "Rolled back", "in", "rewind", false);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return Revision.KINDS.contains(kind.id());
  }

  @Override
  public boolean isProminent() {
    return false;
  }

  @Override
  public List<Permission> needs(Kind kind) {
    return Permission.toSave(kind.id());
  }

  @Override
  public void plan(Request request, Plan plan) {
    var chosen = request.count(REVISION, "The revision");
    for (var each : request.objects()) {
      try {
        var earlier = earlierRevisions(each);
        if (request.objects().size() == 1 && !earlier.isEmpty()) {
          plan.ask(
              new Question.Choice(
                  REVISION,
                  "Revision",
                  earlier.stream()
                      .map(
                          revision ->
                              new Question.Choice.Option(
                                  Long.toString(revision.number()),
                                  revision.describe(each.ref().plane().now())))
                      .toList()));
        }
        var target =
            earlier.stream()
                .filter(revision -> chosen.isEmpty() || revision.number() == chosen.get())
                .findFirst();
        if (target.isEmpty()) {
          plan.refuse(
              each.toString(),
              chosen
                  .map(number -> "It has no earlier revision " + number + ".")
                  .orElse("It has no earlier revision."));
        } else if (Json.isTrue(each.object().json(), "spec", "paused")) {
          plan.refuse(
              each.toString(),
              "Its rollouts are paused, so no Pod would be replaced. Resume it first.");
        } else {
          plan.edit(each.ref(), editOf(each, target.get()))
              .noting(each + " gets the Pod template of revision " + target.get().number() + ".");
        }
      } catch (PlaneException e) {
        e.rethrowIfCancelled();
        plan.refuse(each.toString(), "Its revisions can't be read. " + e.getMessage());
      }
    }
    plan.offerUndo();
  }

  /** The newest is not always the present one: a controller may have yet to record that. */
  private static List<Revision> earlierRevisions(PlaneObject workload) {
    var present = Json.at(workload.object().json(), "spec", "template");
    return Revision.of(workload).stream()
        .filter(revision -> !comparable(revision.template()).equals(comparable(present)))
        .toList();
  }

  /** Older servers recorded a null timestamp in each template. */
  private static JsonNode comparable(JsonNode template) {
    var copy = new Resource(template).copy();
    Json.child(copy, "metadata").remove("creationTimestamp");
    return copy;
  }

  private static Edit editOf(PlaneObject workload, Revision revision) {
    var json = workload.object().copy();
    Json.child(json, "spec").set("template", comparable(revision.template()));
    // The controller copies the cause to the new revision, so it must be that of the template.
    if (!revision.cause().isEmpty()) {
      Json.child(Json.child(json, "metadata"), "annotations").put(Revision.CAUSE, revision.cause());
    } else if (Json.at(json, "metadata", "annotations") instanceof ObjectNode annotations) {
      annotations.remove(Revision.CAUSE);
    }
    return new Edit.Update(workload.type(), workload.object(), new Resource(json), Map.of());
  }
}
