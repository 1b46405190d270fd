package planescope.model;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs the newest of the actions it was given, at most once in an interval, until it is closed. */
public final class Throttle implements AutoCloseable {
  private final Executor later;
  private @Nullable Runnable newest;
  private boolean isClosed;

  public Throttle(Duration interval) {
    this.later =
        CompletableFuture.delayedExecutor(
            interval.toMillis(), TimeUnit.MILLISECONDS, Thread::startVirtualThread);
  }

  public synchronized void run(Runnable action) {
    if (newest == null) {
      later.execute(this::runNewest);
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
