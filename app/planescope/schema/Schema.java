package planescope.schema;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planescope.model.FieldPath;
import planescope.model.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * One node of a schema. Its children are made on first use, since OpenAPI's types refer to each
 * other in circles. It can be shared between threads.
 */
public final class Schema {
  private static final Set<String> CHILDREN = Set.of("properties", "items", "additionalProperties");

  /** Stands for a value that nothing is known about. */
  public static final Schema ANY =
      of(Json.object().put("x-kubernetes-preserve-unknown-fields", true));

  /** How the items of a list are told apart. */
  public enum ListType {
    ATOMIC,
    SET,
    MAP
  }

  private final ObjectNode json;
  private final JsonNode overlay;
  private final GoTypes types;
  private final List<Rule> rules;

  // Read for every value that is checked.
  private final String type;
  private final String format;
  private final boolean isIntOrString;
  private final boolean isUnchecked;
  private final boolean hasBranches;
  private final List<String> required;
  private final Optional<JsonNode> defaultValue;

  private final Map<String, Optional<Schema>> parts = new ConcurrentHashMap<>();
  private volatile @Nullable Map<String, Schema> properties;

  /**
   * Makes a node.
   *
   * @param overlay keywords that override this node's, and through properties and items, its
   *     children's
   */
  Schema(JsonNode source, JsonNode overlay, GoTypes types) {
    this.json = types.resolve(source, 0);
    this.overlay = types.rulesOf(Json.text(json, "x-go-type"), overlay);
    this.types = types;
    for (var keyword : this.overlay.properties()) {
      if (!CHILDREN.contains(keyword.getKey())) {
        json.set(keyword.getKey(), keyword.getValue());
      }
    }
    this.rules = Json.items(json, "x-kubernetes-validations").stream().map(Rule::of).toList();
    this.format = Json.text(json, "format");
    this.isIntOrString =
        Json.isTrue(json, "x-kubernetes-int-or-string") || format.equals("int-or-string");
    this.type = isIntOrString ? "" : Json.text(json, "type");
    this.isUnchecked = json.has("x-unchecked") || json.has("x-gate");
    this.hasBranches =
        json.has("allOf") || json.has("anyOf") || json.has("oneOf") || json.has("not");
    this.required = Json.texts(json, "required");
    this.defaultValue = json.optional("default").filter(value -> !value.isNull());
  }

  public static Schema of(JsonNode json) {
    return new Schema(json, MissingNode.getInstance(), GoTypes.NONE);
  }

  /** With the rules of a server's Go code, and {@code own} keywords on this node. */
  Schema ruled(JsonNode typeRules, JsonNode own) {
    return new Schema(json, own, new GoTypes(types.components(), typeRules));
  }

  /** Whether the rules of the server's Go code are laid over it. */
  public boolean isRuled() {
    return types.rules().isObject();
  }

  /** The short name of the Go type that it stands for; empty outside built-in kinds. */
  public String goType() {
    return Json.text(json, "x-go-type");
  }

  public boolean isQuantity() {
    return goType().equals("Quantity");
  }

  /** Whether the server only decodes the value, or may drop it. */
  public boolean isUnchecked() {
    return isUnchecked;
  }

  /** Whether it has allOf, anyOf, oneOf or not. */
  public boolean hasBranches() {
    return hasBranches;
  }

  /** A keyword's value, or a missing node. */
  public JsonNode keyword(String name) {
    return json.path(name);
  }

  /** Empty if any type is allowed, or for an int-or-string. */
  public String type() {
    return type;
  }

  public String format() {
    return format;
  }

  public String description() {
    return Json.text(json, "description");
  }

  public Optional<JsonNode> defaultValue() {
    return defaultValue;
  }

  public List<JsonNode> allowedValues() {
    return Json.items(json, "enum");
  }

  public List<String> required() {
    return required;
  }

  public boolean isNullable() {
    return Json.isTrue(json, "nullable");
  }

  public boolean isIntOrString() {
    return isIntOrString;
  }

  public boolean keepsUnknownFields() {
    return Json.isTrue(json, "x-kubernetes-preserve-unknown-fields");
  }

  public boolean isEmbeddedResource() {
    return Json.isTrue(json, "x-kubernetes-embedded-resource");
  }

  public boolean isAtomicMap() {
    return Json.text(json, "x-kubernetes-map-type").equals("atomic");
  }

  public ListType listType() {
    return switch (Json.text(json, "x-kubernetes-list-type")) {
      case "set" -> ListType.SET;
      case "map" -> ListType.MAP;
      default -> ListType.ATOMIC;
    };
  }

  public List<String> listKeys() {
    return Json.texts(json, "x-kubernetes-list-map-keys");
  }

  public List<Rule> rules() {
    return rules;
  }

  public Map<String, Schema> properties() {
    var known = properties;
    if (known == null) {
      var made = new LinkedHashMap<String, Schema>();
      json.path("properties")
          .properties()
          .forEach(
              entry ->
                  made.put(
                      entry.getKey(),
                      new Schema(entry.getValue(), overlayOf(entry.getKey()), types)));
      known = Collections.unmodifiableMap(made);
      properties = known;
    }
    return known;
  }

  private JsonNode overlayOf(String field) {
    var own = Json.at(overlay, "properties", field);
    if (!json.has("x-mutable-only") || Json.texts(json, "x-mutable-only").contains(field)) {
      return own;
    }
    return (own instanceof ObjectNode given ? Json.object().setAll(given) : Json.object())
        .put("x-immutable", true);
  }

  /** The schema of a map's values. */
  public Optional<Schema> values() {
    return part("additionalProperties");
  }

  public Optional<Schema> items() {
    return part("items");
  }

  public Optional<Schema> not() {
    return part("not");
  }

  /** The branches of allOf, anyOf or oneOf. */
  public List<Schema> branches(String keyword) {
    var all = json.path(keyword);
    return !all.isArray()
        ? List.of()
        : IntStream.range(0, all.size())
            .mapToObj(
                i ->
                    parts
                        .computeIfAbsent(
                            keyword + i,
                            _ ->
                                Optional.of(
                                    new Schema(all.path(i), MissingNode.getInstance(), types)))
                        .orElseThrow())
            .toList();
  }

  private Optional<Schema> part(String keyword) {
    return !json.path(keyword).isObject()
        ? Optional.empty()
        : parts.computeIfAbsent(
            keyword,
            _ -> Optional.of(new Schema(json.path(keyword), overlay.path(keyword), types)));
  }

  /** The schema of a named field or, failing that, of any value of this map. */
  public Optional<Schema> field(String name) {
    var named = properties().get(name);
    return named != null ? Optional.of(named) : values();
  }

  /** The path of a field of this object, with a map's key in brackets. */
  public FieldPath pathTo(FieldPath own, String name) {
    return properties().containsKey(name) || values().isEmpty() ? own.field(name) : own.key(name);
  }
}
