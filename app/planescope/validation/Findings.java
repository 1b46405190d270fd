package planescope.validation;

import java.util.ArrayList;
import java.util.List;
import planescope.model.FieldPath;
import planescope.model.Problem;

/** The problems found so far. */
final class Findings {
  private final List<Problem> problems = new ArrayList<>();
  private boolean blocksRules;

  void add(Problem problem) {
    problems.add(problem);
  }

  void error(FieldPath path, String message) {
    add(Problem.error(path, message));
  }

  /** An error after which the server evaluates no CEL, as rules rely on types and limits. */
  void blocking(Problem problem) {
    add(problem);
    blocksRules = true;
  }

  void addAll(Findings other) {
    if (!other.problems.isEmpty()) {
      problems.addAll(other.problems);
    }
    blocksRules |= other.blocksRules;
  }

  /** Takes errors in a value that an update leaves as it was, which the server lets pass. */
  void addForgiven(Findings other) {
    other.problems.stream().map(Findings::forgiven).forEach(this::add);
  }

  static Problem forgiven(Problem problem) {
    return problem.isError()
        ? new Problem(
            Problem.Severity.WARNING,
            problem.path(),
            problem.message() + " The server accepts this value only while it stays unchanged.",
            problem.remedy())
        : problem;
  }

  boolean hasErrors() {
    return !problems.isEmpty() && problems.stream().anyMatch(Problem::isError);
  }

  boolean blocksRules() {
    return blocksRules;
  }

  List<Problem> problems() {
    return problems;
  }
}
