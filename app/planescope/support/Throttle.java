package planescope.support;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Runs the newest of the actions it was given, at most once in an interval, until it is closed. */
public final class Throttle implements AutoCloseable {
  private final Duration interval;
  private @Nullable Runnable newest;
  private boolean isClosed;

  public Throttle(Duration interval) {
    this.interval = interval;
  }

  public synchronized void run(Runnable action) {
    if (newest == null) {
      Tasks.later(interval, this::runNewest);
    }
    newest = action;
  }

  private synchronized void runNewest() {
    var action = newest;
    newest = null;
    if (action != null && !isClosed) {
      action.run();
    }
  }

  @Override
  public synchronized void close() {
    isClosed = true;
  }
}
