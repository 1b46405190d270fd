package planescope.plane.stored;

import java.util.function.Predicate;
import planescope.model.LabelSelector;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.plane.query.Query;

/** Label and field selectors, evaluated locally. */
public final class Selectors {
  private Selectors() {}

  public static Predicate<Resource> of(Query query) {
    Predicate<Resource> all =
        object -> query.namespace().isEmpty() || object.namespace().equals(query.namespace());
    try {
      for (var term : LabelSelector.parse(query.labels())) {
        all = all.and(object -> term.matches(object.labels()));
      }
    } catch (IllegalArgumentException e) {
      throw new PlaneException(PlaneException.Reason.INVALID, String.valueOf(e.getMessage()));
    }
    for (var term :
        query.fields().isEmpty() ? new String[0] : query.fields().split("(?<!\\\\),", -1)) {
      var parts = term.split("=", 2);
      var value = parts[1].replaceAll("\\\\(.)", "$1");
      all = all.and(object -> object.text(parts[0].split("\\.", -1)).equals(value));
    }
    return all;
  }
}
