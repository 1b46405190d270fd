package planescope.schema;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ResourceType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** An OpenAPI v3 document, as a server publishes one for each group and version. */
public final class OpenApi {
  private static final String GVK = "x-kubernetes-group-version-kind";

  private final JsonNode paths;
  private final ObjectNode components = Json.object();
  private final String source;
  private final Map<List<Object>, Optional<KindSchema>> found = new ConcurrentHashMap<>();

  public OpenApi(JsonNode document, String source) {
    this.paths = document.path("paths");
    this.source = source;
    Json.at(document, "components", "schemas")
        .properties()
        .forEach(
            entry -> components.set(entry.getKey(), corrected(entry.getKey(), entry.getValue())));
  }

  public static boolean isDocument(JsonNode json) {
    return Json.text(json, "openapi").startsWith("3");
  }

  private static JsonNode corrected(String name, JsonNode type) {
    var optional = BuiltInRules.optionalFieldsOf(name);
    if (optional.isEmpty() || !(type.deepCopy() instanceof ObjectNode copy)) {
      return type;
    }
    Json.texts(type, "required").stream()
        .filter(field -> !optional.contains(field))
        .forEach(copy.putArray("required")::add);
    return copy;
  }

  public Optional<KindSchema> find(ApiVersion version, String kind) {
    return found.computeIfAbsent(
        List.of(version, kind),
        _ ->
            components.properties().stream()
                .filter(
                    entry ->
                        Json.items(entry.getValue(), GVK).stream()
                            .anyMatch(gvk -> names(gvk, version, kind)))
                .findFirst()
                .map(entry -> schema(entry.getKey(), entry.getValue(), version, kind)));
  }

  private static boolean names(JsonNode gvk, ApiVersion version, String kind) {
    return Json.text(gvk, "kind").equals(kind)
        && new ApiVersion(Json.text(gvk, "group"), Json.text(gvk, "version")).equals(version);
  }

  private KindSchema schema(String name, JsonNode json, ApiVersion version, String kind) {
    var own =
        paths.properties().stream()
            .filter(
                path ->
                    path.getValue()
                        .valueStream()
                        .anyMatch(operation -> names(operation.path(GVK), version, kind)))
            .map(Map.Entry::getKey)
            .toList();
    var plural =
        own.stream()
            .filter(path -> path.endsWith("/{name}"))
            .map(path -> path.replaceFirst(".*/([^/]+)/\\{name}", "$1"))
            .findFirst()
            .orElse("");
    var type =
        new ResourceType(
            new KindId(version.group(), plural),
            version.version(),
            kind,
            own.stream().anyMatch(path -> path.contains("{namespace}")));
    // A CRD's type is named after its group, reversed; a built-in one after its Go package.
    boolean builtIn =
        !name.equals(
            String.join(".", List.of(version.group().split("\\.", -1)).reversed())
                + "."
                + version.version()
                + "."
                + kind);
    var types = new GoTypes(components, MissingNode.getInstance());
    var root =
        new Schema(
            builtIn ? types.named(name, 0) : asInTheCrd(json.deepCopy()),
            MissingNode.getInstance(),
            types);
    return new KindSchema(
        type,
        root,
        builtIn,
        own.stream().anyMatch(path -> path.endsWith("/{name}/status")),
        Optional.empty(),
        source);
  }

  /**
   * Takes out the full ObjectMeta that publishing adds, which would change what counts as
   * unchanged.
   */
  private static JsonNode asInTheCrd(JsonNode schema) {
    if (schema.path("properties") instanceof ObjectNode properties
        && !properties.path("metadata").findValues("$ref").isEmpty()) {
      properties.putObject("metadata").put("type", "object");
    }
    schema.path("properties").forEach(OpenApi::asInTheCrd);
    Stream.of("items", "additionalProperties")
        .map(schema::path)
        .filter(JsonNode::isObject)
        .forEach(OpenApi::asInTheCrd);
    return schema;
  }

  /** The document with all that is used here: its schemas, and which kind each path is for. */
  public JsonNode json() {
    var document = Json.object().put("openapi", "3.0.0");
    var kept = document.putObject("paths");
    paths
        .properties()
        .forEach(
            path ->
                path.getValue()
                    .valueStream()
                    .filter(operation -> operation.has(GVK))
                    .findFirst()
                    .ifPresent(
                        operation ->
                            kept.putObject(path.getKey())
                                .putObject("get")
                                .set(GVK, operation.path(GVK))));
    document.putObject("components").set("schemas", components);
    return document;
  }

  /**
   * The kinds that have objects of their own, in a document whose paths are as {@link #json} gives
   * them.
   */
  List<Kind> kinds() {
    var byId = new LinkedHashMap<KindId, List<ResourceType>>();
    for (var path : paths.properties()) {
      var gvk = Json.at(path.getValue(), "get", GVK);
      if (path.getKey().endsWith("/{name}")) {
        find(
                new ApiVersion(Json.text(gvk, "group"), Json.text(gvk, "version")),
                Json.text(gvk, "kind"))
            .ifPresent(
                schema ->
                    byId.computeIfAbsent(schema.type().id(), _ -> new ArrayList<>())
                        .add(schema.type()));
      }
    }
    return byId.values().stream()
        .map(
            types ->
                new Kind(
                    types.getFirst().id(),
                    types.getFirst().kind(),
                    types.getFirst().namespaced(),
                    types.stream()
                        .map(ResourceType::version)
                        .distinct()
                        .sorted(ApiVersion.PREFERENCE)
                        .toList(),
                    List.of(),
                    Set.of(),
                    Set.of(),
                    Set.of()))
        .toList();
  }
}
