package planescope.async;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import planescope.plane.Catalog;
import planescope.support.Tasks;

/** Collects what must end together: watches, timers and subscriptions. It can be used again. */
public final class Lifetime implements AutoCloseable {
  private final Deque<Runnable> endings = new ArrayDeque<>();

  private final Tasks tasks;

  public Lifetime(Tasks tasks) {
    this.tasks = tasks;
  }

  public void onClose(Runnable ending) {
    endings.push(ending);
  }

  /** A mailbox that delivers nothing once this lifetime has ended. */
  public <T> Mailbox<T> mailbox(Consumer<T> receiver) {
    var mailbox = new Mailbox<>(tasks, receiver);
    onClose(mailbox::close);
    return mailbox;
  }

  public void every(Duration interval, Runnable action) {
    var cancel = new AtomicReference<Runnable>();
    repeat(interval, action, cancel);
    onClose(() -> requireNonNull(cancel.get()).run());
  }

  private void repeat(Duration interval, Runnable action, AtomicReference<Runnable> cancel) {
    cancel.set(
        tasks.after(
            interval,
            () -> {
              repeat(interval, action, cancel);
              action.run();
            }));
  }

  /** Calls {@code listener} on the owner's thread, now and whenever the catalog's kinds change. */
  public void follow(Catalog catalog, Runnable listener) {
    Mailbox<Catalog> news = mailbox(_ -> listener.run());
    onClose(catalog.onChange(() -> news.accept(catalog)));
    listener.run();
  }

  @Override
  public void close() {
    while (!endings.isEmpty()) {
      endings.pop().run();
    }
  }
}
