package planescope.plane;

import java.util.HashMap;
import java.util.Map;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.query.Item;

/**
 * Tells apart the objects of one list that share a name, as those of several logical clusters do.
 */
public final class Qualifiers {
  private final boolean spansClusters;
  private final Map<ObjectName, Integer> counts = new HashMap<>();

  public Qualifiers(boolean spansClusters) {
    this.spansClusters = spansClusters;
  }

  /** Whether a URL is kcp's wildcard, which lists every logical cluster of a shard. */
  public static boolean isWildcard(String address) {
    return address.endsWith("/clusters/*") || address.endsWith("/clusters/%2A");
  }

  public Resource of(Resource object) {
    if (spansClusters) {
      return new Resource(object.json(), object.annotation(Resource.CLUSTER_ANNOTATION));
    }
    // What is stored in etcd has a version and a name of its own. What an aggregated API makes up
    // may have neither.
    int count =
        object.resourceVersion().isEmpty() || object.uid().isEmpty()
            ? counts.merge(object.objectName(), 1, Integer::sum)
            : 1;
    return count == 1 ? object : new Resource(object.json(), "#" + count);
  }

  public Item of(Item item) {
    var object = of(item.object());
    return object.qualifier().isEmpty() ? item : new Item(object, item.cells());
  }
}
