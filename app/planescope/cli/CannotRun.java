package planescope.cli;

/** The job can't be done. Its message is the one line that the user sees, with exit code 2. */
final class CannotRun extends RuntimeException {
  CannotRun(String message) {
    super(message);
  }
}
