package planescope.validation.cel;

import dev.cel.common.exceptions.CelAttributeNotFoundException;
import dev.cel.common.types.CelType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.values.StructValue;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import planescope.model.Json;
import planescope.schema.CelNames;
import planescope.schema.Schema;
import tools.jackson.databind.JsonNode;

/** An object with named fields. A field is converted when a rule reads it; a null one is absent. */
@SuppressWarnings("Immutable") // The cache of converted fields changes nothing that can be seen.
final class ObjectValue extends StructValue<String, ObjectValue> {
  private static final Schema TEXT = Schema.of(Json.object().put("type", "string"));
  static final Map<String, Schema> ALWAYS_VISIBLE =
      Map.of(
          "apiVersion", TEXT,
          "kind", TEXT,
          "metadata",
              Schema.of(
                  Json.parse(
                      """
          {"type": "object", "properties": {"name": {"type": "string"}, "generateName": {"type": "string"}}}""")));

  private final Schema schema;
  private final JsonNode json;
  private final boolean isWholeObject;
  private final Map<String, Optional<Object>> converted = new HashMap<>();

  ObjectValue(Schema schema, JsonNode json, boolean isWholeObject) {
    this.schema = schema;
    this.json = json;
    this.isWholeObject = isWholeObject;
  }

  private Optional<Schema> schemaOf(String name) {
    return Optional.ofNullable(
        isWholeObject && ALWAYS_VISIBLE.containsKey(name)
            ? ALWAYS_VISIBLE.get(name)
            : schema.properties().get(name));
  }

  /** By its name in the JSON. */
  Optional<Object> field(String name) {
    return converted.computeIfAbsent(
        name,
        _ ->
            json.optional(name)
                .filter(value -> !value.isNull())
                .flatMap(value -> schemaOf(name).map(field -> CelValues.of(field, value, false))));
  }

  @Override
  public Optional<Object> find(String escapedName) {
    return field(CelNames.unescape(escapedName));
  }

  @Override
  public Object select(String escapedName) {
    return find(escapedName)
        .orElseThrow(
            () ->
                CelAttributeNotFoundException.of(
                    "it reads the field " + CelNames.unescape(escapedName) + ", which is not set"));
  }

  @Override
  public ObjectValue value() {
    return this;
  }

  @Override
  public boolean isZeroValue() {
    return json.isEmpty();
  }

  @Override
  public CelType celType() {
    return MapType.create(SimpleType.STRING, SimpleType.DYN);
  }

  /** A field that the schema does not name is compared only where both sides have it. */
  @Override
  public boolean equals(Object other) {
    return other instanceof ObjectValue that
        && json.size() == that.json.size()
        && json.propertyNames().stream()
            .allMatch(
                name ->
                    schemaOf(name).isPresent()
                        ? CelValues.areEqual(field(name), that.field(name))
                        : !that.json.has(name) || json.path(name).equals(that.json.path(name)));
  }

  @Override
  public int hashCode() {
    return json.size();
  }
}
