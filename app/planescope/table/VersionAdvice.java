package planescope.table;

import java.util.Optional;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.plane.Catalog;

/**
 * Tells a table which of a kind's versions to show, and what a version hides. Its methods block.
 */
public interface VersionAdvice {
  /** The served version that shows most of what is stored. */
  String safeVersion(Catalog catalog, Kind kind);

  /** Why a table shows this version, or why it should not; empty if there is nothing to say. */
  Optional<Health> noteOn(Catalog catalog, Kind kind, String version);
}
