package planescope.convert;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planescope.model.FieldPath;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.versions.Migration;
import planescope.versions.map.SchemaMap;

/**
 * One manifest in the version that was asked for.
 *
 * @param origin for a place in the result, where its value stood before
 */
public record Converted(
    Resource object,
    List<String> remarks,
    boolean losesValues,
    boolean isValid,
    Function<FieldPath, Optional<FieldPath>> origin) {
  public static Converted by(SchemaMap map, Resource source, KindSchema target) {
    var migration = Migration.of(source, map, target);
    return new Converted(
        migration.object(),
        migration.remarks(),
        !migration.homeless().isEmpty(),
        migration.isValid(),
        path -> map.translate(map.to(), path));
  }
}
