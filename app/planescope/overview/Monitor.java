package planescope.overview;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import planescope.nav.NamedView;
import planescope.plane.PlanePath;
import planescope.support.Throttle;

/**
 * Keeps a {@link Survey} of the planes that the user has looked at, and of all below them. Any
 * thread may use it.
 */
public final class Monitor implements AutoCloseable {
  /** Those of earlier contexts are given up. */
  private static final int MAX_CONTEXTS = 3;

  private final MonitorSetup setup;
  private final RequestBudget budget = new RequestBudget();
  private final Throttle throttle = new Throttle(Duration.ofMillis(150));
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private final List<BiConsumer<PlanePath, String>> viewListeners = new CopyOnWriteArrayList<>();
  private final Map<PlanePath, PlaneMonitor> monitors = new HashMap<>();
  private final Map<PlanePath, PlaneSummary> summaries = new HashMap<>();
  private final SequencedSet<String> contexts = new LinkedHashSet<>();
  private Optional<PlanePath> focus = Optional.empty();
  private boolean closed;
  private volatile Survey survey = new Survey(Map.of());

  public Monitor(MonitorSetup setup) {
    this.setup = setup;
  }

  public List<NamedView> tiles() {
    return setup.tiles();
  }

  public Survey survey() {
    return survey;
  }

  /** Calls {@code listener}, on any thread, when there is a new survey. The result unsubscribes. */
  public Runnable onChange(Runnable listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  /**
   * Calls {@code listener}, on any thread, when an object changes that a view shows in this plane
   * or, if it covers those, below it. The result unsubscribes.
   */
  public Runnable onChange(NamedView view, PlanePath top, Runnable listener) {
    BiConsumer<PlanePath, String> filtered =
        (plane, id) -> {
          if (id.equals(view.id())
              && (view.coversBelow() ? plane.isAtOrBelow(top) : plane.equals(top))) {
            listener.run();
          }
        };
    viewListeners.add(filtered);
    return () -> viewListeners.remove(filtered);
  }

  /** Follows this plane and all below it closely, and the others only now and then. */
  public synchronized void focusOn(PlanePath top) {
    if (closed || (focus.equals(Optional.of(top)) && monitors.containsKey(top))) {
      return;
    }
    focus = Optional.of(top);
    contexts.addLast(top.root());
    if (contexts.size() > MAX_CONTEXTS) {
      stop(PlanePath.of(contexts.removeFirst()));
    }
    monitors.forEach((plane, monitor) -> monitor.pace().setInFocus(plane.isAtOrBelow(top)));
    start(top, "");
  }

  /** Tries again at once whatever has failed or is resting, in this plane and below it. */
  public synchronized void retry(PlanePath top) {
    monitors.forEach(
        (plane, monitor) -> {
          if (plane.isAtOrBelow(top)) {
            monitor.pace().wake();
          }
        });
  }

  private void start(PlanePath plane, String uid) {
    if (!monitors.containsKey(plane)) {
      var monitor =
          new PlaneMonitor(
              setup,
              budget,
              plane,
              uid,
              this::onSummary,
              (where, view) -> viewListeners.forEach(listener -> listener.accept(where, view)));
      monitors.put(plane, monitor);
      summaries.put(plane, PlaneSummary.waiting(plane));
      monitor.pace().setInFocus(focus.filter(plane::isAtOrBelow).isPresent());
      monitor.start();
    }
  }

  private void stop(PlanePath top) {
    for (var plane : monitors.keySet().stream().filter(each -> each.isAtOrBelow(top)).toList()) {
      Objects.requireNonNull(monitors.remove(plane)).stop();
      summaries.remove(plane);
    }
  }

  private void onSummary(PlaneMonitor from, PlaneSummary summary) {
    if (take(from, summary)) {
      throttle.run(this::publish);
    }
  }

  private synchronized boolean take(PlaneMonitor from, PlaneSummary summary) {
    if (closed || !from.equals(monitors.get(summary.plane()))) {
      return false;
    }
    var before = Objects.requireNonNull(summaries.put(summary.plane(), summary));
    var below = summary.inner().stream().map(PlaneSummary.Inner::plane).collect(Collectors.toSet());
    before.inner().stream()
        .map(PlaneSummary.Inner::plane)
        .filter(plane -> !below.contains(plane))
        .forEach(this::stop);
    summary.inner().forEach(inner -> start(inner.plane(), from.uidOf(inner.plane())));
    return !summary.equals(before);
  }

  private void publish() {
    Map<PlanePath, PlaneSummary> all;
    synchronized (this) {
      all = Map.copyOf(summaries);
    }
    survey = new Survey(all);
    listeners.forEach(Runnable::run);
  }

  @Override
  public void close() {
    throttle.close();
    synchronized (this) {
      closed = true;
      monitors.values().forEach(PlaneMonitor::stop);
    }
  }
}
