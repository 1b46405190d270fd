package planescope.pause;

import planescope.action.ObjectAction;
import planescope.action.Plan;
import planescope.action.Question;
import planescope.model.Kind;
import planescope.plane.PlaneObject;
import planescope.plane.live.net.Request;

/** Pauses objects, or resumes them, by the mechanisms in {@link PauseMechanism#ALL}. */
public record PauseAction(Pauses pauses, boolean pausing) implements ObjectAction {
  /** A mechanism's name. Without it, the usual way to pause is used, or every way to resume. */
  public static final String HOW = "how";

  public static final Question COMPOSED =
      new Question.Toggle("composed", "Include composed resources");

  static String verb(boolean pausing) {
    return pausing ? "Pause" : "Resume";
  }

  @Override
  public Label label() {
    return pausing
        ? new Label(verb(true), "Paused", "in", "pause", true)
        : new Label(verb(false), "Resumed", "in", "play", false);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return Pauses.isPausable(kind);
  }

  /** A switch on another object can't be read without a request, so it may stand either way. */
  @Override
  public boolean suits(PlaneObject object) {
    var mechanisms =
        PauseMechanism.ALL.stream().filter(mechanism -> mechanism.scope().covers(object)).toList();
    boolean isAsked =
        mechanisms.stream()
            .anyMatch(
                mechanism ->
                    mechanism.holder() == SwitchHolder.ITSELF
                        && mechanism.asking().isOn(object.object()));
    return pausing
        ? !isAsked && mechanisms.stream().anyMatch(mechanism -> !mechanism.verb().isEmpty())
        : isAsked
            || mechanisms.stream()
                .anyMatch(mechanism -> mechanism.holder() == SwitchHolder.RUNTIME_CONFIG);
  }

  @Override
  public void plan(Request request, Plan plan) {
    new PausePlanner(pauses, pausing, request, plan).planAll();
  }
}
