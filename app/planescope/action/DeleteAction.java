package planescope.action;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import planescope.edit.Edit;
import planescope.health.Conventions;
import planescope.health.Readiness;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.live.net.Request;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.support.Words;

/**
 * Deletes objects. For one that stands for a plane it shows what lies below, and asks for its name.
 */
public record DeleteAction(PlaneTree planes) implements ObjectAction {
  private static final int MAX_NAMED = 200;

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
  public void plan(Request request, Plan plan) {
    request.objects().forEach(object -> add(object.ref(), object.object(), plan));
  }

  Step add(ObjectRef ref, Resource object, Plan plan) {
    var step = plan.edit(ref, new Edit.Delete(ref.type(), object)).noting(reach(object));
    if (!object.finalizers().isEmpty()) {
      step.noting(
          ref
              + " stays until its finalizers finish: "
              + String.join(", ", object.finalizers())
              + ".");
    }
    if (!object.finalizers().isEmpty()
        || !Json.items(object.json(), "spec", "finalizers").isEmpty()) {
      step.confirmedBy(untilGone(ref, object.uid()));
    }
    var doomed = planes.planeOf(ref.plane().path(), ref.type().id(), object);
    if (doomed.isPresent()) {
      plan.requireName(doomed.get().name());
      planesBelow(doomed.get(), object).forEach(step::noting);
    }
    return step.noting(
        "The journal can recreate a deleted object, but not the objects that are deleted with it.");
  }

  /** An object that a finalizer holds is not deleted yet, and may never be. */
  private static Confirmation untilGone(ObjectRef ref, String uid) {
    var firstLook = new AtomicReference<Optional<Instant>>(Optional.empty());
    return () -> {
      var started =
          firstLook.updateAndGet(known -> known.or(() -> Optional.of(Instant.now()))).orElseThrow();
      try {
        var left = ref.plane().find(ref.type(), ref.name()).filter(now -> now.uid().equals(uid));
        if (left.isEmpty()) {
          return new Confirmation.Done("", false);
        }
        boolean mayWait =
            ref.plane().origin().isServer() && started.plus(FINALIZER_WAIT).isAfter(Instant.now());
        return mayWait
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

  private static String reach(Resource object) {
    return switch (object.kind()) {
      case "Workspace" ->
          object.json().path("spec").has("mount")
              ? "Only the mount is deleted. The mounted server is not changed."
              : "Everything inside a " + object.kind() + " is deleted with it.";
      case "Namespace", "ControlPlane" ->
          "Everything inside a " + object.kind() + " is deleted with it.";
      case "CustomResourceDefinition" -> "Every object of a kind is deleted with its CRD.";
      default -> "Whatever an object owns is deleted with it.";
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
