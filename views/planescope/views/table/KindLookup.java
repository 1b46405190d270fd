package planescope.views.table;

import java.util.List;
import java.util.Optional;
import planescope.model.Kind;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.table.KindColumns;

/** How far the search for a table's kind has come. */
sealed interface KindLookup {
  record Searching() implements KindLookup {}

  /**
   * A kind that is served.
   *
   * @param storage the storage version, if the kind has several and that is known
   * @param safe the version that shows most of what is stored
   */
  record Found(
      Catalog catalog, Kind kind, Optional<KindColumns> view, Optional<String> storage, String safe)
      implements KindLookup {}

  /** {@code gaps} are the API groups that could not be asked. */
  record NotServed(List<Discovery.Gap> gaps) implements KindLookup {}

  record Unreachable(PlaneException cause) implements KindLookup {}
}
