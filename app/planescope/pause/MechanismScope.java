package planescope.pause;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import planescope.model.FieldPath;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneObject;

/**
 * The objects that a mechanism is for.
 *
 * @param shape tells such an object where its kind says too little, as in a folder with no CRDs
 */
record MechanismScope(Predicate<Kind> kinds, Predicate<Resource> shape) {
  static MechanismScope of(Predicate<Kind> kinds) {
    return new MechanismScope(kinds, _ -> false);
  }

  static MechanismScope of(String group, String... kindNames) {
    return of(kind -> kind.id().group().equals(group) && List.of(kindNames).contains(kind.name()));
  }

  /** Crossplane's kinds are made at run time, and told by their categories. */
  static MechanismScope crossplane(Set<String> categories, String... specFields) {
    return new MechanismScope(
        kind -> !Collections.disjoint(kind.categories(), categories),
        object ->
            Arrays.stream(specFields)
                .anyMatch(
                    field -> !FieldPath.parse("spec." + field).in(object.json()).isMissingNode()));
  }

  boolean covers(PlaneObject subject) {
    return kinds.test(subject.kind())
        || (isUncategorised(subject.kind()) && shape.test(subject.object()));
  }

  static boolean isKnownByShape(Catalog catalog, Kind kind) {
    return isUncategorised(kind) && catalog.plane().server().isEmpty();
  }

  private static boolean isUncategorised(Kind kind) {
    return kind.categories().isEmpty() && !kind.id().builtIn();
  }
}
