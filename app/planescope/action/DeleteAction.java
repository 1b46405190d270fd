package planescope.action;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planescope.edit.Edit;
import planescope.health.Conventions;
import planescope.health.Readiness;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.DeleteOptions;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.live.net.Request;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.secret.Secrets;
import planescope.support.Words;

/**
 * Deletes objects. For one that holds others, such as a Namespace, it says what they are and asks
 * for its name.
 */
public record DeleteAction(PlaneTree planes) implements ObjectAction {
  public static final String PROPAGATION = "propagation";
  public static final String GRACE = "grace";

  private static final int MAX_NAMED = 200;

  /** Counting what a Namespace holds takes a request for each kind. */
  private static final int MAX_COUNTED = 10;

  /** The namespace controller waits five seconds before it starts. */
  private static final Duration FINALIZER_WAIT = Duration.ofSeconds(15);

  @Override
  public Label label() {
    return new Label("Delete", "Deleted", "from", "trash-2", true);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return kind.can("delete");
  }

  @Override
  public List<Permission> needs(Kind kind) {
    return List.of(Permission.to("delete", kind.id()));
  }

  @Override
  public List<Question> questions() {
    return List.of(
        new Question.Choice(
            PROPAGATION,
            "Objects that it owns",
            List.of(
                new Question.Choice.Option(
                    DeleteOptions.Propagation.BACKGROUND.name(),
                    "Delete them afterwards (Background)"),
                new Question.Choice.Option(
                    DeleteOptions.Propagation.FOREGROUND.name(), "Delete them first (Foreground)"),
                new Question.Choice.Option(
                    DeleteOptions.Propagation.ORPHAN.name(), "Keep them (Orphan)"))));
  }

  @Override
  public void plan(Request request, Plan plan) {
    var propagation = request.answer(PROPAGATION);
    var options =
        new DeleteOptions(
            propagation.isEmpty()
                ? DeleteOptions.Propagation.BACKGROUND
                : DeleteOptions.Propagation.valueOf(propagation),
            request.count(GRACE, "The grace period"));
    for (var each : request.objects()) {
      // Of Kubernetes' own kinds, only a Pod is deleted gracefully.
      if (each.kind().id().equals(KindId.PODS)) {
        plan.ask(new Question.Text(GRACE, "Grace period in seconds", "The Pod's own"));
      }
      add(each.ref(), each.object(), options, plan);
    }
  }

  Step add(ObjectRef ref, Resource object, DeleteOptions options, Plan plan) {
    boolean inBackground = options.propagation() == DeleteOptions.Propagation.BACKGROUND;
    var step =
        plan.edit(ref, new Edit.Delete(ref.type(), object, options)).noting(reach(object, options));
    var doomed = planes.planeOf(ref.plane().path(), ref.type().id(), object);
    boolean hasContents = Contents.hasContents(ref.type().id());
    if (options.propagation() == DeleteOptions.Propagation.ORPHAN
        && (hasContents || doomed.isPresent())) {
      step.noting(
          "Orphan keeps only objects that name it as their owner, and not those that it contains.");
    }
    if (options.graceSeconds().equals(Optional.of(0L))) {
      step.noting(
          "With no grace period, a Pod is removed at once, while its containers may still be running.");
    }
    if (!object.finalizers().isEmpty()) {
      step.noting(
          ref
              + " stays until its finalizers finish: "
              + String.join(", ", object.finalizers())
              + ".");
    }
    if (!inBackground
        || !object.finalizers().isEmpty()
        || !Json.items(object.json(), "spec", "finalizers").isEmpty()) {
      step.confirmedBy(untilGone(ref, object.uid()));
    }
    if (doomed.isPresent()) {
      plan.requireName(doomed.get().name(), "plane");
      planesBelow(doomed.get(), object).forEach(step::noting);
    } else if (hasContents) {
      plan.requireName(object.name(), ref.type().kind());
      if (plan.namesToType.size() <= MAX_COUNTED) {
        Contents.describe(ref.catalog(), object).forEach(step::noting);
      } else {
        step.noting("Only the contents of the first " + MAX_COUNTED + " are counted.");
      }
    }
    if (Secrets.areIn(object)) {
      step.noting("The journal keeps secret values only until you quit.");
    }
    return step.noting(
        "The journal can recreate a deleted object, but not the objects that are deleted with it.");
  }

