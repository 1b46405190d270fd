package planescope.edit.assist;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.schema.Immutability;
import planescope.schema.KindSchema;
import planescope.schema.Rule;
import planescope.schema.Schema;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/**
 * What the schema says about a field, in words.
 *
 * @param lock why the field can't be changed, if it can't
 * @param facts its default, limits and the like, by name
 */
public record FieldInfo(
    String kind,
    FieldPath path,
    String type,
    boolean required,
    Optional<String> lock,
    String description,
    Map<String, String> facts,
    List<Rule> rules) {
  private static final Set<String> IDENTITY =
      Set.of("apiVersion", "kind", "metadata.name", "metadata.namespace", "metadata.uid");

  /** For a path that the schema does not know, the nearest field above it. */
  public static FieldInfo of(KindSchema kind, FieldPath path) {
    var found = kind.at(path);
    if (found.isEmpty()) {
      return of(kind, path.parent());
    }
    var schema = found.get();
    boolean required =
        !path.isRoot()
            && kind.at(path.parent())
                .filter(parent -> parent.required().contains(path.steps().getLast().name()))
                .isPresent();

    var description =
        schema.description().isEmpty()
                && !path.isRoot()
                && path.steps().getLast() instanceof FieldPath.Index
            ? of(kind, path.parent()).description()
            : schema.description();
    return new FieldInfo(
        kind.type().kind(),
        path,
        typeOf(schema),
        required,
        lockOf(kind, path),
        description.strip(),
        factsOf(kind, path, schema),
        schema.rules());
  }

  public static Optional<String> lockOf(KindSchema kind, FieldPath path) {
    if (IDENTITY.contains(path.toString())) {
      return Optional.of("Immutable once the object exists.");
    }
    return Immutability.lockedAt(kind, path)
        .map(
            locked ->
                locked.steps().size() == path.steps().size()
                    ? "Immutable once it is set."
                    : "Immutable, because it is part of " + locked + ".")
        .or(() -> Immutability.conditionAt(kind, path));
  }

  static String typeOf(Schema schema) {
    return switch (schema.type()) {
      case "array" -> "list of " + schema.items().map(FieldInfo::simpleTypeOf).orElse("any");
      case "object" ->
          schema.values().map(values -> "map of " + simpleTypeOf(values)).orElse("object");
      default -> simpleTypeOf(schema);
    };
  }

  private static String simpleTypeOf(Schema schema) {
    var alternatives =
        schema.branches("oneOf").stream()
            .map(Schema::type)
            .filter(type -> !type.isEmpty())
            .toList();
    return schema.isIntOrString()
        ? "integer or string"
        : !schema.type().isEmpty()
            ? schema.type()
            : alternatives.isEmpty() ? "any" : Words.either(alternatives);
  }

  /** Go's zero values are published as defaults, and say nothing. */
  static Optional<JsonNode> defaultOf(Schema schema) {
    return Optional.of(schema.keyword("x-default"))
        .filter(given -> !given.isMissingNode() && !given.isNull())
        .or(schema::defaultValue)
        .filter(given -> !Set.of("\"\"", "{}").contains(given.toString()));
  }

  private static Map<String, String> factsOf(KindSchema kind, FieldPath path, Schema schema) {
    var facts = new LinkedHashMap<String, String>();
    facts.put(
        "Allowed", schema.allowedValues().stream().map(FieldInfo::plain).collect(joining(", ")));
    facts.put("Default", defaultOf(schema).map(FieldInfo::plain).orElse(""));
    facts.put(
        "List",
        !schema.type().equals("array")
            ? ""
            : switch (schema.listType()) {
              case ATOMIC -> "Atomic: a write replaces the whole value.";
              case SET -> "A set: values must be unique, and their order does not matter.";
              case MAP -> "Keyed by " + String.join(" and ", schema.listKeys()) + ".";
            });
    facts.put("Unique", Words.all(Json.texts(schema.keyword("x-unique-by"))));
    facts.put("Format", schema.format());
    facts.put("Pattern", Json.text(schema.keyword("pattern")));
    facts.put("Range", range(schema, "minimum", "maximum"));
    facts.put("Multiple of", Json.text(schema.keyword("multipleOf")));
    facts.put("Length", range(schema, "minLength", "maxLength"));
    facts.put("Items", range(schema, "minItems", "maxItems"));
    facts.put("Entries", range(schema, "minProperties", "maxProperties"));
    facts.put("Needs", String.join(", ", schema.required()));
    facts.put("Null", schema.isNullable() ? "allowed" : "");
    facts.put("Other fields", schema.keepsUnknownFields() ? "kept, and not checked" : "");
    boolean underStatus =
        kind.hasStatusSubresource()
            && !path.isRoot()
            && path.steps().getFirst().name().equals("status");
    facts.put(
        "Set by",
        schema.keyword("readOnly").asBoolean(false)
            ? "the server"
            : underStatus
                ? "a controller; a change is saved only if nothing but the status changes"
                : "");
    facts.values().removeIf(String::isEmpty);
    return facts;
  }

  private static String plain(JsonNode value) {
    return value.isString() && !value.stringValue().isEmpty()
        ? value.stringValue()
        : value.toString();
  }

  private static String range(Schema schema, String least, String most) {
    boolean above = least.equals("minimum") && schema.keyword("exclusiveMinimum").asBoolean(false);
    boolean below = most.equals("maximum") && schema.keyword("exclusiveMaximum").asBoolean(false);
    return Stream.of(
            schema.keyword(least).isNumber()
                ? (above ? "above " : "at least ") + schema.keyword(least)
                : "",
            schema.keyword(most).isNumber()
                ? (below ? "below " : "at most ") + schema.keyword(most)
                : "")
        .filter(part -> !part.isEmpty())
        .collect(joining(", "));
  }
}
