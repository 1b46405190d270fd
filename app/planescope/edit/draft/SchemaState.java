package planescope.edit.draft;

import java.util.Optional;
import planescope.model.ApiVersion;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.schema.KindSchema;

/** Whether a draft has a schema to be checked against. */
public sealed interface SchemaState {
  record Loading() implements SchemaState {}

  record Known(KindSchema schema) implements SchemaState {}

  /** {@code why} finishes the sentence "Unchecked: …". */
  record Missing(String why) implements SchemaState {}

  default Optional<KindSchema> known() {
    return this instanceof Known(var schema) ? Optional.of(schema) : Optional.empty();
  }

  /** Blocks. */
  static SchemaState read(Catalog catalog, ApiVersion version, String kind) {
    try {
      return catalog
          .schema(version, kind)
          .<SchemaState>map(Known::new)
          .orElseGet(() -> new Missing("this kind has no schema here"));
    } catch (PlaneException e) {
      return new Missing("the schema can't be read. " + e.getMessage());
    }
  }
}
