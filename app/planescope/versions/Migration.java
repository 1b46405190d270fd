package planescope.versions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.validation.Validator;
import planescope.versions.map.SchemaMap;

/**
 * An object rewritten into another version by a map's moves.
 *
 * @param homeless the values that had no place
 * @param moves a sentence for each value that was left out or transformed
 * @param defaults a sentence for each default that differs between the versions
 * @param problems what the new version's schema says of the result
 */
public record Migration(
    Resource object,
    List<FieldPath> homeless,
    List<String> moves,
    List<String> defaults,
    List<Problem> problems) {
  public static Migration of(Resource source, SchemaMap map, KindSchema target) {
    var moved = Mover.move(source, map, target.type());
    // What the object means is what the server reads in the old version, defaults and all.
    var oldSchema =
        new KindSchema(
            target.type(), map.from().schema(), target.builtIn(), false, Optional.empty(), "");
    var defaulted = Validator.decoded(oldSchema, source);
    var meant = Mover.move(defaulted, map, target.type());
    var from = source.apiVersion().version();
    var defaults =
        new ArrayList<>(new KeptDefaults(moved.json(), meant.json(), from, target).writeOut());
    for (var path : meant.homeless()) {
      if (!moved.homeless().contains(path)) {
        defaults.add(
            "%s defaults to %s in %s, and has no matching field in %s."
                .formatted(
                    path, Json.brief(path.in(defaulted.json())), from, target.type().version()));
      }
    }
    var object = new Resource(moved.json());
    return new Migration(
        object,
        moved.homeless(),
        moved.remarks(),
        List.copyOf(defaults),
        Validator.check(target, object, Optional.empty()));
  }

  public boolean isValid() {
    return problems.stream().noneMatch(Problem::isError);
  }

  /** A line for each loss, each transform, each default that differs and each problem. */
  public List<String> remarks() {
    var remarks = new ArrayList<>(moves);
    remarks.addAll(defaults);
    for (var problem : problems) {
      remarks.add((problem.path().isRoot() ? "" : problem.path() + ": ") + problem.message());
    }
    return remarks;
  }
}
