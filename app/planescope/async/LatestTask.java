package planescope.async;

import java.util.function.Consumer;
import java.util.function.Supplier;
import planescope.plane.PlaneException;
import planescope.support.Tasks;

/** Runs work off the owner's thread, where only the newest request counts. */
public final class LatestTask {
  private final Tasks tasks;
  private long asked;
  private Runnable interrupt = () -> {};

  public LatestTask(Tasks tasks) {
    this.tasks = tasks;
  }

  /**
   * Interrupts the previous request and drops its answer. The callbacks run on the owner's thread.
   */
  public <T> void run(Supplier<T> work, Consumer<T> onResult, Consumer<PlaneException> onFailure) {
    cancel();
    long request = asked;
    interrupt =
        tasks.run(
            () -> {
              try {
                var result = work.get();
                answer(request, () -> onResult.accept(result));
              } catch (RuntimeException | Error e) {
                var failure = PlaneException.of(e);
                answer(request, () -> onFailure.accept(failure));
              }
            });
  }

  /** For work whose failure leaves nothing to say. */
  public <T> void run(Supplier<T> work, Consumer<T> onResult) {
    run(work, onResult, _ -> {});
  }

  private void answer(long request, Runnable delivery) {
    tasks.deliver(
        () -> {
          if (request == asked) {
            delivery.run();
          }
        });
  }

  public void cancel() {
    asked++;
    interrupt.run();
    interrupt = () -> {};
  }
}
