package planescope.views.panel;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.panel.Panel;
import planescope.plane.Patience;
import planescope.plane.PlaneException;
import planescope.views.common.Fx;

/** Reads panels off the FX thread, again and again, and more seldom the more it costs. */
public final class PanelPoller implements AutoCloseable {
  private static final Duration MIN_REST = Duration.ofSeconds(4);

  /** A reading rests at least this many times as long as it took. */
  private static final int REST_FACTOR = 20;

  /** After news of a change it rests less, but a busy object still can't keep it reading. */
  private static final Duration MIN_REST_AFTER_NEWS = Duration.ofMillis(300);

  private static final int REST_FACTOR_AFTER_NEWS = 4;

  /** What there is to show. With a failure, the panels are those of the last good reading. */
  public record State(
      List<Panel> panels,
      boolean isBusy,
      Optional<Instant> readAt,
      Optional<PlaneException> failure) {
    static final State NOTHING = new State(List.of(), false, Optional.empty(), Optional.empty());
  }

  private final Function<Consumer<List<Panel>>, List<Panel>> read;
  private final BooleanSupplier isShown;
  private final LatestTask worker = Fx.latestTask();
  private final Lifetime round = Fx.lifetime();
  private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(State.NOTHING);
  private boolean again;
  private boolean hasNews;
  private Instant nextForNews = Instant.MIN;

  /** It repeats only while {@code isShown}. */
  public PanelPoller(Function<Consumer<List<Panel>>, List<Panel>> read, BooleanSupplier isShown) {
    this.read = read;
    this.isShown = isShown;
  }

  public ReadOnlyObjectProperty<State> stateProperty() {
    return state.getReadOnlyProperty();
  }

  /** A reading that is under way finishes first, so a busy object can't put it off for ever. */
  public void start() {
    var before = state.get();
    again = before.isBusy();
    if (again) {
      return;
    }
    hasNews = false;
    round.close();
    long started = System.nanoTime();
    state.set(new State(before.panels(), true, before.readAt(), before.failure()));
    // Parts of an answer are better than nothing, but worse than the last whole one.
    Mailbox<List<Panel>> early =
        round.mailbox(
            panels -> {
              if (before.readAt().isEmpty()) {
                state.set(new State(panels, true, Optional.empty(), Optional.empty()));
              }
            });
    boolean repeats = before.readAt().isPresent() && isShown.getAsBoolean();
    worker.run(
        () -> repeats ? Patience.briefFor(() -> read.apply(early)) : read.apply(early),
        panels ->
            finish(new State(panels, false, Optional.of(Instant.now()), Optional.empty()), started),
        failure ->
            finish(
                new State(before.panels(), false, before.readAt(), Optional.of(failure)), started));
  }

  /** Reads again soon, since something has changed. */
  void onNews() {
    if (!hasNews) {
      hasNews = true;
      if (!state.get().isBusy()) {
        awaitTurnForNews();
      }
    }
  }

  private void awaitTurnForNews() {
    round.every(
        MIN_REST_AFTER_NEWS,
        () -> {
          if (isShown.getAsBoolean() && Instant.now().isAfter(nextForNews)) {
            start();
          }
        });
  }

  private void finish(State result, long started) {
    var took = Duration.ofNanos(System.nanoTime() - started);
    nextForNews = Instant.now().plus(took.multipliedBy(REST_FACTOR_AFTER_NEWS));
    round.close();
    state.set(result);
    if (again) {
      start();
    } else {
      round.every(
          Collections.max(List.of(MIN_REST, took.multipliedBy(REST_FACTOR))),
          () -> {
            if (isShown.getAsBoolean()) {
              start();
            }
          });
      if (hasNews) {
        awaitTurnForNews();
      }
    }
  }

  /** Starts from nothing, so that progress shows. */
  public void restart() {
    close();
    state.set(State.NOTHING);
    start();
  }

  /** Stops, and keeps what has been read. */
  public void cancel() {
    close();
    var last = state.get();
    state.set(
        new State(
            last.panels(),
            false,
            last.readAt(),
            Optional.of(
                new PlaneException(PlaneException.Reason.CANCELLED, "You cancelled loading."))));
  }

  @Override
  public void close() {
    worker.cancel();
    round.close();
  }
}
