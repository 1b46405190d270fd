package planescope.table;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import planescope.model.Kind;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.watch.Freshness;

/** Follows one plane's list, in one namespace, several or all. */
public final class LiveTable implements Table {
  private final RowPublisher publisher;
  private final List<RowFeed> feeds = new ArrayList<>();
  private final Map<String, Freshness> byNamespace = new TreeMap<>();

  /** {@code consumer} is called on a worker thread. */
  public LiveTable(
      Catalog catalog,
      Kind kind,
      TableSpec spec,
      Arrangement arrangement,
      Consumer<TableSnapshot> consumer) {
    this.publisher = new RowPublisher(arrangement, consumer);
    var queries = spec.queries(spec.query().type());
    queries.forEach(query -> byNamespace.put(query.namespace(), new Freshness.Loading()));
    for (var query : queries) {
      var source = new RowFeed.Source(catalog, kind, query, "");
      feeds.add(
          new RowFeed(
                  publisher,
                  spec,
                  source,
                  columns ->
                      new RowMaker.Layout(
                          spec, columns, catalog.plane().spansClusters() ? "Workspace" : ""),
                  now -> note(query.namespace(), now))
              .follow());
    }
  }

  private synchronized void note(String namespace, Freshness now) {
    byNamespace.put(namespace, now);
    var worst =
        Collections.max(
            byNamespace.entrySet(), Comparator.comparingInt(entry -> rank(entry.getValue())));
    boolean othersHaveRows =
        byNamespace.values().stream().anyMatch(each -> !(each instanceof Freshness.Failed));
    // One namespace that fails must not hide the rows of the others.
    publisher.setFreshness(
        worst.getValue() instanceof Freshness.Failed(var cause) && othersHaveRows
            ? new Freshness.Stale(
                Instant.now(),
                new PlaneException(
                    cause.reason(),
                    "The namespace " + worst.getKey() + " can't be read. " + cause.getMessage()))
            : worst.getValue());
  }

  private static int rank(Freshness freshness) {
    return switch (freshness) {
      case Freshness.Live _ -> 0;
      case Freshness.Polled _ -> 1;
      case Freshness.Loading _ -> 2;
      case Freshness.Stale _ -> 3;
      case Freshness.Failed _ -> 4;
    };
  }

  @Override
  public void arrange(Arrangement wanted) {
    publisher.arrange(wanted);
  }

  @Override
  public void close() {
    feeds.forEach(RowFeed::close);
    publisher.close();
  }
}
