package planescope.testing;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import planescope.support.Tasks;

/** Runs work and timers on the test's thread, and only when the test says so. */
public final class ManualTasks implements Tasks {
  private record Timer(Duration due, Runnable action) {}

  private final Queue<Runnable> work = new ConcurrentLinkedQueue<>();
  private final Queue<Runnable> deliveries = new ConcurrentLinkedQueue<>();
  private final List<Timer> timers = new ArrayList<>();
  private Duration now = Duration.ZERO;

  @Override
  public Runnable run(Runnable task) {
    work.add(task);
    return () -> work.remove(task);
  }

  @Override
  public void deliver(Runnable action) {
    deliveries.add(action);
  }

  @Override
  public Runnable after(Duration delay, Runnable action) {
    var timer = new Timer(now.plus(delay), action);
    timers.add(timer);
    return () -> timers.remove(timer);
  }

  /** Lets the workers finish, but holds their answers back. */
  public void finishWork() {
    while (!work.isEmpty()) {
      work.remove().run();
    }
  }

  public void settle() {
    while (!work.isEmpty() || !deliveries.isEmpty()) {
      finishWork();
      Optional.ofNullable(deliveries.poll()).ifPresent(Runnable::run);
    }
  }

  /** Fires the timers that are due by then. What they start is left to {@link #settle}. */
  public void advance(Duration time) {
    now = now.plus(time);
    for (var timer : List.copyOf(timers)) {
      if (timer.due().compareTo(now) <= 0 && timers.remove(timer)) {
        timer.action().run();
      }
    }
  }

  /** For what other threads deliver, such as a watch. */
  public void until(Runnable assertion) {
    Waiting.eventually(
        () -> {
          settle();
          assertion.run();
        });
  }
}
