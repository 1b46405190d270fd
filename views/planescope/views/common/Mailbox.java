package planescope.views.common;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Carries values from any thread to the FX thread. If several are waiting, only the last arrives.
 */
public final class Mailbox<T> implements Consumer<T>, AutoCloseable {
  private final AtomicReference<@Nullable T> waiting = new AtomicReference<>();
  private final Consumer<T> receiver;
  private volatile boolean closed;

  public Mailbox(Consumer<T> receiver) {
    this.receiver = receiver;
  }

  @Override
  public void accept(T value) {
    if (waiting.getAndSet(value) == null) {
      Platform.runLater(
          () -> {
            var last = waiting.getAndSet(null);
            if (last != null && !closed) {
              receiver.accept(last);
            }
          });
    }
  }

  @Override
  public void close() {
    closed = true;
  }
}
