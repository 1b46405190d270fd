package planescope.audit;

import java.util.List;
import java.util.stream.Stream;
import planescope.health.Judge;
import planescope.health.Readiness;
import planescope.model.Problem;

/** Rules that hold for every kind, by the judgement that the window shows. */
final class HealthRules {
  static final Rule NOT_READY =
      new Rule(
          "not-ready",
          Problem.Severity.WARNING,
          "The object is failing, or has not become ready in "
              + Readiness.PATIENCE.toMinutes()
              + " minutes.",
          "Open the object's Trace tab to find the deepest failure.",
          kind -> Judge.readsStatusOf(kind.id()),
          (context, subject) ->
              subject.object().isTerminating()
                  ? Stream.empty()
                  : context
                      .readinessOf(subject)
                      .filter(Readiness::isProblem)
                      .map(found -> found.health().word() + ". " + found.why())
                      .stream());

  static final Rule DELETION_STUCK =
      new Rule(
          "deletion-stuck",
          Problem.Severity.WARNING,
          "The object keeps its name and whatever it holds until its deletion ends.",
          "Repair the controller that owns the finalizer. Remove the finalizer by hand only if nothing is left to clean up.",
          kind ->
              (kind.can("delete") && !kind.id().plural().equals("events"))
                  || Judge.readsStatusOf(kind.id()),
          (context, subject) ->
              !subject.object().isTerminating()
                  ? Stream.empty()
                  : context
                      .readinessOf(subject)
                      .filter(Readiness::isProblem)
                      .map(
                          found ->
                              "Its deletion was due at "
                                  + subject.object().text("metadata", "deletionTimestamp")
                                  + ". "
                                  + found.why())
                      .stream());

  static final List<Rule> ALL = List.of(NOT_READY, DELETION_STUCK);

  private HealthRules() {}
}
