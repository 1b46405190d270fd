package planescope.plane.watch;

import static java.util.Comparator.*;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import planescope.plane.Patience;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlaneException.Reason;
import planescope.plane.Route;
import planescope.plane.query.Column;
import planescope.plane.query.Item;
import planescope.plane.query.ItemSink;
import planescope.plane.query.ListPage;
import planescope.plane.query.Query;
import planescope.plane.query.WatchEvent;
import planescope.support.Tasks;

/**
 * Keeps a listener equal to the server: lists, watches, and after a failure goes on from where it
 * was.
 */
public final class ListWatcher implements AutoCloseable {
  private static final Duration FIRST_BACKOFF = Duration.ofMillis(500);
  private static final Duration MAX_BACKOFF = Duration.ofSeconds(30);
  private static final int MAX_FAILED_WATCHES = 3;
  private static final Duration POLL_INTERVAL = Duration.ofSeconds(15);

  /** Called on the follower's own thread. */
  public interface Listener extends ItemSink {
    /** A list begins. Objects that it has not named by {@link #listed} are gone. */
    void listing();

    void listed();

    /** Asked after a first page. If not, the server is spared the printing of the others. */
    default boolean readsCells() {
      return true;
    }

    void removed(Item item);

    void freshness(Freshness freshness);
  }

  private final Plane plane;
  private final Query query;
  private final Listener listener;
  private @Nullable Thread thread;

  private final WatchHealth health = new WatchHealth();

  /** Empty when the list must be read. */
  private String resourceVersion = "";

  private String beforeLastChange = "";

  /** The one by which the list was read. Its resourceVersion means nothing by any other. */
  private Route route = Route.FIRST;

  /** When the listener was last known to equal the server. */
  private Instant confirmed = Instant.now();

  private int failedWatches;
  private Duration backoff = FIRST_BACKOFF;
  private Freshness freshness = new Freshness.Loading();
  private boolean everListed;
  private List<Column> columns = List.of();
  private String newestListed = "";

  public ListWatcher(Plane plane, Query query, Listener listener) {
    this.plane = plane;
    this.query = query;
    this.listener = listener;
  }

  public ListWatcher start() {
    thread = Tasks.startBusy("watch " + query.type().id(), () -> Patience.briefDuring(this::run));
    return this;
  }

  private void run() {
    try {
      while (!Thread.currentThread().isInterrupted()) {
        try {
          if (resourceVersion.isEmpty()) {
            list();
          } else {
            // A server that was restored meanwhile would take the watch, and then say nothing.
            plane.checkRoute(query);
            requireSameRoute();
          }
          watchOrWait();
        } catch (RuntimeException | Error e) {
          recover(PlaneException.of(e));
        }
      }
    } catch (InterruptedException _) {
      // Closed.
    }
  }

  private void list() throws InterruptedException {
    var asked = Instant.now();
    route = plane.route();
    newestListed = "";
    listener.listing();
    var end =
        plane.list(
            query,
            new ListPage.First(),
            new ItemSink() {
              @Override
              public void columns(List<Column> listed) {
                columns = listed;
                listener.columns(listed);
              }

              @Override
              public void item(Item item) {
                newestListed =
                    Collections.max(
                        List.of(newestListed, item.object().resourceVersion()),
                        comparingInt(String::length).thenComparing(naturalOrder()));
                listener.item(item);
              }
            });
    if (end.next().isPresent()) {
      end = readTheRest(end);
    }
    requireSameRoute();
    resourceVersion = end.resourceVersion();
    beforeLastChange = resourceVersion;
    confirmed = asked;

    listener.listed();
    if (!everListed) {
      // The list is fresh, however long a watch may take to open.
      report(new Freshness.Polled());
    }
    everListed = true;
  }

  /**
   * Asks for a list as new as the first page's newest object. That page's own version is etcd's,
   * which the cache of a quiet kind may never reach. The watch brings what the cache lacks.
   */
  private ListPage.End readTheRest(ListPage.End first) throws InterruptedException {
    try {
      listener.listing();
      var whole =
          new ListPage.Whole(newestListed.matches("\\d+") ? newestListed : first.resourceVersion());
      var rest =
          query.form() == Query.Form.TABLE_WITH_OBJECTS && !listener.readsCells()
              ? query.inForm(Query.Form.OBJECTS_FOR_ROWS)
              : query;
      return ReadAhead.into(
          listener, sink -> Patience.briefFor(() -> plane.list(rest, whole, sink)));
    } catch (PlaneException e) {
      if (e.is(Reason.CANCELLED) || e.retryAfter().compareTo(Duration.ofSeconds(1)) > 0) {
        throw e;
      }
      Thread.sleep(e.retryAfter());
    }
    // Some aggregated APIs and overloaded servers refuse a whole list but serve pages.
    listener.listing();
    var end = plane.list(query, new ListPage.First(), listener);
    while (end.next().isPresent()) {
      end = plane.list(query, end.next().get(), listener);
    }
    return end;
  }

