package planescope.edit;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Write;
import tools.jackson.databind.JsonNode;

/**
 * Notices what was sent but would not be stored. The diff can't show that, as it starts from the
 * result.
 */
final class DroppedValues {
  /** Parts that a server is expected to drop or move. */
  private static final List<String> EXPECTED = List.of("metadata", "status", "stringData");

  private DroppedValues() {}

  static List<Problem> of(Write write, Resource result) {
    return missing(write.object().copy().remove(EXPECTED), result.json(), FieldPath.ROOT)
        .limit(20)
        .map(path -> Problem.warning(path, "The server would drop what you gave here."))
        .toList();
  }

  private static Stream<FieldPath> missing(JsonNode sent, JsonNode stored, FieldPath path) {
    if (stored.isMissingNode()) {
      return saysSomething(sent) ? Stream.of(path) : Stream.empty();
    }
    return sent.propertyStream()
        .flatMap(
            field ->
                missing(field.getValue(), stored.path(field.getKey()), path.field(field.getKey())));
  }

  /** Go leaves out zero values, which loses nothing. */
  private static boolean saysSomething(JsonNode value) {
    return value.isContainer()
        ? value.valueStream().anyMatch(DroppedValues::saysSomething)
        : !Set.of("", "0", "false").contains(Json.text(value));
  }
}
