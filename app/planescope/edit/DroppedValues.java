package planescope.edit;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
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

  static Optional<String> warning(Write write, Resource result) {
    var dropped =
        missing(write.object().copy().remove(EXPECTED), result.json(), FieldPath.ROOT)
            .map(FieldPath::toString)
            .limit(8)
            .toList();
    return dropped.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "The server would not store what you gave for " + String.join(", ", dropped) + ".");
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