  private void watchOrWait() throws InterruptedException {
    try {
      while (!resourceVersion.isEmpty() && !Thread.currentThread().isInterrupted()) {
        watch();
      }
    } catch (PlaneException e) {
      if (!e.is(Reason.FORBIDDEN) && !e.is(Reason.UNSUPPORTED)) {
        throw e;
      }
    }
    report(new Freshness.Polled());
    resourceVersion = "";
    Thread.sleep(POLL_INTERVAL);
  }

  private void watch() {
    var before = resourceVersion;
    if (health.wantsReplay()) {
      resourceVersion = beforeLastChange;
    }
    try {
      plane.watch(query, resourceVersion, health.begin(), this::onEvent);
      if (resourceVersion.equals(before) && health.isYoung()) {
        throw new PlaneException(
            Reason.UNAVAILABLE, "The server closes the watch as soon as it opens.");
      }
    } catch (PlaneException e) {
      health.onFailed();
      throw e;
    }
    health.onEnded();
    if (resourceVersion.equals(before)) {
      plane.checkRoute(query);
    }
    requireSameRoute();
    confirm();
    if (health.isHeldBack()) {
      report(
          new Freshness.Stale(
              confirmed,
              new PlaneException(
                  Reason.PROXY,
                  "A proxy is buffering the watch, so changes arrive a few seconds late.")));
    }
  }

  private void requireSameRoute() {
    var now = plane.route();
    if (!now.equals(route)) {
      throw new PlaneException(Reason.REROUTED, now.change());
    }
  }

  private void onEvent(WatchEvent event) {
    requireSameRoute();
    switch (event) {
      case WatchEvent.Opened() -> {
        health.onOpened();
        if (health.isTrusted()) {
          report(new Freshness.Live());
        }
      }
      case WatchEvent.Columns(var watched) -> {
        if (!watched.equals(columns)) {
          throw new PlaneException(Reason.EXPIRED, "The kind's columns have changed.");
        }
      }
      case WatchEvent.Bookmark(var version) -> advance(version);
      case WatchEvent.Changed(var item) -> {
        listener.item(item);
        onChange(item);
      }
      case WatchEvent.Removed(var item) -> {
        listener.removed(item);
        onChange(item);
      }
    }
  }

  private void onChange(Item item) {
    health.onChange();
    beforeLastChange = resourceVersion;
    advance(item.object().resourceVersion());
  }

  private void advance(String version) {
    if (!version.isEmpty()) {
      resourceVersion = version;
    }
    confirm();
  }

  private void confirm() {
    confirmed = Instant.now();
    backoff = FIRST_BACKOFF;
    failedWatches = 0;
    if (health.isTrusted()) {
      report(new Freshness.Live());
    }
  }

  private void recover(PlaneException failure) throws InterruptedException {
    if (Thread.currentThread().isInterrupted()) {
      return;
    }
    if (!plane.route().equals(route)) {
      resourceVersion = "";
      backoff = FIRST_BACKOFF;
      if (everListed) {
        report(
            new Freshness.Stale(
                confirmed, new PlaneException(Reason.REROUTED, plane.route().change())));
      }
      Thread.sleep(backoff);
      return;
    }
    report(everListed ? new Freshness.Stale(confirmed, failure) : new Freshness.Failed(failure));
    boolean isOutage =
        List.of(Reason.CONNECTION, Reason.NAME_LOOKUP, Reason.PROXY, Reason.TLS, Reason.LOGIN)
                .contains(failure.reason())
            || (failure.retryAfter().isPositive() && !failure.is(Reason.NO_ANSWER));
    boolean canGoOn = failure.is(Reason.NO_ANSWER) || failure.is(Reason.UNAVAILABLE);
    // Where only watches fail, as behind some proxies, lists still keep the listener close to the
    // server.
    if (!isOutage && (!canGoOn || ++failedWatches > MAX_FAILED_WATCHES)) {
      resourceVersion = "";
    }
    // Rights that were there may be back soon: a server that is starting refuses everyone.
    boolean needsAPerson =
        !everListed && (failure.is(Reason.FORBIDDEN) || failure.is(Reason.INVALID));
    // Spread out, so that many views do not come back at the same moment.
    var spread = backoff.multipliedBy(ThreadLocalRandom.current().nextInt(100, 125)).dividedBy(100);
    Thread.sleep(
        Collections.max(List.of(needsAPerson ? MAX_BACKOFF : spread, failure.retryAfter())));
    backoff = Collections.min(List.of(backoff.multipliedBy(2), MAX_BACKOFF));
  }

  private void report(Freshness now) {
    if (!now.equals(freshness)) {
      freshness = now;
      listener.freshness(now);
    }
  }

  @Override
  public void close() {
    if (thread != null) {
      thread.interrupt();
    }
  }
}
