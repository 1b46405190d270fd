package planescope.validation.cel;

/** How an expression ended. */
public sealed interface Evaluation {
  /** It gave a value. */
  record Value(Object value) implements Evaluation {}

  /** It failed as it would on the server, for instance on a field that is absent. */
  record Failed(String why) implements Evaluation {}

  /** It uses something that is not implemented here, so nothing is known. */
  record Unsupported(String why) implements Evaluation {}

  /** It was stopped. */
  record TooCostly() implements Evaluation {}
}
