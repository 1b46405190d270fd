package planescope.pause;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import planescope.action.ObjectAction;
import planescope.action.Plan;
import planescope.action.Question;
import planescope.model.Kind;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.live.net.Request;
import planescope.support.Ages;
import planescope.support.Words;

/** Pauses objects, perhaps in a maintenance window, or resumes them. */
public record PauseAction(Pauses pauses, boolean pausing) implements ObjectAction {
  /** A mechanism's name. Without it, the usual way to pause is used, or every way to resume. */
  public static final String HOW = "how";

  public static final Question COMPOSED =
      new Question.Toggle("composed", "Include composed resources");
  public static final Question WINDOW = new Question.Text("window", "Window", "None");
  public static final Question REASON = new Question.Text("reason", "Reason", "None");
  public static final Question UNTIL = new Question.Text("until", "Ends", "2h or 18:00");

  private static final int MAX_NAME = 63;
  private static final int MAX_REASON = 500;

  public static String verb(boolean pausing) {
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
    return Mechanisms.of(kind)
        .anyMatch(
            mechanism ->
                pausing
                    ? !mechanism.verb().isEmpty()
                    : mechanism.asking().whyNotLifted().isEmpty());
  }

  /** A switch on another object can't be read without a request, so it may stand either way. */
  @Override
  public boolean suits(PlaneObject object) {
    var mechanisms = Mechanisms.of(object);
    var asked =
        mechanisms.stream()
            .filter(
                mechanism ->
                    mechanism.holder() == SwitchHolder.ITSELF && mechanism.asking().isOn(object))
            .toList();
    return pausing
        ? asked.isEmpty() && mechanisms.stream().anyMatch(mechanism -> !mechanism.verb().isEmpty())
        : asked.stream().anyMatch(mechanism -> mechanism.asking().whyNotLifted().isEmpty())
            || mechanisms.stream().anyMatch(mechanism -> mechanism.holder().isConfig());
  }

  @Override
  public List<Question> questions() {
    return pausing ? List.of(WINDOW, REASON, UNTIL) : List.of();
  }

  @Override
  public void plan(Request request, Plan plan) {
    new PausePlanner(
            pauses, pausing, pausing ? windowOf(request, plan) : Optional.empty(), request, plan)
        .planAll();
  }

  private Optional<MaintenanceWindow> windowOf(Request request, Plan plan) {
    var name = request.answer(WINDOW.id());
    var reason = request.answer(REASON.id());
    var end = request.answer(UNTIL.id());
    if (name.isEmpty() && reason.isEmpty() && end.isEmpty()) {
      var open = pauses.windows().names();
      plan.note(
          "Name a maintenance window to record why and until when, and to resume these objects together."
              + (open.isEmpty()
                  ? ""
                  : " To join one that is open, type "
                      + Words.either(open.stream().map(each -> "\"" + each + "\"").toList())
                      + "."));
      return Optional.empty();
    } else if (name.isEmpty()) {
      throw refusal("Give the window a name.");
    } else if (name.length() > MAX_NAME || reason.length() > MAX_REASON) {
      throw refusal(
          "A window's name can have up to "
              + MAX_NAME
              + " characters, and its reason up to "
              + MAX_REASON
              + ".");
    }
    var open = pauses.windows().read(name);
    var now = ZonedDateTime.now(ZoneId.systemDefault());
    var until =
        open.flatMap(MaintenanceWindow::until)
            .filter(_ -> end.isEmpty())
            .orElseGet(() -> WindowEnd.parse(end, now, now.toInstant()));
    plan.note(
        (open.isEmpty()
                ? "This opens the window " + name + ". It ends at "
                : "These objects join the window "
                    + name
                    + (open.get().by().isEmpty() ? "" : " of " + open.get().by())
                    + ". For them it ends at ")
            + Ages.stamp(until, now.toInstant())
            + ". Nothing resumes by itself.");
    return Optional.of(
        new MaintenanceWindow(
            name,
            reason.isEmpty() ? open.map(MaintenanceWindow::reason).orElse("") : reason,
            PauseAnnotations.currentUser(request.catalog().plane()),
            Optional.of(until)));
  }

  private static PlaneException refusal(String why) {
    return new PlaneException(PlaneException.Reason.INVALID, why);
  }
}
