package planescope.testing;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** Waits for a condition. The limit is far above what a slow machine needs. */
public final class Waiting {
  private Waiting() {}

  public static void eventually(ThrowingRunnable assertion) {
    Awaitility.await()
        .atMost(Duration.ofSeconds(Long.getLong("patience", 90)))
        .pollDelay(Duration.ZERO)
        // A look at the window is costly, and takes a core from the work that it waits for.
        .pollInterval((polls, _) -> Duration.ofMillis(Math.min(25L * polls, 250)))
        .pollInSameThread()
        .dontCatchUncaughtExceptions()
        .untilAsserted(assertion);
  }
}
