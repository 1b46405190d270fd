package planescope.impact;

import java.util.HashSet;
import java.util.Set;
import planescope.model.ObjectName;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.Route;
import planescope.plane.query.Item;
import planescope.plane.query.ItemSink;
import planescope.plane.query.ListPage;
import planescope.plane.query.Query;

/**
 * Lists a kind for a forecast. After the first page it takes the rest in one stream from the
 * server's cache, which is several times quicker than pages and at most moments older.
 */
final class QuickList {
  private final Set<ObjectName> firstPage = new HashSet<>();
  private String newest = "0";
  private boolean hasStreamed;

  private QuickList() {}

  /** Blocks. */
  static void run(Plane plane, Query query, ItemSink sink) {
    new QuickList().list(plane, query, sink);
  }

  private void list(Plane plane, Query query, ItemSink sink) {
    var page = plane.list(query, new ListPage.First(), item -> sink.item(noted(item))).next();
    if (page.isEmpty()) {
      return;
    }
    try {
      // The page's own version is etcd's, which the cache of a quiet kind may never reach.
      plane.list(
          query,
          new ListPage.Whole(newest),
          item -> {
            if (!firstPage.contains(item.object().objectName())) {
              hasStreamed = true;
              sink.item(item);
            }
          });
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      if (hasStreamed) {
        throw e;
      }
      // An overloaded server may refuse a whole list, but serve pages.
      while (page.isPresent()) {
        page = plane.list(query, page.get(), sink).next();
      }
    }
  }

  /** Files come in one page of any size, and then there is no rest. */
  private Item noted(Item item) {
    if (firstPage.size() < ListPage.SIZE) {
      firstPage.add(item.object().objectName());
      var version = item.object().resourceVersion();
      newest = Route.isOlder(newest, version) ? version : newest;
    }
    return item;
  }
}
