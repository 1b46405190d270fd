package planescope.views.common;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import planescope.plane.PlaneException;

/** Runs work off the FX thread, where only the newest request counts. Use it from the FX thread. */
public final class Latest {
  private long asked;
  private @Nullable Thread running;

  /** Interrupts the previous request and drops its answer. The callbacks run on the FX thread. */
  public <T> void run(Supplier<T> work, Consumer<T> onResult, Consumer<PlaneException> onFailure) {
    cancel();
    long request = asked;
    running =
        Thread.startVirtualThread(
            () -> {
              try {
                var result = work.get();
                answer(request, () -> onResult.accept(result));
              } catch (Throwable e) {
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
    Platform.runLater(
        () -> {
          if (request == asked) {
            delivery.run();
          }
        });
  }

  public void cancel() {
    asked++;
    if (running != null) {
      running.interrupt();
      running = null;
    }
  }
}
