package planescope.async;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import planescope.support.Tasks;

/** Carries values from any thread to the owner's. If several are waiting, only the last arrives. */
public final class Mailbox<T> implements Consumer<T>, AutoCloseable {
  private final AtomicReference<@Nullable T> waiting = new AtomicReference<>();
  private final Consumer<T> receiver;
  private volatile boolean closed;

  private final Tasks tasks;

  public Mailbox(Tasks tasks, Consumer<T> receiver) {
    this.tasks = tasks;
    this.receiver = receiver;
  }

  @Override
  public void accept(T value) {
    if (waiting.getAndSet(value) == null) {
      tasks.deliver(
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
