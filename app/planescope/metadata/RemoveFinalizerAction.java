package planescope.metadata;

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
import planescope.plane.PlaneObject;
import planescope.plane.live.net.Request;

/** Takes one finalizer off objects, so that a deletion stops waiting for its controller. */
public final class RemoveFinalizerAction implements ObjectAction {
  public static final String FINALIZER = "finalizer";

  @Override
  public Label label() {
    return new Label("Remove finalizer", "Removed a finalizer", "in", "unlock", true, "from");
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return kind.can("update");
  }

  @Override
  public boolean suits(PlaneObject object) {
    return !object.object().finalizers().isEmpty();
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
    var present =
        request.objects().stream()
            .flatMap(each -> each.object().finalizers().stream())
            .distinct()
            .toList();
    if (present.isEmpty()) {
      request.objects().forEach(each -> plan.skip(each.toString(), "It has no finalizer."));
      return;
    }
    var chosen =
        request.answer(FINALIZER).isEmpty() ? present.getFirst() : request.answer(FINALIZER);
    plan.ask(
        new Question.Choice(
            FINALIZER,
            "Finalizer",
            present.stream().map(name -> new Question.Choice.Option(name, name)).toList()));
    for (var each : request.objects()) {
      if (each.object().finalizers().contains(chosen)) {
        remove(chosen, each, plan);
      } else {
        plan.skip(each.toString(), "It has no finalizer " + chosen + ".");
      }
    }
  }

  private static void remove(String finalizer, PlaneObject subject, Plan plan) {
    var object = subject.object();
    var json = object.copy();
    var left = Json.child(json, "metadata").putArray("finalizers");
    object.finalizers().stream().filter(name -> !name.equals(finalizer)).forEach(left::add);
    if (left.isEmpty()) {
      Json.child(json, "metadata").remove("finalizers");
    }
    // Not a patch, which would put back a finalizer that its controller has removed meanwhile.
    var step =
        plan.edit(
                subject.ref(),
                new Edit.Update(subject.type(), object, new Resource(json), Map.of()))
            .noting(
                "The controller behind "
                    + finalizer
                    + " will not clean up. What it manages, such as a cloud resource, may be left behind.");
    if (object.isTerminating() && left.isEmpty()) {
      step.noting("An object that is being deleted disappears with its last finalizer.");
    }
  }
}
