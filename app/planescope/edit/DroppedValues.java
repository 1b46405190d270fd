package planescope.edit;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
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

  static List<FieldPath> of(Write write, Resource result) {
    return missing(
            write.object().copy().remove(EXPECTED),
            result.json(),
            FieldPath.ROOT,
            !(write instanceof Write.Apply))
        .limit(20)
        .toList();
  }

  private static Stream<FieldPath> missing(
      JsonNode sent, JsonNode stored, FieldPath path, boolean inOrder) {
    if (stored.isMissingNode()) {
      return saysSomething(sent) ? Stream.of(path) : Stream.empty();
    }
    // Only a whole object's list is sure to come back in the same order.
    if (inOrder && sent.isArray() && stored.isArray() && sent.size() == stored.size()) {
      return IntStream.range(0, sent.size())
          .boxed()
          .flatMap(i -> missing(sent.path(i), stored.path(i), path.index(i), true));
    }
    return sent.propertyStream()
        .flatMap(
            field ->
                missing(
                    field.getValue(),
                    stored.path(field.getKey()),
                    path.field(field.getKey()),
                    inOrder));
  }

  /** Go leaves out zero values, which loses nothing. */
  private static boolean saysSomething(JsonNode value) {
    return value.isContainer()
        ? value.valueStream().anyMatch(DroppedValues::saysSomething)
        : !Set.of("", "0", "false").contains(Json.text(value));
  }
}
