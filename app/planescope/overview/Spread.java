package planescope.overview;

import java.util.List;
import java.util.Map;
import planescope.nav.NamedView;
import planescope.nav.Place;
import planescope.plane.PlanePath;

/**
 * How a view's objects are spread over a plane and those below it. Planes that have none are left
 * out.
 */
public record Spread(NamedView view, PlanePath top, Map<PlanePath, Tally> tallies) {
  public Tally sum() {
    return tallies.values().stream().reduce(Tally.NONE, Tally::plus);
  }

  public boolean isOnlyBelow() {
    return !tallies.isEmpty() && !tallies.containsKey(top);
  }

  /**
   * One place that shows all of the objects or, for a page that can't span planes, one for each
   * plane.
   */
  public List<Place> places() {
    var here = new Place.Overview(top, Place.ALL_NAMESPACES);
    var planes = List.copyOf(tallies.keySet());
    if (planes.isEmpty() || planes.equals(List.of(top)) || view.coversBelow()) {
      return List.of(view.from(here));
    } else if (view.from(here) instanceof Place.Table table) {
      boolean inWorkspaces =
          planes.stream().noneMatch(plane -> plane.is(PlanePath.Role.CONTROL_PLANE));
      return List.of(
          inWorkspaces
              ? table.includingBelow(true)
              : table.over(new Place.Table.ChosenPlanes(top, planes)));
    }
    return planes.stream().map(plane -> view.from(Place.of(plane))).toList();
  }
}
