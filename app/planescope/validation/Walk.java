package planescope.validation;

import java.util.Optional;
import planescope.model.FieldPath;
import planescope.schema.Schema;
import tools.jackson.databind.JsonNode;

/** Visits the values that a schema describes, parents first. */
record Walk(boolean skipsScalars, Visitor visitor) {
  interface Visitor {
    void visit(Schema schema, JsonNode value, FieldPath path);
  }

  static void each(Schema schema, JsonNode value, FieldPath path, Visitor visitor) {
    new Walk(false, visitor).visit(schema, value, path);
  }

  static void eachContainer(Schema schema, JsonNode value, Visitor visitor) {
    new Walk(true, visitor).visit(schema, value, FieldPath.ROOT);
  }

  private void visit(Schema schema, JsonNode value, FieldPath path) {
    visitor.visit(schema, value, path);
    var items = value.isArray() ? schema.items() : Optional.<Schema>empty();
    for (int i = 0; items.isPresent() && i < value.size(); i++) {
      if (!skipsScalars || value.path(i).isContainer()) {
        visit(items.get(), value.path(i), path.index(i));
      }
    }
    for (var entry : value.properties()) {
      if (!skipsScalars || entry.getValue().isContainer()) {
        schema
            .field(entry.getKey())
            .ifPresent(
                field -> visit(field, entry.getValue(), schema.pathTo(path, entry.getKey())));
      }
    }
  }
}
