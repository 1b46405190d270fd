package planescope.validation.cel;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableSet;
import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.StructType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import planescope.model.Json;
import planescope.schema.CelNames;
import planescope.schema.Schema;

/**
 * What the server's type check and cost estimate know of a value.
 *
 * @param name its path from self, which names the type of an object
 * @param isWholeObject whether a rule can always see its kind and its name
 */
record Shape(Schema schema, String name, boolean isWholeObject) {
  /** The largest request that a server takes, which bounds whatever has no limit of its own. */
  static final int MAX_REQUEST_BYTES = 3 << 20;

  private static final Pattern USABLE_NAME = Pattern.compile("[a-zA-Z_./-][a-zA-Z0-9_./-]*");

  private Shape below(Schema child, String step) {
    return new Shape(child, name + step, child.isEmbeddedResource());
  }

  /** A list's items or a map's values. */
  Optional<Shape> element() {
    return (schema.type().equals("array") ? schema.items() : schema.values())
        .map(child -> below(child, "[]"));
  }

  Optional<Shape> field(String escapedName) {
    var field = CelNames.unescape(escapedName);
    var own = Optional.ofNullable(schema.properties().get(field));
    if (isWholeObject && ObjectValue.ALWAYS_VISIBLE.containsKey(field) && !declaresIdentity()) {
      own = Optional.ofNullable(ObjectValue.ALWAYS_VISIBLE.get(field));
    }
    return own.filter(_ -> USABLE_NAME.matcher(field).matches())
        .map(child -> below(child, "." + field))
        .filter(Shape::isVisible);
  }

  /** Then the server takes the schema's own word for these fields. */
  private boolean declaresIdentity() {
    return schema.properties().keySet().containsAll(ObjectValue.ALWAYS_VISIBLE.keySet())
        && schema
            .field("metadata")
            .orElseThrow()
            .properties()
            .keySet()
            .containsAll(List.of("name", "generateName"));
  }

  /** A rule can't see a value that has no type. */
  boolean isVisible() {
    return schema.isIntOrString()
        || (!schema.type().isEmpty() && element().map(Shape::isVisible).orElse(true));
  }

  /** Each object type that it makes is put into {@code known}. */
  CelType type(Map<String, CelType> known) {
    return switch (schema.type()) {
      case "array" ->
          ListType.create(element().map(items -> items.type(known)).orElse(SimpleType.DYN));
      case "object" ->
          element()
              .<CelType>map(values -> MapType.create(SimpleType.STRING, values.type(known)))
              .orElseGet(() -> struct(known));
      case "string" ->
          switch (schema.format()) {
            case "byte" -> SimpleType.BYTES;
            case "duration" -> SimpleType.DURATION;
            case "date", "date-time" -> SimpleType.TIMESTAMP;
            default -> SimpleType.STRING;
          };
      case "integer" -> SimpleType.INT;
      case "number" -> SimpleType.DOUBLE;
      case "boolean" -> SimpleType.BOOL;
      default -> SimpleType.DYN;
    };
  }

  @SuppressWarnings("Immutable") // A field has the same type each time.
  private CelType struct(Map<String, CelType> known) {
    // dev.cel asks this set before it asks for a field's type, and a field has several spellings.
    var names = ImmutableSet.<String>builder().addAll(ObjectValue.ALWAYS_VISIBLE.keySet());
    schema
        .properties()
        .keySet()
        .forEach(field -> names.add(field, CelNames.escape(field), "__" + field + "__"));
    var type =
        StructType.create(
            "object(" + name + ")",
            names.build(),
            escaped -> field(escaped).map(child -> child.type(known)));
    known.put(type.name(), type);
    return type;
  }

  /** The most items, entries or bytes that it can have. */
  double size() {
    if (schema.isIntOrString() || schema.type().equals("string")) {
      var longest = schema.keyword("maxLength");
      return switch (schema.format()) {
        case "duration", "date-time" -> 32;
        case "date" -> 12;
        default ->
            longest.isNumber()
                ? Math.max(0, longest.doubleValue()) * (schema.format().equals("byte") ? 1 : 4)
                : schema.allowedValues().stream()
                    .filter(_ -> !schema.isIntOrString())
                    .mapToInt(value -> Json.text(value).getBytes(UTF_8).length)
                    .max()
                    .orElse(MAX_REQUEST_BYTES - 2);
      };
    }
    boolean isList = schema.type().equals("array");
    var most = schema.keyword(isList ? "maxItems" : "maxProperties");
    return element()
        .map(
            each ->
                most.isNumber()
                    ? Math.max(0, most.doubleValue())
                    : Math.floor(
                        (MAX_REQUEST_BYTES - 2.0) / (each.leastBytes() + (isList ? 1 : 6))))
        .orElse(0.0);
  }

  /** The length of its shortest JSON. */
  long leastBytes() {
    return switch (schema.type()) {
      case "string" ->
          switch (schema.format()) {
            case "duration" -> 3;
            case "date" -> 12;
            case "date-time" -> 21;
            default -> 2;
          };
      case "boolean" -> 4;
      case "array" -> 2;
      case "object" ->
          2
              + schema.required().stream()
                  .distinct()
                  .mapToLong(
                      field ->
                          Optional.ofNullable(schema.properties().get(field))
                              .filter(child -> child.defaultValue().isEmpty())
                              .map(child -> below(child, ""))
                              .filter(Shape::isVisible)
                              .map(child -> field.length() + child.leastBytes() + 4)
                              .orElse(0L))
                  .sum();
      default -> 1;
    };
  }
}
