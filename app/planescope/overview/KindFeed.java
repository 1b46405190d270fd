package planescope.overview;

import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Origin;
import planescope.plane.PlaneException;
import planescope.plane.Route;
import planescope.plane.query.ItemSink;
import planescope.plane.query.ListPage;
import planescope.plane.query.Query;
import planescope.plane.query.WatchEvent;

/**
 * Keeps a listener equal to one kind's list. Unlike a table's watcher it shares a few connections
 * with thousands of others, and after a pause goes on from its resourceVersion.
 */
final class KindFeed {
  private static final Duration LONG_WATCH = Duration.ofSeconds(30);
  private static final Duration SHORT_WATCH = Duration.ofSeconds(1);
  private static final Duration BETWEEN_TURNS = Duration.ofSeconds(4);
  private static final Duration BETWEEN_LISTS = Duration.ofSeconds(60);
  private static final Duration FIRST_BACKOFF = Duration.ofSeconds(1);
  private static final Duration MAX_BACKOFF = Duration.ofSeconds(30);
  private static final Duration AFTER_REFUSAL = Duration.ofMinutes(5);

  /** Called on the feed's thread. */
  interface Listener {
    void put(Resource object, boolean isListed);

    void remove(ObjectName name);

    /** A list has ended, and all other objects are gone. */
    void retain(Set<ObjectName> names);

    boolean isEmpty();

    /** Something of {@link #status} has changed. */
    void onStatus();
  }

  /** {@code gap} says why objects may be missing or out of date; empty if none is. */
  record Status(PlaneSummary.Progress progress, String gap) {}

  private final Catalog catalog;
  private final Kind kind;
  private final Query.Form form;
  private final boolean isStructure;
  private final RequestBudget budget;
  private final Pace pace;
  private final Listener listener;
  private volatile Status status = new Status(PlaneSummary.Progress.READING, "");
  private @Nullable Query query;
  private Route route = Route.FIRST;
  private String resourceVersion = "";
  private String limitation = "";
  private boolean mayWatch;

  KindFeed(
      Catalog catalog,
      Kind kind,
      Query.Form form,
      boolean isStructure,
      RequestBudget budget,
      Pace pace,
      Listener listener) {
    this.catalog = catalog;
    this.kind = kind;
    this.form = form;
    this.isStructure = isStructure;
    this.budget = budget;
    this.pace = pace;
    this.listener = listener;
  }

  Status status() {
    return status;
  }

  /** Runs until its thread is interrupted. Files can't change, so they are listed once. */
  void run() {
    var backoff = FIRST_BACKOFF;
    try {
      while (true) {
        try {
          if (resourceVersion.isEmpty() || !route.equals(catalog.plane().route())) {
            budget.read(isStructure, this::list);
          }
          if (catalog.plane().origin().type() == Origin.Type.FILES) {
            return;
          }
          follow();
          backoff = FIRST_BACKOFF;
        } catch (RuntimeException | Error e) {
          if (Thread.currentThread().isInterrupted()) {
            return;
          }
          recover(PlaneException.of(e), backoff);
          backoff = Collections.min(List.of(backoff.multipliedBy(2), MAX_BACKOFF));
        }
      }
    } catch (InterruptedException _) {
      // Stopped.
    }
  }

  private void list() {
    var all = Query.of(catalog.typeOf(kind), form);
    var namespace = catalog.plane().defaultNamespace();
    route = catalog.plane().route();
    try {
      list(all);
      limitation = "";
    } catch (PlaneException e) {
      if (!e.is(PlaneException.Reason.FORBIDDEN) || !kind.namespaced() || namespace.isEmpty()) {
        throw e;
      }
      list(all.inNamespace(namespace));
      limitation = "You may not list these in all namespaces, so only " + namespace + " is read.";
    }
    mayWatch =
        !resourceVersion.isEmpty() && (kind.can("watch") || !catalog.plane().origin().isServer());
    report(mayWatch);
  }

