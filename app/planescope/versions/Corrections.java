package planescope.versions;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import planescope.model.KindId;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.versions.map.Mapping;
import planescope.versions.map.SchemaMap;

/** The mappings that the user has corrected in this run. Any thread may use it. */
public final class Corrections {
  /** Which map a mapping is for. */
  public record Key(PlanePath plane, KindId kind, String from, String to) {
    public static Key of(Catalog catalog, KindVersions versions, String from, String to) {
      return new Key(catalog.plane().path(), versions.kind().id(), from, to);
    }
  }

  private final Map<Key, Mapping> mappings = new ConcurrentHashMap<>();

  public Mapping of(Key key) {
    return mappings.getOrDefault(key, Mapping.NONE);
  }

  /** A copy, which tells whether anything has been corrected since. */
  Map<Key, Mapping> all() {
    return Map.copyOf(mappings);
  }

  public void startFrom(Key key, Mapping mapping) {
    mappings.putIfAbsent(key, mapping);
  }

  /**
   * Throws a {@link PlaneException}, and changes nothing, if the result does not fit the schemas.
   */
  public void set(Key key, KindVersions versions, Mapping mapping) {
    var _ = versions.map(key.from(), key.to(), mapping);
    mappings.put(key, mapping);
  }

  /** Blocks. What the user chose goes first, then what the server shows, and then inference. */
  public SchemaMap map(Catalog catalog, KindVersions versions, String from, String to) {
    var key = Key.of(catalog, versions, from, to);
    var observed = Mapping.NONE;
    try {
      observed = ServerMapping.observe(catalog.plane(), versions, from, to);
    } catch (PlaneException e) {
      // The map says of each move that it is only inferred.
      e.rethrowIfCancelled();
    }
    try {
      return versions.map(from, to, of(key).withObserved(observed));
    } catch (PlaneException e) {
      if (e.is(PlaneException.Reason.INVALID) && mappings.replace(key, Mapping.NONE) != null) {
        throw new PlaneException(
            e.reason(),
            "The schemas have changed, so your corrections were set aside. " + e.getMessage());
      }
      throw e;
    }
  }
}
