package planescope.testing;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** Waits for a condition. The limit is far above what a slow machine needs. */
public final class Waiting {
  private Waiting() {}

  /**
   * A look at the window is costly, and takes a core from the work that it waits for, so polls back
   * off.
   */
  public static void eventually(ThrowingRunnable assertion) {
    poll(250, assertion);
  }

  /** For a condition that holds only for moments, such as a gap between requests. */
  public static void promptly(ThrowingRunnable assertion) {
    poll(25, assertion);
  }

  private static void poll(long maxRestMillis, ThrowingRunnable assertion) {
    Awaitility.await()
        .atMost(Duration.ofSeconds(Long.getLong("patience", 90)))
        .pollDelay(Duration.ZERO)
        .pollInterval((polls, _) -> Duration.ofMillis(Math.min(25L * polls, maxRestMillis)))
        .pollInSameThread()
        .dontCatchUncaughtExceptions()
        .untilAsserted(assertion);
  }
}
