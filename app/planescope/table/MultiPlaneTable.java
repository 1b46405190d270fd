package planescope.table;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.query.Column;
import planescope.plane.query.Item;
import planescope.plane.query.ItemSink;
import planescope.plane.query.Query;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.plane.watch.Freshness;
import planescope.plane.watch.ListWatcher;
import planescope.support.Tasks;

/** One kind in a workspace and all below it. The first few are watched, and the rest read once. */
public final class MultiPlaneTable implements Table {
  public static final int MAX_WATCHES = 10;

  /** Where a workspace's rows were read. */
  public record Source(Catalog catalog, Kind kind, ResourceType type) {
    public ObjectRef ref(ObjectName name) {
      return new ObjectRef(catalog, type, name);
    }
  }

  /**
   * How much the table holds.
   *
   * @param readOnce how many workspaces have rows that are not kept up to date
   */
  public record Extent(Coverage coverage, int readOnce, boolean cancelled) {
    public static final Extent STARTING = new Extent(Coverage.STARTING, 0, false);

    public boolean isReading() {
      return !coverage.isDone() && !cancelled;
    }
  }

  private final PlanePath top;
  private final Query query;
  private final Optional<KindColumns> view;
  private final RowMarker.Source markers;
  private final Consumer<Extent> onExtent;
  private final RowPublisher publisher;
  private final Thread walker;
  private final Map<String, Source> sources = new ConcurrentHashMap<>();
  private final Map<String, ListWatcher> followers = new HashMap<>();
  private final List<Thread> marking = new ArrayList<>();
  private final Map<String, Freshness> freshness = new HashMap<>();
  private RowMaker.@Nullable Layout layout;
  private Extent extent = Extent.STARTING;
  private boolean closed;
  private volatile Optional<Kind> usualKind = Optional.empty();

  /** The consumers are called on worker threads. */
  public MultiPlaneTable(
      PlaneTree tree,
      PlanePath top,
      Query query,
      Optional<KindColumns> view,
      RowMarker.Source markers,
      Arrangement arrangement,
      Consumer<TableSnapshot> onRows,
      Consumer<Extent> onExtent) {
    this.top = top;
    this.query = query;
    this.view = view;
    this.markers = markers;
    this.onExtent = onExtent;
    this.publisher = new RowPublisher(arrangement, onRows);
    this.walker = Tasks.start("walk workspaces", () -> walk(tree));
  }

  /** Blocks. A kind may be bound only in workspaces further down. */
  public static Optional<Catalog> firstThatServes(PlaneTree tree, PlanePath top, String kindWord) {
    Predicate<Catalog> serves =
        catalog -> catalog.findFresh(kinds -> kinds.resolve(kindWord)).isPresent();
    return Optional.of(tree.open(top))
        .filter(serves)
        .or(() -> PlaneWalk.workspaces(tree).first(top, serves));
  }

  private void walk(PlaneTree tree) {
    try {
      report(
          PlaneWalk.workspaces(tree)
              .run(
                  top,
                  catalog -> readWorkspaces(tree, catalog),
                  this::read,
                  coverage -> report(coverage, false)),
          false);
    } catch (Throwable e) {
      var failure = PlaneException.of(e);
      var reached = extent().coverage();
      if (failure.is(PlaneException.Reason.CANCELLED)) {
        report(reached, true);
      } else {
        var rest = new Coverage.Unread(top, "the remaining workspaces", failure.getMessage());
        report(new Coverage(reached.planes(), 0, reached.unread()).with(List.of(rest)), false);
      }
    }
  }

  private synchronized Extent extent() {
    return extent;
  }

  private synchronized void report(Coverage coverage, boolean cancelled) {
    extent =
        new Extent(
            coverage,
            (int) freshness.values().stream().filter(Freshness.Polled.class::isInstance).count(),
            cancelled);
    if (!extent.isReading()) {
      publisher.setFreshness(
          freshness.values().stream()
              .filter(Freshness.Stale.class::isInstance)
              .findFirst()
              .orElse(extent.readOnce() == 0 ? new Freshness.Live() : new Freshness.Polled()));
    }
    onExtent.accept(extent);
  }

  private synchronized void note(String workspace, Freshness now) {
    freshness.put(workspace, now);
    if (!extent.isReading()) {
      report(extent.coverage(), extent.cancelled());
    }
  }

