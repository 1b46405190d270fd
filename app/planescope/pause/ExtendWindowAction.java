package planescope.pause;

import java.time.Instant;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import planescope.action.ObjectAction;
import planescope.action.Plan;
import planescope.action.Question;
import planescope.action.StepEffect;
import planescope.model.Kind;
import planescope.plane.live.net.Request;
import planescope.support.Ages;

/** Gives every object of a maintenance window a new end. */
record ExtendWindowAction(WindowSearch window) implements ObjectAction {
  private static final Question UNTIL =
      new Question.Text(PauseAction.UNTIL.id(), "Extend by or until", "1h");

  @Override
  public Label label() {
    return new Label("Extend", "Extended", "in", "clock", false, "the window of");
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return false;
  }

  @Override
  public Optional<String> titleOnPlane() {
    return Optional.of("Extend the window " + window.name() + "?");
  }

  @Override
  public List<Question> questions() {
    return List.of(UNTIL);
  }

  @Override
  public void plan(Request request, Plan plan) {
    var members = window.members(request.catalog(), plan);
    var now = Instant.now();
    var typed = request.answer(UNTIL.id()).isEmpty() ? "1h" : request.answer(UNTIL.id());
    var start =
        members.stream()
            .flatMap(member -> member.window().until().stream())
            .filter(now::isBefore)
            .max(Comparator.naturalOrder())
            .orElse(now);
    if (members.stream().map(member -> member.window().until()).distinct().count() > 1) {
      plan.note(
          "The window's objects have different ends. A duration is added to the latest, so that none ends sooner.");
    }
    var until = WindowEnd.parse(typed, start.atZone(ZoneId.systemDefault()), now);
    var steps = new PauseSteps(window.pauses(), plan);
    var effect =
        new StepEffect(
            List.of(),
            List.of(),
            "The window will end at " + Ages.stamp(until, now) + ". Nothing resumes by itself.");
    for (var member : members) {
      steps
          .annotate(member, PauseAnnotations.endingAt(until))
          .ifPresent(step -> step.causing(effect).besideEarlierJobs());
    }
  }
}
