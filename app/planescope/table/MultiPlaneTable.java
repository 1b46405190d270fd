package planescope.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
import planescope.nav.Place;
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
import planescope.support.Tasks;

/**
 * One kind in a workspace and all below it, or in chosen planes. The first few are watched, and the
 * rest read once.
 */
public final class MultiPlaneTable implements Table {
  public static final int MAX_WATCHES = 10;

  /** Each stands for all the workspaces of a shard. */
  private static final int MAX_WILDCARD_WATCHES = 100;

  /** Where a plane's rows were read. */
  public record Source(Catalog catalog, Kind kind, ResourceType type) {
    public ObjectRef ref(PlaneTree planes, ObjectName name) {
      return planes.addressable(new ObjectRef(catalog, type, name));
    }
  }

  /**
   * How much the table holds.
   *
   * @param readOnce how many planes have rows that are not kept up to date
   */
  public record Extent(Coverage coverage, int readOnce, boolean cancelled) {
    public static final Extent STARTING = new Extent(Coverage.STARTING, 0, false);

    public boolean isReading() {
      return !coverage.isDone() && !cancelled;
    }
  }

  private final Place.Table.Scope scope;
  private final TableSpec spec;
  private final Query query;
  private final Consumer<Extent> onExtent;
  private final RowPublisher publisher;
  private final Thread walker;
  private final Map<String, Source> sources = new ConcurrentHashMap<>();
  private final Set<RowFeed> followed = new HashSet<>();
  private final Map<RowFeed.Source, Freshness> freshness = new HashMap<>();
  private RowMaker.@Nullable Layout layout;
  private Extent extent = Extent.STARTING;
  private boolean closed;
  private volatile Optional<Kind> usualKind = Optional.empty();

  /** The consumers are called on worker threads. */
  public MultiPlaneTable(
      PlaneTree tree,
      Place.Table.Scope scope,
      TableSpec spec,
      Arrangement arrangement,
      Consumer<TableSnapshot> onRows,
      Consumer<Extent> onExtent) {
    this.scope = scope;
    this.spec = spec;
    this.query = spec.query();
    this.onExtent = onExtent;
    this.publisher = new RowPublisher(arrangement, onRows);
    this.walker = Tasks.start("walk workspaces", () -> walk(tree));
  }

  /** Blocks. A kind may be bound only in workspaces further down. */
  public static Optional<Catalog> firstThatServes(
      PlaneTree tree, Place.Table.Scope scope, String kindWord) {
    Predicate<Catalog> serves =
        catalog -> catalog.findFresh(kinds -> kinds.resolve(kindWord)).isPresent();
    if (scope instanceof Place.Table.ChosenPlanes(_, var planes)) {
      for (var plane : planes) {
        try {
          if (serves.test(tree.open(plane))) {
            return tree.tryOpen(plane);
          }
        } catch (PlaneException e) {
          // The table names each plane that it can't read.
          e.rethrowIfCancelled();
        }
      }
      return Optional.empty();
    }
    return Optional.of(tree.open(scope.top()))
        .filter(serves)
        .or(() -> PlaneWalk.workspaces(tree).first(scope.top(), serves));
  }

  private void walk(PlaneTree tree) {
    try {
      var walk = PlaneWalk.workspaces(tree);
      Consumer<Coverage> progress = coverage -> report(coverage, false);
      progress.accept(
          scope instanceof Place.Table.ChosenPlanes(_, var planes)
              ? walk.runOver(planes, this::readChosen, progress)
              : walk.run(
                  scope.top(), catalog -> readWorkspaces(tree, catalog), this::read, progress));
    } catch (Throwable e) {
      var failure = PlaneException.of(e);
      var reached = extent().coverage();
      if (failure.is(PlaneException.Reason.CANCELLED)) {
        report(reached, true);
      } else {
        var rest = new Coverage.Unread(scope.top(), "the remaining planes", failure.getMessage());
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
            (int)
                freshness.entrySet().stream()
                    .filter(entry -> entry.getValue() instanceof Freshness.Polled)
                    .map(entry -> entry.getKey().plane())
                    .distinct()
                    .count(),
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

  private synchronized void note(RowFeed.Source list, Freshness now) {
    freshness.put(list, now);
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
            source -> {
              listsOf(source)
                  .forEach(
                      list ->
                          readOnce(
                              list,
                              object ->
                                  tree.planeOf(catalog.plane().path(), kind, object)
                                      .ifPresent(below::add)));
              return source;
            })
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
    if (scope instanceof Place.Table.ChosenPlanes) {
      return path.toString();
    }
    return path.equals(scope.top()) ? "(here)" : path.below(scope.top(), ":");
  }

  private void readChosen(Catalog catalog) {
    if (catalog.served(query.type().id()).isEmpty()) {
      throw new PlaneException(
          PlaneException.Reason.NOT_FOUND, "This plane does not serve " + query.type().id() + ".");
    }
    read(catalog);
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

  private List<RowFeed.Source> listsOf(Source source) {
    var plane = nameOf(source.catalog());
    sources.put(plane, source);
    return spec.queries(source.type()).stream()
        .map(each -> new RowFeed.Source(source.catalog(), source.kind(), each, plane))
        .toList();
  }

  private Source watchOrReadOnce(Source source) {
    for (var list : listsOf(source)) {
      var firstAnswer = new ArrayBlockingQueue<Freshness>(1);
      var feed = feed(list, firstAnswer::offer);
      if (!startWatch(feed)) {
        readOnce(list, _ -> {});
      } else if (await(firstAnswer) instanceof Freshness.Failed(var cause)) {
        stopWatch(feed);
        throw cause;
      }
    }
    return source;
  }

  private synchronized boolean mayWatchMore() {
    return !closed
        && followed.size() < (scope.isOfConsumers() ? MAX_WILDCARD_WATCHES : MAX_WATCHES);
  }

  private RowFeed feed(RowFeed.Source list, Consumer<Freshness> alsoTell) {
    return new RowFeed(
        publisher,
        spec,
        list,
        this::layout,
        now -> {
          note(list, now);
          alsoTell.accept(now);
        });
  }

  private void readOnce(RowFeed.Source list, Consumer<Resource> alsoTell) {
    var feed = feed(list, _ -> {});
    list.catalog()
        .plane()
        .list(
            list.query(),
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
  }

  private static Freshness await(BlockingQueue<Freshness> answer) {
    try {
      return answer.take();
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    }
  }

  private synchronized boolean startWatch(RowFeed feed) {
    return mayWatchMore() && followed.add(feed.follow());
  }

  private synchronized void stopWatch(RowFeed feed) {
    followed.remove(feed);
    feed.close();
  }

  /** The first plane to answer decides the columns. */
  private synchronized RowMaker.Layout layout(List<Column> columns) {
    if (layout == null) {
      layout =
          new RowMaker.Layout(
              spec,
              columns,
              scope instanceof Place.Table.ChosenPlanes && !scope.isOfConsumers()
                  ? "Plane"
                  : "Workspace");
    }
    return layout;
  }

  public Optional<Source> sourceOf(RowKey row) {
    return Optional.ofNullable(sources.get(row.plane()));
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
    followed.forEach(RowFeed::close);
    publisher.close();
  }
}