  /** An object that a finalizer holds is not deleted yet, and may never be. */
  private static Confirmation untilGone(ObjectRef ref, String uid) {
    var hasPatience = Confirmation.patience(ref.plane(), FINALIZER_WAIT);
    return () -> {
      try {
        var left = ref.plane().find(ref.type(), ref.name()).filter(now -> now.uid().equals(uid));
        if (left.isEmpty()) {
          return new Confirmation.Done("", false);
        }
        return hasPatience.getAsBoolean()
            ? new Confirmation.Waiting()
            : new Confirmation.Unfinished(
                "still terminating", Conventions.of(left.get()).map(Readiness::why).orElse(""));
      } catch (PlaneException e) {
        e.rethrowIfCancelled();
        return new Confirmation.Unfinished(
            "marked for deletion",
            "It is not known whether the finalizers have finished. " + e.getMessage());
      }
    };
  }

  private static String reach(Resource object, DeleteOptions options) {
    return switch (object.kind()) {
      case "Workspace" ->
          object.json().path("spec").has("mount")
              ? "Only the mount is deleted. The mounted server is not changed."
              : "Everything inside a " + object.kind() + " is deleted with it.";
      case "Namespace", "ControlPlane" ->
          "Everything inside a " + object.kind() + " is deleted with it.";
      case "CustomResourceDefinition" -> "Every object of a kind is deleted with its CRD.";
      default ->
          switch (options.propagation()) {
            case BACKGROUND -> "Whatever an object owns is deleted with it.";
            case FOREGROUND ->
                "Whatever an object owns is deleted first, and the object stays until that is done.";
            case ORPHAN -> "Whatever an object owns stays, without an owner.";
          };
    };
  }

  private List<String> planesBelow(PlanePath doomed, Resource object) {
    if (doomed.is(PlanePath.Role.MOUNT) && !object.json().path("spec").has("mount")) {
      return List.of(
          "This workspace is mounted by annotation and also has its own logical cluster. Any workspaces in that cluster can't be listed, and are deleted too.");
    } else if (PlaneTree.isLeaf(doomed)) {
      return List.of();
    }
    var coverage = PlaneWalk.everywhere(planes).run(doomed, _ -> {}, _ -> {});
    var found = coverage.planes().stream().filter(plane -> !plane.equals(doomed)).toList();
    // What is inside a mount is not deleted, so it does not matter whether it can be read.
    var unread =
        coverage.unread().stream().filter(each -> !each.plane().is(PlanePath.Role.MOUNT)).toList();
    var lines = new ArrayList<String>();
    if (!found.isEmpty()) {
      lines.add(
          "This also deletes "
              + Words.count(found.size(), "plane")
              + " below "
              + doomed.name()
              + ":");
    } else {
      lines.add(
          (unread.isEmpty()
                  ? "There are no workspaces below "
                  : "It is not known which planes are below ")
              + doomed.name()
              + ".");
    }
    for (var plane : found.subList(0, Math.min(found.size(), MAX_NAMED))) {
      lines.add(
          "  "
              + doomed.name()
              + ":"
              + plane.below(doomed, ":")
              + (plane.is(PlanePath.Role.MOUNT) ? " (a mount)" : ""));
    }
    for (var part : unread.subList(0, Math.min(unread.size(), MAX_NAMED))) {
      lines.add("There may be more below " + part.plane().name() + ": " + part.why());
    }
    return lines;
  }
}
