package planescope.versions;

import java.util.Optional;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.plane.Catalog;
import planescope.table.VersionAdvice;

/** Advises a table by comparing the schemas of a kind's versions. */
public final class SchemaVersionAdvice implements VersionAdvice {
  @Override
  public String safeVersion(Catalog catalog, Kind kind) {
    return KindVersions.of(catalog, kind).safe();
  }

  @Override
  public Optional<Health> noteOn(Catalog catalog, Kind kind, String version) {
    return KindVersions.of(catalog, kind).noteOn(version);
  }
}
