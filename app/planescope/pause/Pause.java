package planescope.pause;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.FieldManagers;
import planescope.model.Health;
import planescope.model.Json;
import planescope.panel.Intent;
import planescope.panel.PanelButton;
import planescope.plane.PlaneObject;
import planescope.support.Words;

/** Where one object stands under one mechanism. */
public final class Pause {
  private final PauseMechanism mechanism;
  private final PlaneObject subject;
  private final PlaneObject holder;
  private final PauseSignal.Observed observed;
  private final PauseStage stage;
  private final boolean isAnnotated;

  /**
   * @param answers false if the signal is another mechanism's to explain
   * @param isAnnotated whether the holder's {@link PauseAnnotations} are about this pause
   */
  Pause(
      PauseMechanism mechanism,
      PlaneObject subject,
      PlaneObject holder,
      PauseSignal.Observed observed,
      boolean answers,
      boolean isAnnotated) {
    this.mechanism = mechanism;
    this.subject = subject;
    this.holder = holder;
    this.observed = observed;
    this.isAnnotated = isAnnotated;
    var seen = observed.stage();
    if (mechanism.asking().isOn(holder)) {
      this.stage = seen.isAsked() ? seen : PauseStage.PAUSING;
    } else {
      this.stage =
          answers && (seen == PauseStage.PAUSED || seen.isBetween())
              ? PauseStage.RESUMING
              : PauseStage.RUNNING;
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

  /** The stage in its project's own word. */
  public Health health() {
    return mechanism.words().healthOf(stage);
  }

  public PauseEffects effects() {
    return mechanism.effects();
  }

  public boolean isInherited() {
    return mechanism.holder() == SwitchHolder.CLUSTER;
  }

  /** Empty if the pause can be lifted on this object. */
  String whyNotLifted() {
    return isInherited()
        ? "This object inherits the pause from "
            + holder
            + ", and can't override it. Resume that Cluster instead."
        : mechanism.asking().whyNotLifted();
  }

  /** Why no confirmation will come; otherwise empty. */
  public String remark() {
    return stage.isAsked() ? observed.remark() : "";
  }

  /** The field and its value, and where they are if that is another object. */
  public String request() {
    var value = mechanism.asking().valueIn(holder.object());
    return mechanism.asking().field()
        + (value.isMissingNode() ? " is not set" : ": " + Words.shorten(value.toString(), 200))
        + (holder.equals(subject) ? "" : " on " + holder);
  }

  boolean isAnnotated() {
    return isAnnotated;
  }

  public Optional<MaintenanceWindow> window() {
    return isAnnotated ? PauseAnnotations.windowOn(holder.object()) : Optional.empty();
  }

  /** Its window, if that has ended. A pause that is inherited is overdue only on its Cluster. */
  public Optional<MaintenanceWindow> overdueWindow() {
    return window().filter(window -> !isInherited() && window.isOverdue(now()));
  }

  /** The end that the switch itself names, at which its controller resumes. */
  Optional<Instant> ownEnd() {
    return Json.instant(mechanism.asking().valueIn(holder.object())).filter(_ -> stage.isAsked());
  }

  Instant now() {
    return subject.catalog().plane().now();
  }

  /** The field managers of the switch. */
  public List<String> askedBy() {
    return managers().map(FieldManagers.Manager::name).distinct().toList();
  }

  /** The person, where that was recorded, and else the program. Empty if neither is known. */
  public String who() {
    return person().orElseGet(() -> String.join(", ", askedBy()));
  }

  boolean isOwn() {
    return person().equals(Optional.of(PauseAnnotations.currentUser(holder.catalog().plane())));
  }

  private Optional<String> person() {
    return Optional.of(PauseAnnotations.personOn(holder.object()))
        .filter(name -> isAnnotated && !name.isEmpty());
  }

  private Stream<FieldManagers.Manager> managers() {
    return mechanism.asking().valueIn(holder.object()).isMissingNode()
        ? Stream.empty()
        : mechanism.asking().managers(holder.object()).stream();
  }

  /** When the asker last wrote. */
  Optional<Instant> askedAt() {
    return managers().flatMap(manager -> manager.since().stream()).max(Comparator.naturalOrder());
  }

  /** The condition's time, if it speaks of this stage. */
  Optional<Instant> reportedAt() {
    return observed.since().filter(_ -> observed.stage() == stage);
  }

  public Optional<Instant> since() {
    return reportedAt().or(() -> stage == PauseStage.RUNNING ? Optional.empty() : askedAt());
  }

  /** Whether a stage that began at {@code start} has lasted too long. */
  public boolean isStuck(Optional<Instant> start) {
    return stage.isBetween()
        && start
            .filter(time -> time.plus(mechanism.signal().patience()).isBefore(now()))
            .isPresent();
  }

  String describeStuck() {
    return "Its controller has not confirmed the change for over "
        + mechanism.signal().patience().toMinutes()
        + " minutes.";
  }

  /** The button that changes it, if there is one. */
  Optional<PanelButton> action() {
    var label = stage.isAsked() ? "Resume" : mechanism.verb();
    return label.isEmpty() || !whyNotLifted().isEmpty()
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
