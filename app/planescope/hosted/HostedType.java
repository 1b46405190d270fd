package planescope.hosted;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import planescope.health.Readiness;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneObject;
import planescope.plane.query.Query;

/**
 * One project's control planes. How they pause is with the other mechanisms.
 *
 * @param kinds of the objects that stand for them
 * @param selector the labels that tell such an object from others of its kind; may be empty
 * @param health empty to leave it to the conventions
 */
public record HostedType(
    String project,
    List<KindId> kinds,
    Map<String, String> selector,
    Function<Resource, Optional<Readiness>> health,
    Function<Resource, String> version,
    Function<Resource, String> endpoint,
    Function<Resource, Entrance> entrance) {
  public boolean covers(KindId kind, Resource object) {
    return kinds.contains(kind) && object.labels().entrySet().containsAll(selector.entrySet());
  }

  /** Blocks. By namespace and name. */
  List<PlaneObject> list(Catalog catalog) {
    var labels = selector.entrySet().stream().map(Map.Entry::toString).collect(joining(","));
    var found = new ArrayList<PlaneObject>();
    for (var id : kinds) {
      catalog
          .served(id)
          .ifPresent(
              kind ->
                  catalog
                      .plane()
                      .list(
                          Query.of(catalog.typeOf(kind), Query.Form.OBJECTS).withLabels(labels),
                          item -> found.add(new PlaneObject(catalog, kind, item.object()))));
    }
    found.sort(Comparator.comparing(each -> each.ref().name().toString()));
    return found;
  }
}
