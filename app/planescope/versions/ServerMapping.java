package planescope.versions;

import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
import planescope.model.Resource;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.query.Query;
import planescope.schema.KindSchema;
import planescope.versions.map.Mapping;
import planescope.versions.map.Observation;

/** Learns how a server converts a kind, by reading some of its objects in both versions. */
public final class ServerMapping {
  private ServerMapping() {}

  /**
   * Blocks. It reads one page in each version. Strategy None moves nothing, so it teaches nothing.
   */
  public static Mapping observe(Plane plane, KindVersions versions, String from, String to) {
    if (versions.strategy() == Strategy.NONE
        || from.equals(to)
        || !plane.origin().isServer()
        || !versions.served().containsAll(List.of(from, to))) {
      return Mapping.NONE;
    }
    var earlier = new HashMap<String, Resource>();
    firstPage(plane, versions, from, object -> earlier.put(object.uid(), object));
    var observation = new Observation(versions.map(from, to));
    firstPage(
        plane,
        versions,
        to,
        after -> {
          var before = earlier.get(after.uid());
          if (before != null
              && before.resourceVersion().equals(after.resourceVersion())
              && !(versions.strategy() == Strategy.UNKNOWN
                  && isOnlyPruned(before, after, versions.schema(to)))) {
            observation.add(before.json(), after.json());
          }
        });
    return observation.mapping();
  }

  private static boolean isOnlyPruned(Resource before, Resource after, KindSchema target) {
    return Difference.between(
            after, Pruning.convert(before, target.type().version(), target.root()))
        .isEmpty();
  }

  private static void firstPage(
      Plane plane, KindVersions versions, String version, Consumer<Resource> sink) {
    var query = Query.of(versions.kind().in(version), Query.Form.OBJECTS);
    try {
      var _ = plane.listUpTo(1, query, item -> sink.accept(item.object()));
    } catch (PlaneException e) {
      if (!e.is(PlaneException.Reason.FORBIDDEN) || plane.defaultNamespace().isEmpty()) {
        throw e;
      }
      var _ =
          plane.listUpTo(
              1, query.inNamespace(plane.defaultNamespace()), item -> sink.accept(item.object()));
    }
  }
}
