package planescope.action;

/** Learns whether a controller has acted on a write. */
public interface Confirmation {
  /** How far it has come. A note or a reason is a sentence, and a note may be empty. */
  sealed interface State {}

  record Waiting() implements State {}

  record Done(String note, boolean isWarning) implements State {}

  record Failed(String why) implements State {}

  /**
   * The server took the write, but what it asks for is held up. {@code state} is such as "still
   * terminating".
   */
  record Unfinished(String state, String why) implements State {}

  /** Blocks. It is called again after a rest for as long as it answers {@link Waiting}. */
  State check();
}
