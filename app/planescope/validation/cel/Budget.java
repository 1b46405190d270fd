package planescope.validation.cel;

import java.time.Duration;

/**
 * The time that the expressions of one object may take together. dev.cel can't be stopped from
 * outside, so every step and every function that is slower than linear asks here.
 */
public final class Budget {
  /** The server gives up after about a second of rules; this leaves room for a slow machine. */
  private static final Duration MAX_TIME = Duration.ofSeconds(10);

  /** Java reads a number in quadratic time, and can't be stopped while it does. */
  private static final int MAX_DIGITS = 1000;

  static final ScopedValue<Budget> CURRENT = ScopedValue.newInstance();

  private final long deadline;
  private boolean stopped;

  public Budget(Duration time) {
    this.deadline = System.nanoTime() + time.toNanos();
  }

  public static Budget forOneObject() {
    return new Budget(MAX_TIME);
  }

  /** An interrupted thread has no time left either. */
  public boolean isSpent() {
    return stopped || System.nanoTime() - deadline > 0 || Thread.currentThread().isInterrupted();
  }

  /** Whether an expression was cut short. Its result can't tell, as {@code ||} absorbs errors. */
  boolean hasStopped() {
    return stopped;
  }

  /** Stops the running expression if its time is up. */
  static void check() {
    if (CURRENT.isBound() && CURRENT.get().isSpent()) {
      throw stop();
    }
  }

  /** Stops the running expression before it reads an enormous number from this text. */
  static String checkDigits(String text) {
    int run = 0;
    for (int i = 0; i < text.length(); i++) {
      run = Character.isDigit(text.charAt(i)) ? run + 1 : 0;
      if (run > MAX_DIGITS) {
        throw stop();
      }
    }
    return text;
  }

  /** For a function that sees beforehand that it would cost too much. Throw the result. */
  static RuntimeException stop() {
    CURRENT.get().stopped = true;
    return Functions.error("it costs too much");
  }
}
