package planescope.model;

import java.time.Duration;

/** Lets something happen at most once in an interval, and not before the first has passed. */
public final class Throttle {
  private final long interval;
  private long last = System.nanoTime();

  public Throttle(Duration interval) {
    this.interval = interval.toNanos();
  }

  public synchronized void run(Runnable action) {
    if (System.nanoTime() - last >= interval) {
      action.run();
      last = System.nanoTime();
    }
  }
}
