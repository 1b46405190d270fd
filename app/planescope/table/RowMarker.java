package planescope.table;

import java.time.Instant;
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

  /**
   * A badge.
   *
   * @param why what is wrong, for a badge that shows a problem
   * @param until when time alone will change it
   */
  record Mark(Health badge, String why, Optional<Instant> until) {
    public Mark(Health badge) {
      this(badge, "", Optional.empty());
    }
  }

  /** Gives each table its marker. */
  interface Source {
    Source NONE = (_, _) -> Optional.empty();

    Optional<RowMarker> of(Catalog catalog, Kind kind);
  }

  Needs needs();

  /** May block, but does not throw. */
  Optional<Mark> mark(Resource object);

  /**
   * Whether this badge can change while its object does not. A busy state gets stuck by time alone.
   */
  default boolean mayChange(Optional<Mark> mark) {
    return needs() == Needs.NEIGHBOURS
        || mark.filter(own -> own.badge().level() == Health.Level.BUSY || own.until().isPresent())
            .isPresent();
  }
}
