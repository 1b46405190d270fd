package planescope.views.table;

import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.plane.query.Query;
import planescope.table.TableSpec;
import planescope.views.common.Checklist;
import planescope.views.common.Fx;
import planescope.views.core.WindowContext;

/** Chooses a table's namespaces and planes. */
record TablePickers(WindowContext window, TableViewModel model) {
  static final String ALL = "All namespaces";
  private static final int MAX_PLANES = 100;

  /**
   * One can always be typed, as many users may not list them. {@code onChosen} gets what a place
   * takes.
   */
  void chooseNamespaces(Node anchor, Consumer<String> onChosen) {
    var list =
        new Checklist(
            window.overlay(),
            new Checklist.Topic("namespace", ALL, true, TableSpec.MAX_NAMESPACES),
            model.namespaces(),
            names ->
                onChosen.accept(names.isEmpty() ? Place.ALL_NAMESPACES : String.join(",", names)));
    list.offer(
        model.snapshotProperty().get().rows().stream()
            .map(row -> row.name().namespace())
            .filter(name -> !name.isEmpty())
            .collect(Collectors.toSet()));
    list.openBelow(anchor);
    model
        .found()
        .map(KindLookup.Found::catalog)
        .ifPresent(
            catalog ->
                Fx.latestTask()
                    .run(
                        () ->
                            catalog.find(KindId.NAMESPACES).stream()
                                .flatMap(
                                    kind ->
                                        catalog
                                            .plane()
                                            .listAll(
                                                Query.of(kind.preferred(), Query.Form.METADATA))
                                            .stream())
                                .map(Resource::name)
                                .toList(),
                        list::offer));
  }

  /** No context is dialled until it has been chosen. */
  void choosePlanes(Node anchor, Place.Table place, Consumer<Place> go) {
    var chosen =
        place.scope() instanceof Place.Table.ChosenPlanes(_, var planes)
            ? planes
            : List.of(place.plane());
    var byName = new HashMap<String, PlanePath>();
    Stream.concat(window.workbench().knownPlanes().stream(), chosen.stream())
        .forEach(plane -> byName.put(plane.toString(), plane));
    var list =
        new Checklist(
            window.overlay(),
            new Checklist.Topic("plane", "", false, MAX_PLANES),
            chosen.stream().map(PlanePath::toString).toList(),
            names -> {
              var planes =
                  names.stream().map(name -> Objects.requireNonNull(byName.get(name))).toList();
              go.accept(
                  place.over(
                      planes.size() == 1
                          ? new Place.Table.OnePlane(planes.getFirst())
                          : new Place.Table.ChosenPlanes(place.plane(), planes)));
            });
    list.offer(byName.keySet());
    list.openBelow(anchor);
  }
}
