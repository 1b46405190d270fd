package planescope.table;

import java.util.List;
import java.util.Optional;
import planescope.health.Judge;
import planescope.model.KindId;
import planescope.model.ResourceType;
import planescope.plane.query.Query;
import planescope.settings.TableLayout;

/**
 * What a table lists, and what it makes of each object.
 *
 * @param query has no namespace
 * @param namespaces none for all
 */
public record TableSpec(
    Query query,
    List<String> namespaces,
    Optional<KindColumns> view,
    List<TableLayout.Added> added,
    Judge judge,
    RowMarker.Source markers) {
  /** Each has a list and a watch of its own, since a user may have rights in only these. */
  public static final int MAX_NAMESPACES = 20;

  /** Whole objects take longer, so they are read only where a row needs more than metadata. */
  public static Query.Form formFor(
      KindId kind,
      Optional<KindColumns> view,
      Optional<RowMarker> marker,
      List<TableLayout.Added> added) {
    boolean needsObjects =
        view.isPresent()
            || Judge.readsStatusOf(kind)
            || marker.filter(own -> own.needs() != RowMarker.Needs.METADATA).isPresent()
            || added.stream().anyMatch(AddedColumns::readsPath);
    return needsObjects ? Query.Form.TABLE_WITH_OBJECTS : Query.Form.TABLE;
  }

  boolean hasHealth() {
    return view.isPresent() || Judge.readsStatusOf(query.type().id());
  }

  /** One for each namespace. {@code type} is the kind as one plane serves it. */
  List<Query> queries(ResourceType type) {
    var all = Query.of(type, query.form()).withLabels(query.labels());
    return namespaces.isEmpty() || !type.namespaced()
        ? List.of(all)
        : namespaces.stream().map(all::inNamespace).toList();
  }
}
