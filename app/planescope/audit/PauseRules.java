package planescope.audit;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Problem;

/** The rules about pauses. */
final class PauseRules {
  /** A role that may list no other built-in kind still gets a whole report. */
  private static final Set<KindId> BUILT_IN =
      Set.of(KindId.DEPLOYMENTS, KindId.JOBS, KindId.CRON_JOBS);

  static final Rule STUCK =
      new Rule(
          "pause-stuck",
          Problem.Severity.ERROR,
          "The controller has not confirmed the pause or resume.",
          "Check that the object's controller is running.",
          PauseRules::mustRead,
          (context, subject) ->
              context
                  .pausesOf(subject)
                  .filter(pause -> pause.isStuck(pause.since()))
                  .limit(1)
                  .map(
                      pause ->
                          "The object has been "
                              + pause.health().word().toLowerCase(Locale.ROOT)
                              + " since "
                              + pause.since().orElseThrow()
                              + ", with no confirmation from its controller."));

  static final Rule OVERDUE =
      new Rule(
          "pause-overdue",
          Problem.Severity.WARNING,
          "The object's maintenance window has ended, and nothing resumes by itself.",
          "Resume the window, or extend it.",
          PauseRules::mustRead,
          (context, subject) ->
              context
                  .pausesOf(subject)
                  .flatMap(pause -> pause.overdueWindow().stream())
                  .map(window -> window.describeOverdue(Instant::toString)));

  static final Rule PAUSED =
      new Rule(
          "paused",
          Problem.Severity.INFO,
          "The controller does not keep a paused object up to date, and a pause is easy to forget.",
          "Resume the object when the pause is no longer needed.",
          PauseRules::mustRead,
          (context, subject) ->
              context
                  .pausesOf(subject)
                  .filter(pause -> pause.stage().isAsked())
                  .map(pause -> pause.health().word() + ", by " + pause.request() + "."));

  /** An object of any kind can be paused, so these also see what is read for other rules. */
  static final List<Rule> FOR_ANY_KIND = List.of(OVERDUE, PAUSED);

  private PauseRules() {}

  private static boolean mustRead(Kind kind) {
    return !kind.id().builtIn() || BUILT_IN.contains(kind.id());
  }
}
