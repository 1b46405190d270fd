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
 * @param kinds those whose whole objects must be read to find it
 */
record MechanismScope(Predicate<Kind> kinds, Predicate<PlaneObject> objects) {
  static MechanismScope of(Predicate<Kind> kinds) {
    return new MechanismScope(kinds, subject -> kinds.test(subject.kind()));
  }

  static MechanismScope of(String group, String... kindNames) {
    var names = List.of(kindNames);
    return of(kind -> kind.id().group().equals(group) && names.contains(kind.name()));
  }

  /** Objects of any kind that have this annotation. */
  static MechanismScope annotated(String key) {
    return new MechanismScope(_ -> false, subject -> !subject.object().annotation(key).isEmpty());
  }

  /**
   * Crossplane's kinds are made at run time, and told by their categories. A folder with no CRDs
   * has none, so there the fields of the spec tell them.
   */
  static MechanismScope crossplane(Set<String> categories, String... specFields) {
    Predicate<Kind> kinds = kind -> !Collections.disjoint(kind.categories(), categories);
    var fields = Arrays.stream(specFields).map(field -> FieldPath.parse("spec." + field)).toList();
    return new MechanismScope(
        kinds,
        subject ->
            kinds.test(subject.kind())
                || (isUncategorised(subject.kind())
                    && fields.stream()
                        .anyMatch(field -> !field.in(subject.object().json()).isMissingNode())));
  }

  MechanismScope where(Predicate<Resource> condition) {
    return new MechanismScope(kinds, objects.and(subject -> condition.test(subject.object())));
  }

  boolean covers(PlaneObject subject) {
    return objects.test(subject);
  }

  static boolean isKnownByShape(Catalog catalog, Kind kind) {
    return isUncategorised(kind) && catalog.plane().server().isEmpty();
  }

  private static boolean isUncategorised(Kind kind) {
    return kind.categories().isEmpty() && !kind.id().builtIn();
  }
}