  /** In a table of the workspaces themselves, one list gives both the rows and the way down. */
  private Optional<List<PlanePath>> readWorkspaces(PlaneTree tree, Catalog catalog) {
    var kind = query.type().id();
    if (!tree.areWorkspaces(kind)
        || !query.labels().isEmpty()
        || query.form() != Query.Form.TABLE_WITH_OBJECTS
        || mayWatchMore()) {
      return Optional.empty();
    }
    var below = new ArrayList<PlanePath>();
    return asUsual(
            catalog,
            source ->
                readOnce(
                    source,
                    object ->
                        tree.planeOf(catalog.plane().path(), kind, object).ifPresent(below::add)))
        .map(_ -> below);
  }

  /**
   * Reads the kind as other workspaces serve it. Empty if that is not known yet, or does not work
   * here.
   */
  private Optional<Source> asUsual(Catalog catalog, UnaryOperator<Source> read) {
    return usualKind.flatMap(
        kind -> catalog.beforeDiscovery(() -> read.apply(new Source(catalog, kind, query.type()))));
  }

  /** Relative, because the top may be a context, whose name is no part of any path. */
  private String nameOf(Catalog catalog) {
    var path = catalog.plane().path();
    return path.equals(top) ? "(here)" : path.below(top, ":");
  }

  private void read(Catalog catalog) {
    if (asUsual(catalog, this::watchOrReadOnce).isEmpty()) {
      catalog
          .served(query.type().id())
          .ifPresent(
              kind -> {
                boolean isUsual = kind.versions().contains(query.type().version());
                if (isUsual) {
                  usualKind = Optional.of(kind);
                }
                watchOrReadOnce(
                    new Source(
                        catalog,
                        kind,
                        isUsual ? kind.in(query.type().version()) : catalog.typeOf(kind)));
              });
    }
  }

  private Source watchOrReadOnce(Source source) {
    var workspace = nameOf(source.catalog());
    var firstAnswer = new ArrayBlockingQueue<Freshness>(1);
    var feed = feed(workspace, source, firstAnswer::offer);
    if (!startWatch(workspace, new ListWatcher(source.catalog().plane(), queryOf(source), feed))) {
      readOnce(source, _ -> {});
    } else if (await(firstAnswer) instanceof Freshness.Failed(var cause)) {
      stopWatch(workspace);
      throw cause;
    } else {
      startMarking(feed);
    }
    return source;
  }

  private synchronized boolean mayWatchMore() {
    return !closed && followers.size() < MAX_WATCHES;
  }

  private Query queryOf(Source source) {
    return Query.of(source.type(), query.form())
        .inNamespace(query.namespace())
        .withLabels(query.labels());
  }

  private RowFeed feed(String workspace, Source source, Consumer<Freshness> alsoTell) {
    sources.put(workspace, source);
    return new RowFeed(
        publisher,
        workspace,
        markers.of(source.catalog(), source.kind()),
        this::layout,
        now -> {
          note(workspace, now);
          alsoTell.accept(now);
        });
  }

  private Source readOnce(Source source, Consumer<Resource> alsoTell) {
    var feed = feed(nameOf(source.catalog()), source, _ -> {});
    source
        .catalog()
        .plane()
        .list(
            queryOf(source),
            new ItemSink() {
              @Override
              public void columns(List<Column> columns) {
                feed.columns(columns);
              }

              @Override
              public void item(Item item) {
                feed.item(item);
                alsoTell.accept(item.object());
              }
            });
    feed.freshness(new Freshness.Polled());
    return source;
  }

  /**
   * A row that was read once is left alone: an old object beside a fresh neighbour would look
   * stuck.
   */
  private synchronized void startMarking(RowFeed feed) {
    if (!closed) {
      feed.startMarking().ifPresent(marking::add);
    }
  }

  private static Freshness await(BlockingQueue<Freshness> answer) {
    try {
      return answer.take();
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    }
  }

  private synchronized boolean startWatch(String workspace, ListWatcher follower) {
    boolean allowed = mayWatchMore();
    if (allowed) {
      followers.put(workspace, follower.start());
    }
    return allowed;
  }

  private synchronized void stopWatch(String workspace) {
    requireNonNull(followers.remove(workspace)).close();
  }

  /** The first workspace to answer decides the columns. */
  private synchronized RowMaker.Layout layout(List<Column> columns) {
    if (layout == null) {
      layout = new RowMaker.Layout(query, columns, view);
    }
    return layout;
  }

  public Optional<Source> sourceOf(RowKey row) {
    return Optional.ofNullable(sources.get(row.workspace()));
  }

  /** Stops looking, and keeps the rows that are there. */
  public void cancel() {
    walker.interrupt();
  }

  @Override
  public void arrange(Arrangement wanted) {
    publisher.arrange(wanted);
  }

  @Override
  public synchronized void close() {
    closed = true;
    cancel();
    marking.forEach(Thread::interrupt);
    followers.values().forEach(ListWatcher::close);
    publisher.close();
  }
}
