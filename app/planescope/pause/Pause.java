package planescope.pause;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.FieldManagers;
import planescope.panel.Intent;
import planescope.panel.PanelButton;
import planescope.plane.PlaneObject;

/** Where one object stands under one mechanism. */
public final class Pause {
  public static final Duration STUCK_AFTER = Duration.ofMinutes(10);

  private final PauseMechanism mechanism;
  private final PlaneObject subject;
  private final PlaneObject holder;
  private final PauseSignal.Observed observed;
  private final PauseStage stage;

  /** {@code answers} is false if the signal is another mechanism's to explain. */
  Pause(
      PauseMechanism mechanism,
      PlaneObject subject,
      PlaneObject holder,
      PauseSignal.Observed observed,
      boolean answers) {
    this.mechanism = mechanism;
    this.subject = subject;
    this.holder = holder;
    this.observed = observed;
    var seen = observed.stage();
    if (mechanism.asking().isOn(holder.object())) {
      this.stage =
          seen == PauseStage.PAUSED || seen == PauseStage.REQUESTED ? seen : PauseStage.PAUSING;
    } else {
      this.stage =
          !answers || seen == PauseStage.RUNNING || seen == PauseStage.REQUESTED
              ? PauseStage.RUNNING
              : PauseStage.RESUMING;
    }
  }

  PauseMechanism mechanism() {
    return mechanism;
  }

  /** The mechanism's name. */
  public String how() {
    return mechanism.title();
  }

  public PlaneObject subject() {
    return subject;
  }

  /** The object whose field asks for the pause. */
  public PlaneObject holder() {
    return holder;
  }

  public PauseStage stage() {
    return stage;
  }

  public PauseEffects effects() {
    return mechanism.effects();
  }

  /** Then it can't be lifted on this object. */
  public boolean isInherited() {
    return mechanism.holder() == SwitchHolder.CLUSTER;
  }

  /** Why no confirmation will come; otherwise empty. */
  public String remark() {
    return stage == PauseStage.REQUESTED ? observed.remark() : "";
  }

  /** The field and its value, and where they are if that is another object. */
  public String request() {
    var field = mechanism.asking().field();
    var value = field.in(holder.object().json());
    return field
        + (value.isMissingNode() ? " is not set" : ": " + value)
        + (holder.equals(subject) ? "" : " on " + holder);
  }

  public List<String> askedBy() {
    return managers().map(FieldManagers.Manager::name).distinct().toList();
  }

  private Stream<FieldManagers.Manager> managers() {
    return mechanism.asking().field().in(holder.object().json()).isMissingNode()
        ? Stream.empty()
        : mechanism.asking().managers(holder.object()).stream();
  }

  /** The condition's time if it speaks of this stage, and else when the asker last wrote. */
  public Optional<Instant> since() {
    return observed
        .since()
        .filter(_ -> observed.stage() == stage)
        .or(
            () ->
                stage == PauseStage.RUNNING
                    ? Optional.empty()
                    : managers()
                        .flatMap(manager -> manager.since().stream())
                        .max(Comparator.naturalOrder()));
  }

  /** Whether a stage that began at {@code start} has lasted too long. */
  public boolean isStuck(Optional<Instant> start) {
    return stage.isBetween()
        && start
            .filter(time -> time.plus(STUCK_AFTER).isBefore(subject.catalog().plane().now()))
            .isPresent();
  }

  /** The button that changes it, if there is one. */
  Optional<PanelButton> action() {
    var label = stage.isAsked() ? "Resume" : mechanism.verb();
    return label.isEmpty() || isInherited()
        ? Optional.empty()
        : Optional.of(
            new PanelButton(
                label + "…",
                new Intent.Act(
                    PauseAction.verb(!stage.isAsked()),
                    subject.ref(),
                    Map.of(PauseAction.HOW, how()))));
  }
}
