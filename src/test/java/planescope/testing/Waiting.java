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
        .pollInterval(Duration.ofMillis(25))
        .pollInSameThread()
        .dontCatchUncaughtExceptions()
        .untilAsserted(assertion);
  }
}
