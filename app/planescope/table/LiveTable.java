package planescope.table;

import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import planescope.model.ObjectName;
import planescope.plane.Column;
import planescope.plane.Follower;
import planescope.plane.Freshness;
import planescope.plane.Item;
import planescope.plane.Plane;
import planescope.plane.Query;

/**
 * Follows a list and publishes it as snapshots, a few a second however fast events come. Only the
 * last change to each row waits between two snapshots.
 */
public final class LiveTable implements AutoCloseable {
  private static final Duration BETWEEN_SNAPSHOTS = Duration.ofMillis(100);

  private final Follower follower;
  private final Thread publisher;

  private final Object lock = new Object();
  private Map<ObjectName, Optional<Row>> changes = new LinkedHashMap<>();
  private List<Heading> headings = List.of();
  private Freshness freshness = new Freshness.Loading();
  private Arrangement arrangement;
  private boolean hasNews;
  private boolean isUrgent;

  /** {@code consumer} is called on a worker thread. */
  public LiveTable(
      Plane plane,
      Query query,
      Optional<KindView> view,
      Arrangement arrangement,
      Consumer<TableSnapshot> consumer) {
    this.arrangement = arrangement;
    this.follower = new Follower(plane, query, new Reducer(query, view));
    this.publisher =
        Thread.ofPlatform()
            .daemon()
            .name("arrange " + query.type().id())
            .unstarted(() -> publish(consumer));
    follower.start();
    publisher.start();
  }

  public static Query.Form formFor(Optional<KindView> view) {
    return view.isPresent() ? Query.Form.TABLE_WITH_OBJECTS : Query.Form.TABLE;
  }

  public void arrange(Arrangement wanted) {
    announce(true, () -> arrangement = wanted);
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

  private record Batch(
      Map<ObjectName, Optional<Row>> changes,
      List<Heading> headings,
      Arrangement arrangement,
      Freshness freshness) {}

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
    follower.close();
    publisher.interrupt();
  }

  /** Runs on the follower's thread, and lets go of each object as soon as it has its row. */
  private final class Reducer implements Follower.Listener {
    private final Query query;
    private final Optional<KindView> view;
    private final Set<ObjectName> present = new HashSet<>();
    private Set<ObjectName> notYetListed = new HashSet<>();
    private RowMaker maker;

    Reducer(Query query, Optional<KindView> view) {
      this.query = query;
      this.view = view;
      this.maker = new RowMaker(query, List.of(Column.NAME), view);
    }

    @Override
    public void listing() {
      notYetListed = new HashSet<>(present);
    }

    @Override
    public void columns(List<Column> columns) {
      maker = new RowMaker(query, columns, view);
      announce(false, () -> headings = maker.headings());
    }

    @Override
    public void item(Item item) {
      maker
          .row(item)
          .ifPresentOrElse(
              row -> {
                present.add(row.name());
                notYetListed.remove(row.name());
                announce(false, () -> changes.put(row.name(), Optional.of(row)));
              },
              () -> removed(item));
    }

    @Override
    public void removed(Item item) {
      remove(item.object().objectName());
    }

    private void remove(ObjectName name) {
      if (present.remove(name)) {
        announce(false, () -> changes.put(name, Optional.empty()));
      }
    }

    @Override
    public void listed() {
      notYetListed.forEach(this::remove);
      notYetListed = new HashSet<>();
      announce(true, () -> {});
    }

    @Override
    public void freshness(Freshness now) {
      announce(true, () -> freshness = now);
    }
  }
}