  private void list(Query wanted) {
    var names = new HashSet<ObjectName>();
    ItemSink sink =
        item -> {
          names.add(item.object().objectName());
          listener.put(item.object(), true);
        };
    var end = catalog.plane().list(wanted, new ListPage.First(), sink);
    while (end.next().isPresent()) {
      end = catalog.plane().list(wanted, end.next().get(), sink);
    }
    listener.retain(names);
    query = wanted;
    resourceVersion = end.resourceVersion();
  }

  private void follow() throws InterruptedException {
    if (!catalog.plane().origin().isServer()) {
      watch(LONG_WATCH);
    } else if (!mayWatch) {
      pace.rest(BETWEEN_LISTS);
      resourceVersion = "";
    } else if (!budget.tryWatch(listener.isEmpty() || !pace.isInFocus(), () -> watch(LONG_WATCH))) {
      if (status.progress() != PlaneSummary.Progress.STALE) {
        report(false);
      }
      pace.rest(BETWEEN_TURNS);
      budget.takeTurn(() -> watch(SHORT_WATCH));
    }
  }

  private void watch(Duration length) {
    var before = resourceVersion;
    long started = System.nanoTime();
    try {
      catalog
          .plane()
          .watch(
              Objects.requireNonNull(query),
              before,
              length,
              event -> {
                if (!route.equals(catalog.plane().route())) {
                  throw new PlaneException(
                      PlaneException.Reason.REROUTED, catalog.plane().route().change());
                }
                switch (event) {
                  case WatchEvent.Opened _ -> report(length.equals(LONG_WATCH));
                  case WatchEvent.Bookmark(var version) -> advance(version);
                  case WatchEvent.Changed(var item) -> {
                    listener.put(item.object(), false);
                    advance(item.object().resourceVersion());
                  }
                  case WatchEvent.Removed(var item) -> {
                    listener.remove(item.object().objectName());
                    advance(item.object().resourceVersion());
                  }
                  case WatchEvent.Columns _ -> {}
                }
              });
    } catch (PlaneException e) {
      if (!e.is(PlaneException.Reason.FORBIDDEN) && !e.is(PlaneException.Reason.UNSUPPORTED)) {
        throw e;
      }
      mayWatch = false;
      report(false);
      return;
    }
    if (resourceVersion.equals(before) && System.nanoTime() - started < SHORT_WATCH.toNanos() / 2) {
      throw new PlaneException(
          PlaneException.Reason.UNAVAILABLE, "The server closes the watch as soon as it opens.");
    }
  }

  private void advance(String version) {
    resourceVersion = version.isEmpty() ? resourceVersion : version;
  }

  private void recover(PlaneException failure, Duration backoff) throws InterruptedException {
    boolean isRoutine =
        failure.is(PlaneException.Reason.EXPIRED) || failure.is(PlaneException.Reason.REROUTED);
    if (isRoutine || failure.is(PlaneException.Reason.INTERNAL)) {
      resourceVersion = "";
    }
    if (!isRoutine || !backoff.equals(FIRST_BACKOFF)) {
      // A list that never came has nothing that could be out of date.
      report(
          new Status(
              query == null ? PlaneSummary.Progress.WATCHED : PlaneSummary.Progress.STALE,
              failure.getMessage()));
    }
    boolean isRefusal =
        failure.is(PlaneException.Reason.FORBIDDEN) || failure.is(PlaneException.Reason.NOT_FOUND);
    pace.rest(
        Collections.max(
            List.of(isRefusal && query == null ? AFTER_REFUSAL : backoff, failure.retryAfter())));
    var listed = query;
    if (listed != null && !resourceVersion.isEmpty()) {
      // A server that comes back with older data would leave the next watch silent.
      try {
        budget.read(false, () -> catalog.plane().checkRoute(listed));
      } catch (PlaneException _) {
        throw new InterruptedException();
      }
    }
  }

  private void report(boolean isWatched) {
    report(
        new Status(
            isWatched ? PlaneSummary.Progress.WATCHED : PlaneSummary.Progress.IN_TURNS,
            limitation));
  }

  private void report(Status next) {
    if (!next.equals(status)) {
      status = next;
      listener.onStatus();
    }
  }
}
