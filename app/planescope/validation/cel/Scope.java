package planescope.validation.cel;

import java.util.Optional;
import planescope.schema.Schema;
import tools.jackson.databind.JsonNode;

/**
 * What {@code self} and {@code oldSelf} stand for.
 *
 * @param isRoot whether the value is a whole object, whose kind and name a rule can always see
 */
public record Scope(
    Schema schema,
    boolean isRoot,
    JsonNode self,
    Optional<JsonNode> oldSelf,
    boolean optionalOldSelf)
    implements Variables {
  @Override
  public Optional<Object> variable(String name) {
    var old =
        name.equals("oldSelf")
            ? oldSelf.map(value -> CelValues.of(schema, value, isRoot))
            : Optional.empty();
    return switch (name) {
      case "self" -> Optional.of(CelValues.of(schema, self, isRoot));
      case "oldSelf" -> optionalOldSelf ? Optional.of(old) : old;
      default -> Optional.empty();
    };
  }

  @Override
  public boolean hasDynamicValues() {
    return isDynamic(schema, self) || oldSelf.filter(old -> isDynamic(schema, old)).isPresent();
  }

  private static boolean isDynamic(Schema schema, JsonNode value) {
    return schema.type().isEmpty()
        || value.isNull()
        || schema
            .items()
            .filter(items -> value.valueStream().anyMatch(item -> isDynamic(items, item)))
            .isPresent()
        || value
            .propertyStream()
            .anyMatch(
                entry ->
                    schema
                        .field(entry.getKey())
                        .filter(field -> isDynamic(field, entry.getValue()))
                        .isPresent());
  }
}
