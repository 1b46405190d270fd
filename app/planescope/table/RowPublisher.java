package planescope.table;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import planescope.plane.PlaneException;
import planescope.plane.watch.Freshness;
import planescope.support.ErrorLog;
import planescope.support.Tasks;

/**
 * Publishes rows as snapshots, a few a second however fast they change. Only the last change to
 * each row waits between two snapshots. After a failure the table says that it is stale, until a
 * new try succeeds.
 */
final class RowPublisher implements AutoCloseable {
  private static final Duration BETWEEN_SNAPSHOTS = Duration.ofMillis(100);
  private static final Duration FIRST_RETRY = Duration.ofMillis(500);
  private static final Duration MAX_RETRY = Duration.ofSeconds(30);

  private record Batch(
      Map<RowKey, Optional<Row>> changes,
      List<Heading> headings,
      Arrangement arrangement,
      Freshness freshness) {}

  private final Consumer<TableSnapshot> consumer;
  private final Thread thread;
  private final Object lock = new Object();
  private Map<RowKey, Optional<Row>> changes = new LinkedHashMap<>();
  private List<Heading> headings = List.of();
  private Freshness freshness = new Freshness.Loading();
  private Arrangement arrangement;
  private boolean hasNews;
  private boolean isUrgent;

  // Only the worker touches these.
  private SortedRows rows = new SortedRows();
  private Arrangement sortedFor = Arrangement.DEFAULT;
  private TableSnapshot shown = TableSnapshot.LOADING;

  /** {@code consumer} is called on a worker thread. */
  RowPublisher(Arrangement arrangement, Consumer<TableSnapshot> consumer) {
    this.arrangement = arrangement;
    this.consumer = consumer;
    this.thread = Tasks.startBusy("arrange rows", this::run);
  }

  void arrange(Arrangement wanted) {
    announce(true, () -> arrangement = wanted);
  }

  void setHeadings(List<Heading> next) {
    announce(false, () -> headings = next);
  }

  void setFreshness(Freshness now) {
    announce(true, () -> freshness = now);
  }

  /** An empty value removes the row. */
  void put(RowKey key, Optional<Row> row) {
    synchronized (lock) {
      changes.put(key, row);
      wake(false);
    }
  }

  void flush() {
    announce(true, () -> {});
  }

  private void announce(boolean urgent, Runnable update) {
    synchronized (lock) {
      update.run();
      wake(urgent);
    }
  }

  /** The caller holds the lock. */
  private void wake(boolean urgent) {
    if (urgent || !hasNews) {
      lock.notifyAll();
    }
    hasNews = true;
    isUrgent |= urgent;
  }

  private void run() {
    var pause = Duration.ZERO;
    try {
      while (true) {
        var batch = awaitBatch(System.nanoTime() + pause.toNanos());
        try {
          publish(batch);
          pause = BETWEEN_SNAPSHOTS;
        } catch (Throwable e) {
          startOver(batch);
          sayStale(PlaneException.of(e));
          pause = Collections.min(List.of(pause.multipliedBy(2).plus(FIRST_RETRY), MAX_RETRY));
        }
      }
    } catch (InterruptedException _) {
      // Closed.
    }
  }

  private void publish(Batch batch) {
    if (!batch.arrangement().sortsLike(sortedFor) || !batch.headings().equals(shown.headings())) {
      rows.sortBy(batch.arrangement().order(batch.headings()));
      sortedFor = batch.arrangement();
    }
    rows.apply(batch.changes());
    var snapshot =
        new TableSnapshot(
            batch.headings(),
            batch.arrangement().select(rows.rows()),
            rows.rows().size(),
            batch.freshness());
    consumer.accept(snapshot);
    shown = snapshot;
  }

  /** The failed batch may be half applied, so every row is queued again. Newer changes win. */
  private void startOver(Batch failed) {
    var all = rows.asChanges();
    all.putAll(failed.changes());
    rows = new SortedRows();
    sortedFor = Arrangement.DEFAULT;
    announce(false, () -> all.forEach(changes::putIfAbsent));
  }

  private void sayStale(PlaneException cause) {
    Freshness stale =
        switch (shown.freshness()) {
          case Freshness.Stale earlier -> new Freshness.Stale(earlier.since(), cause);
          case Freshness.Loading _, Freshness.Failed _ -> new Freshness.Failed(cause);
          case Freshness.Live _, Freshness.Polled _ -> new Freshness.Stale(Instant.now(), cause);
        };
    shown = new TableSnapshot(shown.headings(), shown.rows(), shown.total(), stale);
    try {
      consumer.accept(shown);
    } catch (Throwable e) {
      // The consumer itself is broken, so only the log's notice can reach the user.
      ErrorLog.report(e);
    }
  }

  private Batch awaitBatch(long notBefore) throws InterruptedException {
    synchronized (lock) {
      while (!hasNews) {
        lock.wait();
      }
      while (!isUrgent && System.nanoTime() < notBefore) {
        TimeUnit.NANOSECONDS.timedWait(lock, notBefore - System.nanoTime());
      }
      var batch = new Batch(changes, headings, arrangement, freshness);
      changes = new LinkedHashMap<>();
      hasNews = false;
      isUrgent = false;
      return batch;
    }
  }

  @Override
  public void close() {
    thread.interrupt();
  }
}
