package planescope.pause;

import java.util.List;
import planescope.action.Confirmation;
import planescope.plane.PlaneException;

/** Follows one object until its controller confirms a pause or a resume. */
record PauseConfirmation(Pauses pauses, Pause before, boolean pausing) implements Confirmation {
  private static final State DONE = new Done("", false);

  @Override
  public State check() {
    try {
      var state = stateOf(before.subject().reread().map(pauses::of).orElse(List.of()));
      return state instanceof Waiting && !before.subject().catalog().plane().origin().isServer()
          ? new Done("The sample has no controller to confirm the change.", false)
          : state;
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return e.is(PlaneException.Reason.FORBIDDEN)
          ? new Failed(
              "The change was saved, but its confirmation can't be checked. " + e.getMessage())
          : new Waiting();
    }
  }

  private State stateOf(List<Pause> all) {
    var now = all.stream().filter(pause -> pause.how().equals(before.how())).findFirst();
    if (now.isEmpty()) {
      // A resume lets a deletion that was waiting go ahead.
      return pausing ? new Failed("The object no longer exists.") : DONE;
    } else if (now.get().stage().isAsked() != pausing) {
      return new Failed("Someone has reverted the change.");
    } else if (!pausing && all.stream().anyMatch(pause -> pause.stage().isAsked())) {
      return new Done("Another pause still applies.", true);
    }
    // One signal can answer several mechanisms, and is then reported under the first.
    var signal = before.mechanism().signal();
    if (all.stream()
        .anyMatch(pause -> pause.stage().isBetween() && pause.mechanism().signal() == signal)) {
      return new Waiting();
    }
    return now.get().stage() == PauseStage.REQUESTED ? new Done(now.get().remark(), true) : DONE;
  }
}
