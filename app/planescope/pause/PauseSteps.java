package planescope.pause;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planescope.action.Plan;
import planescope.action.Step;
import planescope.action.StepEffect;
import planescope.edit.Edit;
import planescope.model.Resource;
import planescope.plane.PlaneObject;
import planescope.plane.Write;
import tools.jackson.databind.JsonNode;

/** Adds the patches that set and lift switches to a plan. */
final class PauseSteps {
  private final Pauses pauses;
  private final Plan plan;
  private final Set<Edit> edits = new HashSet<>();

  PauseSteps(Pauses pauses, Plan plan) {
    this.pauses = pauses;
    this.plan = plan;
  }

  /** {@code patch} holds the switch, and whatever annotations go with it. */
  Optional<Step> add(Pause pause, boolean pausing, JsonNode patch, String manager) {
    var asking = pause.mechanism().asking();
    var before = pause.holder().object();
    var step = patch(pause.subject(), pause.holder(), patch, manager);
    step.ifPresent(
        added -> {
          added
              .confirmedBy(new PauseConfirmation(pauses, pause, pausing))
              .requiring(
                  stored ->
                      asking.valueIn(stored).equals(asking.valueIn(before))
                          && (!pause.isAnnotated() || hasSameAnnotations(stored, before)),
                  "Someone has paused or resumed the object since the review, so it was left as it is.");
          PauseCautions.add(added, pause, pausing);
        });
    return step;
  }

  /** The annotations go too, if they are about this pause. */
  Optional<Step> lift(Pause pause) {
    var holder = pause.holder().object();
    var patch = pause.mechanism().asking().patchToResume(holder);
    return add(
            pause,
            false,
            pause.isAnnotated() ? PauseAnnotations.removing(patch, holder) : patch,
            Write.MANAGER)
        .map(
            step -> step.causing(new StepEffect(List.of(), List.of(), pause.effects().resuming())));
  }

  /** Changes a window's annotations, and no switch. */
  Optional<Step> annotate(WindowMember member, JsonNode patch) {
    return patch(member.subject(), member.holder(), patch, Write.MANAGER)
        .map(
            step ->
                step.requiring(
                    stored -> hasSameAnnotations(stored, member.holder().object()),
                    "Someone has changed the object's window since the review, so it was left as it is."));
  }

  /** Empty if another object of the plan shares the holder. */
  private Optional<Step> patch(
      PlaneObject subject, PlaneObject holder, JsonNode patch, String manager) {
    var edit = new Edit.Patch(holder.type(), holder.object(), patch, manager);
    if (!edits.add(edit)) {
      plan.skip(
          subject.toString(), "The object shares " + holder + " with another of these objects.");
      return Optional.empty();
    }
    return Optional.of(plan.edit(subject.ref(), edit));
  }

  private static boolean hasSameAnnotations(Resource one, Resource other) {
    return PauseAnnotations.valuesOn(one).equals(PauseAnnotations.valuesOn(other));
  }
}
