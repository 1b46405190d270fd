package planescope.overview;

import java.util.List;
import planescope.changes.ObjectHistory;
import planescope.health.Judge;
import planescope.nav.CountedView;
import planescope.nav.NamedView;
import planescope.plane.tree.PlaneTree;
import planescope.table.RowMarker;

/**
 * What the overview is made from.
 *
 * @param counted the views whose objects are counted
 * @param tiles those of them that the overview shows, in their order
 */
public record MonitorSetup(
    PlaneTree planes,
    Judge judge,
    RowMarker.Source pauses,
    ObjectHistory history,
    List<CountedView> counted,
    List<NamedView> tiles) {
  /** The view that lists what {@code pauses} marks. */
  static final String PAUSED_VIEW = "paused";
}
