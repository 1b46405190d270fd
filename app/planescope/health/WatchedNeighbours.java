package planescope.health;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import planescope.model.ObjectName;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.query.Item;
import planescope.plane.query.Query;
import planescope.plane.watch.Freshness;
import planescope.plane.watch.ListWatcher;

/** Follows each relation from when it is first asked for, until it is closed. */
public final class WatchedNeighbours implements Neighbours, AutoCloseable {
  /** Rows wait this long for a relation's first list, so that they do not start out green. */
  private static final Duration FIRST_WAIT = Duration.ofSeconds(1);

  private final Catalog catalog;
  private final String namespace;
  private final Runnable onChange;
  private final RecentAnswers answers = new RecentAnswers();
  private final Map<Relation<?>, Feed> feeds = new ConcurrentHashMap<>();
  private final List<ListWatcher> watchers = new ArrayList<>();
  private boolean closed;

  /** An empty namespace means all. {@code onChange} is called on any thread. */
  public WatchedNeighbours(Catalog catalog, String namespace, Runnable onChange) {
    this.catalog = catalog;
    this.namespace = namespace;
    this.onChange = onChange;
  }

  @Override
  public <T> Optional<List<T>> find(Relation<T> relation, ObjectName key) {
    var feed = feeds.get(relation);
    if (feed == null) {
      feed = feeds.computeIfAbsent(relation, this::follow);
    }
    return feed.isListed ? Optional.of(feed.index.get(relation, key)) : Optional.empty();
  }

  private Feed follow(Relation<?> relation) {
    var feed = new Feed(new RelationIndex<>(relation));
    if (catalog.find(relation.kind()).isPresent()
        && start(
            new ListWatcher(
                catalog.plane(),
                Query.of(relation.type(), Query.Form.OBJECTS).inNamespace(namespace),
                feed))) {
      try {
        var _ = feed.answered.await(FIRST_WAIT.toMillis(), TimeUnit.MILLISECONDS);
      } catch (InterruptedException _) {
        throw PlaneException.cancelled();
      }
    }
    return feed;
  }

  private synchronized boolean start(ListWatcher watcher) {
    return !closed && watchers.add(watcher.start());
  }

  @Override
  public Catalog catalog() {
    return catalog;
  }

  @Override
  public Readiness remember(Object question, Supplier<Readiness> read) {
    return answers.get(question, read);
  }

  public void expireAnswers() {
    var _ = answers.expire();
  }

  @Override
  public synchronized void close() {
    closed = true;
    watchers.forEach(ListWatcher::close);
  }

  private final class Feed implements ListWatcher.Listener {
    private final RelationIndex<?> index;
    private final CountDownLatch answered = new CountDownLatch(1);
    private Optional<Set<ObjectName>> incoming = Optional.empty();
    private volatile boolean isListed;

    Feed(RelationIndex<?> index) {
      this.index = index;
    }

    @Override
    public void listing() {
      incoming = Optional.of(new HashSet<>());
    }

    @Override
    public void item(Item item) {
      index.put(item.object());
      incoming.ifPresentOrElse(names -> names.add(item.object().objectName()), onChange);
    }

    @Override
    public void listed() {
      incoming.ifPresent(index::retain);
      incoming = Optional.empty();
      isListed = true;
      onChange.run();
    }

    @Override
    public void removed(Item item) {
      index.remove(item.object().objectName());
      onChange.run();
    }

    @Override
    public void freshness(Freshness freshness) {
      answered.countDown();
    }
  }
}
