package planescope.pause;

import planescope.model.Health;

/** What a project calls its pause, such as Suspend, Suspending, Suspended and Resuming. */
record PauseWords(String verb, String pausing, String paused, String resuming) {
  static final PauseWords PAUSED = new PauseWords("Pause", "Pausing", "Paused", "Resuming");
  static final PauseWords SUSPENDED =
      new PauseWords("Suspend", "Suspending", "Suspended", "Resuming");

  /** For a switch that no controller confirms, and that is never between stages. */
  static PauseWords only(String paused) {
    return new PauseWords(PAUSED.verb, PAUSED.pausing, paused, PAUSED.resuming);
  }

  static String participleOf(String verb) {
    return verb.equals("Stop") ? "Stopped" : verb.replaceFirst("e?$", "ed");
  }

  Health healthOf(PauseStage stage) {
    return switch (stage) {
      case RUNNING -> Health.good("Running");
      case PAUSING -> Health.busy(pausing);
      case PAUSED, DECLARED -> Health.paused(paused);
      case RESUMING -> Health.busy(resuming);
      case REQUESTED -> Health.paused("Pause requested");
    };
  }
}
