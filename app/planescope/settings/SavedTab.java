package planescope.settings;

import java.util.List;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.PlanePath;

/**
 * A tab as settings.json holds it. It is apart from {@link Place}, so that the file's format need
 * not change with the window.
 *
 * @param view with a kind, "below", "versions", "migration" or empty; without one, "overview", a
 *     board's id or empty
 * @param object its name is empty if none is open
 * @param planes those that were chosen for a table; otherwise empty
 */
public record SavedTab(
    PlanePath plane,
    String kind,
    String view,
    String namespace,
    Opened object,
    List<PlanePath> planes) {
  /** The name of the object that is open. */
  public record Opened(String namespace, String name) {}

  private static final String OVERVIEW = "overview";
  private static final String BELOW = "below";
  private static final String VERSIONS = "versions";
  private static final String MIGRATION = "migration";
  private static final Opened NO_OBJECT = new Opened("", "");

  public static SavedTab of(Place place) {
    return switch (place) {
      case Place.Overview(var plane, var namespace) ->
          new SavedTab(plane, "", OVERVIEW, namespace, NO_OBJECT, List.of());
      case Place.AllKinds(var plane, var namespace) ->
          new SavedTab(plane, "", "", namespace, NO_OBJECT, List.of());
      case Place.Board(var plane, var id, var namespace) ->
          new SavedTab(plane, "", id, namespace, NO_OBJECT, List.of());
      case Place.VersionMap(var plane, var kind, var namespace) ->
          new SavedTab(plane, kind, VERSIONS, namespace, NO_OBJECT, List.of());
      case Place.Migration(var plane, var kind, var namespace) ->
          new SavedTab(plane, kind, MIGRATION, namespace, NO_OBJECT, List.of());
      case Place.Table table ->
          new SavedTab(
              table.plane(),
              table.kind(),
              table.includesBelow() ? BELOW : "",
              table.namespace(),
              table
                  .object()
                  .filter(name -> name.qualifier().isEmpty())
                  .map(name -> new Opened(name.namespace(), name.name()))
                  .orElse(NO_OBJECT),
              table.scope() instanceof Place.Table.ChosenPlanes chosen
                  ? chosen.planes()
                  : List.of());
    };
  }

  public Place toPlace() {
    var allKinds = new Place.AllKinds(plane, namespace);
    if (kind.isEmpty()) {
      return view.isEmpty()
          ? allKinds
          : view.equals(OVERVIEW) ? allKinds.showingOverview() : allKinds.showingBoard(view);
    } else if (view.equals(MIGRATION)) {
      return new Place.Migration(plane, kind, namespace);
    } else if (!planes.isEmpty()) {
      return allKinds.showing(kind).over(new Place.Table.ChosenPlanes(plane, planes));
    }
    return view.equals(VERSIONS)
        ? new Place.VersionMap(plane, kind, namespace)
        : allKinds
            .showing(kind)
            .includingBelow(view.equals(BELOW))
            .opening(new ObjectName(object.namespace(), object.name()));
  }
}
