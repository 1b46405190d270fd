package planescope.table;

import java.util.Optional;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.plane.Catalog;

/** Puts a badge beside the names in one kind's table. */
public interface RowMarker {
  /** What a marker must see. */
  enum Needs {
    METADATA,
    OBJECTS,
    /** Other objects too, so a badge can change while its row does not. */
    NEIGHBOURS
  }

  /** Gives each table its marker. */
  interface Source {
    Source NONE = (_, _) -> Optional.empty();

    Optional<RowMarker> of(Catalog catalog, Kind kind);
  }

  Needs needs();

  /** May block, but does not throw. */
  Optional<Health> mark(Resource object);

  /**
   * Whether this badge can change while its object does not. A busy state gets stuck by time alone.
   */
  default boolean mayChange(Optional<Health> mark) {
    return needs() == Needs.NEIGHBOURS
        || mark.filter(badge -> badge.level() == Health.Level.BUSY).isPresent();
  }
}
