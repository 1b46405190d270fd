package planescope.table;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import planescope.health.Assessment;
import planescope.health.Judge;
import planescope.health.ListedNeighbours;
import planescope.health.Neighbours;
import planescope.health.Readiness;
import planescope.health.WatchedNeighbours;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.query.Column;
import planescope.plane.query.Item;
import planescope.plane.query.Query;
import planescope.plane.watch.Freshness;
import planescope.plane.watch.ListWatcher;
import planescope.support.Tasks;

/** Turns one list into rows, and lets go of each object as soon as it has its row. */
final class RowFeed implements ListWatcher.Listener, AutoCloseable {
  private static final Duration JUDGING_INTERVAL = Duration.ofSeconds(3);
  private static final Duration MIN_REST = Duration.ofMillis(250);
  private static final int REST_FACTOR = 10;

  /**
   * Where the rows come from. {@code plane} is what the table calls the plane; empty if it has only
   * one.
   */
  record Source(Catalog catalog, Kind kind, Query query, String plane) {}

  /** {@code object} is kept only where a marker must see it again. */
  private record Judged(Row row, Assessment assessment, Optional<Resource> object) {}

  private final RowPublisher publisher;
  private final Source source;
  private final Judge judge;
  private final boolean hasHealth;
  private final Optional<RowMarker> marker;
  private final Function<List<Column>, RowMaker.Layout> layout;
  private final Consumer<Freshness> onFreshness;
  private final Semaphore news = new Semaphore(0);
  private final List<Runnable> endings = new ArrayList<>();
  private final Set<RowKey> present = new HashSet<>();

  /** The rows whose badges can change while their objects do not. */
  private final Map<RowKey, Judged> changeable = new ConcurrentHashMap<>();

  private Neighbours neighbours;
  private boolean isFollowed;
  private Set<RowKey> notYetListed = new HashSet<>();
  private @Nullable RowMaker maker;
  private Freshness listFreshness = new Freshness.Loading();
  private Optional<Freshness> staleBadges = Optional.empty();

  /** {@code layout} is given this list's columns. */
  RowFeed(
      RowPublisher publisher,
      TableSpec spec,
      Source source,
      Function<List<Column>, RowMaker.Layout> layout,
      Consumer<Freshness> onFreshness) {
    this.publisher = publisher;
    this.source = source;
    this.judge = spec.judge();
    this.hasHealth = spec.hasHealth();
    this.marker = spec.markers().of(source.catalog(), source.kind());
    this.layout = layout;
    this.onFreshness = onFreshness;
    this.neighbours =
        new ListedNeighbours(source.catalog(), source.query().namespace(), (_, _) -> {});
  }

  /** Lists and watches until it is closed. Without this, its caller gives it one list. */
  RowFeed follow() {
    var watched =
        new WatchedNeighbours(source.catalog(), source.query().namespace(), news::release);
    neighbours = watched;
    isFollowed = true;
    endings.add(watched::close);
    endings.add(new ListWatcher(source.catalog().plane(), source.query(), this).start()::close);
    endings.add(Tasks.start("judge rows", () -> keepJudging(watched))::interrupt);
    return this;
  }

  @Override
  public void listing() {
    // The first page is whole when the list of the rest begins.
    if (!present.isEmpty()) {
      publisher.flush();
    }
    notYetListed = new HashSet<>(present);
  }

  @Override
  public synchronized void columns(List<Column> columns) {
    maker =
        new RowMaker(
            layout.apply(columns),
            columns,
            source.plane(),
            cluster -> source.catalog().workspacePaths().of(cluster));
    publisher.setHeadings(maker.headings());
  }

  @Override
  public synchronized boolean readsCells() {
    return maker == null || maker.readsCells();
  }

  @Override
  public void item(Item item) {
    var object = item.object();
    var assessment = judge.assess(source.kind().id(), object);
    put(
        item,
        assessment,
        resolve(assessment),
        marker.isPresent() ? marker.get().mark(object) : Optional.empty());
  }

  private Optional<Readiness> resolve(Assessment assessment) {
    return assessment.resolve(neighbours, source.catalog().plane().now());
  }

  private synchronized void put(
      Item item,
      Assessment assessment,
      Optional<Readiness> readiness,
      Optional<RowMarker.Mark> mark) {
    if (maker == null) {
      columns(List.of(Column.NAME));
    }

    var row =
        Objects.requireNonNull(maker)
            .row(item)
            .judged(readiness, badgeOf(readiness, mark.map(RowMarker.Mark::badge)));
    boolean marksAgain = marker.isPresent() && marker.get().mayChange(mark);
    if (isFollowed && (marksAgain || assessment.mayChange())) {
      changeable.put(
          row.key(),
          new Judged(row, assessment, marksAgain ? Optional.of(item.object()) : Optional.empty()));
    } else {
      changeable.remove(row.key());
    }
    present.add(row.key());
    notYetListed.remove(row.key());
    publisher.put(row.key(), Optional.of(row));
  }

  /** Beside the name. A kind that has no column for its health can still be terminating. */
  private Optional<Health> badgeOf(Optional<Readiness> readiness, Optional<Health> mark) {
    return hasHealth ? mark : readiness.map(Readiness::health).or(() -> mark);
  }

  private void keepJudging(WatchedNeighbours watched) {
    try {
      while (true) {
        var _ = news.tryAcquire(JUDGING_INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
        news.drainPermits();
        var started = Instant.now();
        try {
          watched.expireAnswers();
          changeable.values().forEach(this::judgeAgain);
          noteBadges(Optional.empty());
        } catch (Throwable e) {
          noteBadges(Optional.of(new Freshness.Stale(started, PlaneException.of(e))));
        }
        Thread.sleep(
            MIN_REST.plus(Duration.between(started, Instant.now()).multipliedBy(REST_FACTOR)));
      }
    } catch (InterruptedException _) {
      // Closed.
    }
  }

  private void judgeAgain(Judged old) {
    var readiness = resolve(old.assessment());
    var mark =
        badgeOf(
            readiness,
            old.object().isPresent()
                ? marker.orElseThrow().mark(old.object().get()).map(RowMarker.Mark::badge)
                : old.row().mark());
    if (!readiness.equals(old.row().readiness()) || !mark.equals(old.row().mark())) {
      replace(old, new Judged(old.row().judged(readiness, mark), old.assessment(), old.object()));
    }
  }

  /** The object may have changed meanwhile, and then its newer row stays. */
  private synchronized void replace(Judged old, Judged next) {
    if (changeable.replace(old.row().key(), old, next)) {
      publisher.put(next.row().key(), Optional.of(next.row()));
    }
  }

  private synchronized void noteBadges(Optional<Freshness> stale) {
    if (stale.isPresent() != staleBadges.isPresent()) {
      staleBadges = stale;
      freshness(listFreshness);
    }
  }

  @Override
  public void removed(Item item) {
    remove(new RowKey(source.plane(), item.object().objectName()));
  }

  private synchronized void remove(RowKey key) {
    changeable.remove(key);
    if (present.remove(key)) {
      publisher.put(key, Optional.empty());
    }
  }

  @Override
  public void listed() {
    notYetListed.forEach(this::remove);
    notYetListed = new HashSet<>();
    publisher.flush();
  }

  @Override
  public synchronized void freshness(Freshness now) {
    listFreshness = now;
    onFreshness.accept(now instanceof Freshness.Stale ? now : staleBadges.orElse(now));
  }

  @Override
  public void close() {
    endings.forEach(Runnable::run);
  }
}
