package planescope.plane;

import java.util.Optional;
import planescope.model.Kind;

/** One way to learn the version in which a kind is stored. */
public interface StorageVersionSource {
  /** May throw {@link PlaneException}; the next source is then asked. */
  Optional<String> storageVersion(Catalog catalog, Kind kind);
}
