package planescope.testing;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import planescope.health.Judge;
import planescope.model.Kind;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.plane.query.Query;
import planescope.table.Arrangement;
import planescope.table.LiveTable;
import planescope.table.Row;
import planescope.table.RowKey;
import planescope.table.RowMarker;
import planescope.table.TableSnapshot;
import planescope.table.TableSpec;

/** Opens tables as the window does, for a test that has only a query. */
public final class Tables {
  private Tables() {}

  public static TableSpec spec(Query query, Judge judge, RowMarker.Source markers) {
    return new TableSpec(
        query.inNamespace(""),
        Place.split(query.namespace()),
        Optional.empty(),
        List.of(),
        judge,
        markers);
  }

  public static TableSpec spec(Query query, RowMarker.Source markers) {
    return spec(query, new Judge(List.of()), markers);
  }

  public static LiveTable open(
      Plane plane, Query query, Optional<RowMarker> marker, Consumer<TableSnapshot> consumer) {
    var type = query.type();
    var kind =
        new Kind(
            type.id(),
            type.kind(),
            type.namespaced(),
            List.of(type.version()),
            List.of(),
            Set.of("list", "watch"),
            Set.of(),
            Set.of());
    return new LiveTable(
        new Catalog(plane, List.of()),
        kind,
        spec(query, (_, _) -> marker),
        Arrangement.DEFAULT,
        consumer);
  }

  public static Row row(RowKey key, List<String> cells, String searchText) {
    return new Row(
        key, 0, 0, Optional.empty(), Optional.empty(), Optional.empty(), cells, searchText);
  }
}
