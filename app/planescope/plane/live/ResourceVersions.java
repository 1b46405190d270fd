package planescope.plane.live;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import planescope.model.KindId;
import planescope.plane.Route;

/** The newest resourceVersion that each kind of each plane has shown by one route. */
final class ResourceVersions {
  /** kcp's shards, aggregated APIs and a separate etcd for Events each count for themselves. */
  private record Key(ApiRoot root, KindId kind) {}

  private final Map<Key, String> newest = new ConcurrentHashMap<>();

  String newest(ApiRoot root, KindId kind) {
    return newest.getOrDefault(new Key(root, kind), "");
  }

  void note(ApiRoot root, KindId kind, String version) {
    if (!version.isEmpty()) {
      newest.merge(new Key(root, kind), version, (old, now) -> Route.isOlder(now, old) ? old : now);
    }
  }
}
