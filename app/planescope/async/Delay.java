package planescope.async;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import planescope.support.Tasks;

/** Runs an action once its trigger has been quiet for a while. */
public final class Delay {
  private final Tasks tasks;
  private final Duration quiet;
  private final Runnable action;
  private @Nullable Runnable cancel;

  public Delay(Tasks tasks, Duration quiet, Runnable action) {
    this.tasks = tasks;
    this.quiet = quiet;
    this.action = action;
  }

  public void restart() {
    cancel();
    cancel =
        tasks.after(
            quiet,
            () -> {
              cancel = null;
              action.run();
            });
  }

  /** Starts the wait unless it is running, so that a steady stream of triggers can't put it off. */
  public void start() {
    if (cancel == null) {
      restart();
    }
  }

  public void cancel() {
    if (cancel != null) {
      cancel.run();
      cancel = null;
    }
  }
}
