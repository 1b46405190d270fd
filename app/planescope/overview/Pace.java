package planescope.overview;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** How eagerly one plane is followed. One that no overview shows is looked at only now and then. */
final class Pace {
  private static final Duration OUT_OF_FOCUS = Duration.ofMinutes(5);

  private boolean isInFocus;
  private long wakeUps;

  synchronized boolean isInFocus() {
    return isInFocus;
  }

  synchronized void setInFocus(boolean now) {
    if (now && !isInFocus) {
      wake();
    }
    isInFocus = now;
  }

  /** Ends every rest. */
  synchronized void wake() {
    wakeUps++;
    notifyAll();
  }

  synchronized void rest(Duration least) throws InterruptedException {
    long before = wakeUps;
    long end =
        System.nanoTime()
            + (isInFocus ? least : Collections.max(List.of(least, OUT_OF_FOCUS))).toNanos();
    while (wakeUps == before && System.nanoTime() < end) {
      TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
    }
  }
}
