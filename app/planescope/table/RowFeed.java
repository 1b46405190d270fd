package planescope.table;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import planescope.model.Health;
import planescope.plane.PlaneException;
import planescope.plane.query.Column;
import planescope.plane.query.Item;
import planescope.plane.watch.Freshness;
import planescope.plane.watch.ListWatcher;
import planescope.support.Tasks;

/** Turns one plane's list into rows, and lets go of each object as soon as it has its row. */
final class RowFeed implements ListWatcher.Listener {
  private static final Duration MARKING_INTERVAL = Duration.ofSeconds(3);

  private final RowPublisher publisher;
  private final String workspace;
  private final Function<List<Column>, RowMaker.Layout> layout;
  private final Consumer<Freshness> onFreshness;
  private final Set<RowKey> present = new HashSet<>();
  private Set<RowKey> notYetListed = new HashSet<>();
  private @Nullable RowMaker maker;
  private final Optional<RowMarker> marker;
  private Freshness listFreshness = new Freshness.Loading();
  private Optional<Freshness> staleBadges = Optional.empty();

  /** Kept only where a badge can change while its object does not. */
  private final Map<RowKey, Marked> marked = new ConcurrentHashMap<>();

  private record Marked(Item item, Optional<Health> mark) {}

  /** {@code layout} is given this plane's columns. */
  RowFeed(
      RowPublisher publisher,
      String workspace,
      Optional<RowMarker> marker,
      Function<List<Column>, RowMaker.Layout> layout,
      Consumer<Freshness> onFreshness) {
    this.publisher = publisher;
    this.workspace = workspace;
    this.layout = layout;
    this.marker = marker;
    this.onFreshness = onFreshness;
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
    maker = new RowMaker(layout.apply(columns), columns, workspace);
    publisher.setHeadings(maker.headings());
  }

  @Override
  public void item(Item item) {
    put(item, marker.flatMap(own -> own.mark(item.object())));
  }

  /**
   * Works the badges out again until the thread is interrupted. Only for rows that are followed.
   */
  Optional<Thread> startMarking() {
    return marker.map(_ -> Tasks.start("mark rows", this::keepMarking));
  }

  private void keepMarking() {
    try {
      while (true) {
        Thread.sleep(MARKING_INTERVAL);
        markAgain();
      }
    } catch (InterruptedException _) {
      // Closed.
    }
  }

  private void markAgain() {
    var started = Instant.now();
    try {
      marked.forEach(
          (key, old) -> remark(key, old, marker.orElseThrow().mark(old.item().object())));
      noteBadges(Optional.empty());
    } catch (Throwable e) {
      noteBadges(Optional.of(new Freshness.Stale(started, PlaneException.of(e))));
    }
  }

  private synchronized void noteBadges(Optional<Freshness> stale) {
    if (stale.isPresent() != staleBadges.isPresent()) {
      staleBadges = stale;
      freshness(listFreshness);
    }
  }

  /** A busy state can turn into a stuck one by time alone. */
  private boolean mayChange(Optional<Health> mark) {
    return marker.filter(own -> own.needs() == RowMarker.Needs.NEIGHBOURS).isPresent()
        || mark.filter(badge -> badge.level() == Health.Level.BUSY).isPresent();
  }

  private synchronized void remark(RowKey key, Marked old, Optional<Health> mark) {
    if (!mark.equals(old.mark()) && marked.replace(key, old, new Marked(old.item(), mark))) {
      publisher.put(key, Optional.of(requireNonNull(maker).row(old.item(), mark)));
    }
  }

  private synchronized void put(Item item, Optional<Health> mark) {
    if (maker == null) {
      columns(List.of(Column.NAME));
    }
    var row = requireNonNull(maker).row(item, mark);
    if (mayChange(mark)) {
      marked.put(row.key(), new Marked(item, mark));
    } else {
      marked.remove(row.key());
    }
    present.add(row.key());
    notYetListed.remove(row.key());
    publisher.put(row.key(), Optional.of(row));
  }

  @Override
  public void removed(Item item) {
    remove(new RowKey(workspace, item.object().objectName()));
  }

  private synchronized void remove(RowKey key) {
    marked.remove(key);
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
}
