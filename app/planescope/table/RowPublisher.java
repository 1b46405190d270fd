package planescope.table;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import planescope.plane.Freshness;

/**
 * Publishes rows as snapshots, a few a second however fast they change. Only the last change to
 * each row waits between two snapshots.
 */
final class RowPublisher implements AutoCloseable {
  private static final Duration BETWEEN_SNAPSHOTS = Duration.ofMillis(100);

  private record Batch(
      Map<RowKey, Optional<Row>> changes,
      List<Heading> headings,
      Arrangement arrangement,
      Freshness freshness) {}

  private final Thread thread;
  private final Object lock = new Object();
  private Map<RowKey, Optional<Row>> changes = new LinkedHashMap<>();
  private List<Heading> headings = List.of();
  private Freshness freshness = new Freshness.Loading();
  private Arrangement arrangement;
  private boolean hasNews;
  private boolean isUrgent;

  /** {@code consumer} is called on a worker thread. */
  RowPublisher(Arrangement arrangement, Consumer<TableSnapshot> consumer) {
    this.arrangement = arrangement;
    this.thread =
        Thread.ofPlatform().daemon().name("arrange rows").unstarted(() -> publish(consumer));
    thread.start();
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
    announce(false, () -> changes.put(key, row));
  }

  void flush() {
    announce(true, () -> {});
  }

  private void announce(boolean urgent, Runnable update) {
    synchronized (lock) {
      update.run();
      if (urgent || !hasNews) {
        lock.notifyAll();
      }
      hasNews = true;
      isUrgent |= urgent;
    }
  }

  private void publish(Consumer<TableSnapshot> consumer) {
    var rows = new SortedRows();
    var last = new Batch(Map.of(), List.of(), Arrangement.DEFAULT, new Freshness.Loading());
    try {
      for (long notBefore = System.nanoTime();
          ;
          notBefore = System.nanoTime() + BETWEEN_SNAPSHOTS.toNanos()) {
        var batch = awaitBatch(notBefore);
        if (!batch.arrangement().sortsLike(last.arrangement())
            || !batch.headings().equals(last.headings())) {
          rows.sortBy(batch.arrangement().order(batch.headings()));
        }
        rows.apply(batch.changes());
        consumer.accept(
            new TableSnapshot(
                batch.headings(),
                batch.arrangement().select(rows.rows()),
                rows.rows().size(),
                batch.freshness()));
        last = new Batch(Map.of(), batch.headings(), batch.arrangement(), batch.freshness());
      }
    } catch (InterruptedException _) {
      // Closed.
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
