package planescope.validation;

import java.util.stream.IntStream;
import planescope.model.FieldPath;
import planescope.schema.Schema;
import tools.jackson.databind.JsonNode;

/** Visits every value that a schema describes, parents first. */
final class Walk {
  interface Visitor {
    void visit(Schema schema, JsonNode value, FieldPath path);
  }

  private Walk() {}

  static void each(Schema schema, JsonNode value, FieldPath path, Visitor visitor) {
    visitor.visit(schema, value, path);
    if (value.isArray()) {
      schema
          .items()
          .ifPresent(
              items ->
                  IntStream.range(0, value.size())
                      .forEach(i -> each(items, value.path(i), path.index(i), visitor)));
    }
    value
        .properties()
        .forEach(
            entry ->
                schema
                    .field(entry.getKey())
                    .ifPresent(
                        field ->
                            each(
                                field,
                                entry.getValue(),
                                schema.pathTo(path, entry.getKey()),
                                visitor)));
  }
}
