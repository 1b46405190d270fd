package planescope.pause;

import java.util.List;
import java.util.Optional;
import planescope.action.ObjectAction;
import planescope.action.Plan;
import planescope.action.StepEffect;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.plane.PlaneException;
import planescope.plane.live.net.Request;

/** Lifts the pauses that a maintenance window set, and no others, and removes its annotations. */
record ResumeWindowAction(WindowSearch window) implements ObjectAction {
  @Override
  public Label label() {
    return new PauseAction(window.pauses(), false).label();
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return false;
  }

  @Override
  public Optional<String> titleOnPlane() {
    return Optional.of("Resume the window " + window.name() + "?");
  }

  @Override
  public void plan(Request request, Plan plan) {
    var steps = new PauseSteps(window.pauses(), plan);
    for (var member : window.members(request.catalog(), plan)) {
      try {
        resume(member, steps, plan);
      } catch (PlaneException e) {
        e.rethrowIfCancelled();
        plan.refuse(member.subject().toString(), e.getMessage());
      }
    }
  }

  private void resume(WindowMember member, PauseSteps steps, Plan plan) {
    var subject = member.subject();
    var pause = member.pause();
    if (pause.isEmpty()) {
      steps
          .annotate(member, PauseAnnotations.removing(Json.object(), member.holder().object()))
          .ifPresent(
              step ->
                  step.cleaningUp()
                      .causing(
                          new StepEffect(
                              List.of(),
                              List.of(),
                              "The window's pause was lifted elsewhere, so only its annotations are removed.")));
    } else if (!pause.get().whyNotLifted().isEmpty()) {
      plan.refuse(subject.toString(), pause.get().whyNotLifted());
    } else {
      // A composite starts after its parts, so that it never acts on a half-paused set.
      steps
          .lift(pause.get())
          .ifPresent(step -> step.inStage(Composition.partsOf(subject).isEmpty() ? 0 : 1));
    }
    for (var other : window.pauses().of(subject)) {
      if (other.stage().isAsked()
          && other.window().filter(own -> own.name().equals(window.name())).isEmpty()) {
        plan.note(subject + " stays paused by " + other.request() + ".");
      }
    }
  }
}
