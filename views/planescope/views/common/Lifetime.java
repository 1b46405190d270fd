package planescope.views.common;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import planescope.plane.Catalog;

/** Collects what must end together: watches, timers and subscriptions. It can be used again. */
public final class Lifetime implements AutoCloseable {
  private final Deque<Runnable> endings = new ArrayDeque<>();

  public void onClose(Runnable ending) {
    endings.push(ending);
  }

  /** A mailbox that delivers nothing once this lifetime has ended. */
  public <T> Mailbox<T> mailbox(Consumer<T> receiver) {
    var mailbox = new Mailbox<>(receiver);
    onClose(mailbox::close);
    return mailbox;
  }

  public void every(Duration interval, Runnable action) {
    var timer =
        new Timeline(
            new KeyFrame(
                javafx.util.Duration.millis((double) interval.toMillis()), _ -> action.run()));
    timer.setCycleCount(Animation.INDEFINITE);
    timer.play();
    onClose(timer::stop);
  }

  /** Calls {@code listener} on the FX thread, now and whenever the catalog's kinds change. */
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
