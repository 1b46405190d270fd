package planescope.plane;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import planescope.plane.PlaneException.Reason;

/** Keeps a listener equal to the server: lists, watches, and starts over after any failure. */
public final class Follower implements AutoCloseable {
  private static final Duration FIRST_BACKOFF = Duration.ofMillis(500);
  private static final Duration LONGEST_BACKOFF = Duration.ofSeconds(30);
  private static final Duration POLL_INTERVAL = Duration.ofSeconds(15);

  /** A watch that ends sooner than this, with nothing said, did not really work. */
  private static final Duration SHORTEST_WATCH = Duration.ofSeconds(2);

  /** Called on the follower's own thread. */
  public interface Listener extends ItemSink {
    /** A list begins. Objects that it has not named by {@link #listed} are gone. */
    void listing();

    void listed();

    void removed(Item item);

    void freshness(Freshness freshness);
  }

  private final Plane plane;
  private final Query query;
  private final Listener listener;
  private final Thread thread;

  private String resourceVersion = "";
  private Duration backoff = FIRST_BACKOFF;
  private Freshness freshness = new Freshness.Loading();
  private boolean everListed;
  private List<Column> columns = List.of();

  public Follower(Plane plane, Query query, Listener listener) {
    this.plane = plane;
    this.query = query;
    this.listener = listener;
    // A platform thread: parsing a long list would keep a virtual thread's carrier from the others.
    this.thread =
        Thread.ofPlatform().daemon().name("follow " + query.type().id()).unstarted(this::run);
  }

  public Follower start() {
    thread.start();
    return this;
  }

  private void run() {
    try {
      while (!thread.isInterrupted()) {
        try {
          list();
          watchOrWait();
        } catch (RuntimeException e) {
          recover(PlaneException.of(e));
        }
      }
    } catch (InterruptedException _) {
      // Closed.
    }
  }

  private void list() {
    listener.listing();
    var end =
        plane.list(
            query,
            new Page.First(),
            new ItemSink() {
              @Override
              public void columns(List<Column> listed) {
                columns = listed;
                listener.columns(listed);
              }

              @Override
              public void item(Item item) {
                listener.item(item);
              }
            });
    if (end.next().isPresent()) {
      end = readTheRest(end);
    }
    resourceVersion = end.resourceVersion();
    listener.listed();
    if (!everListed) {
      // The list is fresh, however long a watch may take to open.
      report(new Freshness.Polled());
    }
    everListed = true;
  }

  private Page.End readTheRest(Page.End first) {
    try {
      listener.listing();
      return plane.list(query, new Page.Whole(first.resourceVersion()), listener);
    } catch (PlaneException e) {
      if (e.is(Reason.CANCELLED) || e.retryAfter().compareTo(Duration.ofSeconds(1)) > 0) {
        throw e;
      }
    }
    // Some aggregated APIs and overloaded servers refuse a whole list but serve pages.
    listener.listing();
    var end = plane.list(query, new Page.First(), listener);
    while (end.next().isPresent()) {
      end = plane.list(query, end.next().get(), listener);
    }
    return end;
  }

  private void watchOrWait() throws InterruptedException {
    try {
      while (!resourceVersion.isEmpty() && !thread.isInterrupted()) {
        watch();
      }
    } catch (PlaneException e) {
      if (!e.is(Reason.FORBIDDEN) && !e.is(Reason.UNSUPPORTED)) {
        throw e;
      }
    }
    report(new Freshness.Polled());
    Thread.sleep(POLL_INTERVAL);
  }

  private void watch() {
    var before = resourceVersion;
    long started = System.nanoTime();
    plane.watch(query, resourceVersion, this::onEvent);
    if (resourceVersion.equals(before) && System.nanoTime() - started < SHORTEST_WATCH.toNanos()) {
      throw new PlaneException(
          Reason.UNAVAILABLE, "The server closes the watch as soon as it opens.");
    }
    backoff = FIRST_BACKOFF;
  }

  private void onEvent(WatchEvent event) {
    switch (event) {
      case WatchEvent.Opened() -> report(new Freshness.Live());
      case WatchEvent.Columns(var watched) -> {
        if (!watched.equals(columns)) {
          throw new PlaneException(Reason.EXPIRED, "The kind's columns have changed.");
        }
      }
      case WatchEvent.Bookmark(var version) -> advance(version);
      case WatchEvent.Changed(var item) -> {
        listener.item(item);
        advance(item.object().resourceVersion());
      }
      case WatchEvent.Removed(var item) -> {
        listener.removed(item);
        advance(item.object().resourceVersion());
      }
    }
  }

  private void advance(String version) {
    if (!version.isEmpty()) {
      resourceVersion = version;
    }
    backoff = FIRST_BACKOFF;
  }

  private void recover(PlaneException failure) throws InterruptedException {
    if (thread.isInterrupted()) {
      return;
    }
    if (!everListed) {
      report(new Freshness.Failed(failure));
    } else if (!failure.is(Reason.EXPIRED) || !backoff.equals(FIRST_BACKOFF)) {
      var since = freshness instanceof Freshness.Stale stale ? stale.since() : Instant.now();
      report(new Freshness.Stale(since, failure));
    }
    boolean needsAPerson = failure.is(Reason.FORBIDDEN) || failure.is(Reason.INVALID);
    Thread.sleep(
        Collections.max(List.of(needsAPerson ? LONGEST_BACKOFF : backoff, failure.retryAfter())));
    backoff = Collections.min(List.of(backoff.multipliedBy(2), LONGEST_BACKOFF));
  }

  private void report(Freshness now) {
    if (!now.equals(freshness)) {
      freshness = now;
      listener.freshness(now);
    }
  }

  @Override
  public void close() {
    thread.interrupt();
  }
}
