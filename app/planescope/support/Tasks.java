package planescope.support;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The one place that starts threads. What they throw goes to the error log.
 *
 * <p>A class that lives on one thread, its owner, is given an instance, which a test can replace to
 * decide the order of events. A class that needs a thread of its own uses the static methods.
 */
public interface Tasks {
  /** Runs work on a new thread. The result interrupts it. */
  Runnable run(Runnable work);

  /** Runs an action on the owner's thread, later. Any thread may call it. */
  void deliver(Runnable action);

  /** Runs an action on the owner's thread after a delay. The owner can run the result to cancel. */
  Runnable after(Duration delay, Runnable action);

  static Tasks ownedBy(Executor owner) {
    return new Tasks() {
      @Override
      public Runnable run(Runnable work) {
        return start("task", work)::interrupt;
      }

      @Override
      public void deliver(Runnable action) {
        owner.execute(action);
      }

      @Override
      public Runnable after(Duration delay, Runnable action) {
        var cancelled = new AtomicBoolean();
        var timer =
            later(
                delay,
                () ->
                    owner.execute(
                        () -> {
                          if (!cancelled.get()) {
                            action.run();
                          }
                        }));
        return () -> {
          cancelled.set(true);
          timer.interrupt();
        };
      }
    };
  }

  /** For work that mostly waits. */
  static Thread start(String name, Runnable work) {
    return configured(Thread.ofVirtual(), name).start(work);
  }

  /**
   * For work that computes or reads a pipe, which would keep a virtual thread's carrier from the
   * others.
   */
  static Thread startBusy(String name, Runnable work) {
    return configured(Thread.ofPlatform().daemon(), name).start(work);
  }

  /** Runs work after a delay, unless its thread is interrupted first. */
  static Thread later(Duration delay, Runnable work) {
    return start(
        "delay",
        () -> {
          try {
            Thread.sleep(delay);
          } catch (InterruptedException _) {
            return;
          }
          work.run();
        });
  }

  static ExecutorService pool(String name, int size) {
    return Executors.newFixedThreadPool(size, configured(Thread.ofVirtual(), name).factory());
  }

  /** One thread for each core, for work that computes. */
  static ExecutorService busyPool(String name) {
    return Executors.newFixedThreadPool(
        Runtime.getRuntime().availableProcessors(),
        configured(Thread.ofPlatform().daemon(), name).factory());
  }

  static void onExit(Runnable work) {
    Runtime.getRuntime().addShutdownHook(configured(Thread.ofPlatform(), "exit").unstarted(work));
  }

  private static Thread.Builder configured(Thread.Builder builder, String name) {
    return builder.name(name).uncaughtExceptionHandler((_, failure) -> ErrorLog.report(failure));
  }
}
