package planescope.schema;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import planescope.model.ApiVersion;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ResourceType;
import planescope.testing.ApiServer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** The bundled schemas are a real server's. scripts/schemas writes them again through this test. */
class BundledSchemasTest {
  private static final Path FILE = Path.of("app/planescope/schema/built-in-schemas.json");

  @Test
  void theyAreTheFactsOfTheServersOpenApi() throws IOException {
    var admin = ApiServer.shared().admin();
    var paths = new TreeMap<String, JsonNode>();
    var types = new TreeMap<String, JsonNode>();
    for (var route : admin.get("/openapi/v3").json().path("paths").propertyNames()) {
      if (route.matches("api/v1|apis/[^/]+/[^/]+")
          && new KindId(ApiVersion.parse(route.replaceFirst("apis?/", "")).group(), "").builtIn()) {
        var document = admin.get("/openapi/v3/" + route).json();
        for (var path : new OpenApi(document, "").json().path("paths").properties()) {
          if (path.getKey().matches("(?!.*/watch/).*/\\{name}(/status)?")) {
            paths.put(path.getKey(), path.getValue());
          }
        }
        Json.at(document, "components", "schemas")
            .properties()
            .forEach(type -> types.put(type.getKey(), factsOf(type.getValue())));
      }
    }
    var text =
        "{\"openapi\": \"3.0.0\",\n\"paths\": {\n%s},\n\"components\": {\"schemas\": {\n%s}}}\n"
            .formatted(linesOf(paths), linesOf(types));
    if (Boolean.getBoolean("write")) {
      Files.writeString(FILE, text);
    }

    assertThat(Files.readString(FILE).lines())
        .as("Run scripts/schemas")
        .containsExactlyElementsOf(text.lines().toList());
    assertThat(text).doesNotContain("\"description\":\"");
  }

  @Test
  void eachKindWithRulesIsAmongThemAndEachRuleNamesAField() {
    var types = new HashMap<String, List<Schema>>();
    var components =
        Json.at(Bundled.readJson(FILE.getFileName().toString()), "components", "schemas");
    var all = new GoTypes(components, MissingNode.getInstance());
    for (var name : components.propertyNames()) {
      var schema = new Schema(all.named(name, 0), MissingNode.getInstance(), all);
      types.computeIfAbsent(schema.goType(), _ -> new ArrayList<>()).add(schema);
    }
    for (var name : List.of("pods", "volumes", "workloads", "network", "control")) {
      for (var entry : Bundled.read("rules/" + name + ".yaml").path("types").properties()) {
        var schemas =
            Arrays.stream(entry.getKey().split(" ", -1))
                .peek(type -> assertThat(types).containsKey(type))
                .flatMap(type -> types.get(type).stream())
                .toList();
        for (var path : entry.getValue().propertyNames()) {
          assertThat(schemas)
              .as("%s %s", entry.getKey(), path)
              .anyMatch(
                  schema ->
                      new KindSchema(ResourceType.PODS, schema, true, false, Optional.empty(), "")
                          .at(FieldPath.parse(path))
                          .isPresent());
        }
      }
    }
    for (var version : Bundled.read("rules/kinds.yaml").path("full").properties()) {
      assertThat(version.getValue().propertyNames())
          .allMatch(
              kind ->
                  BundledSchemas.find(ApiVersion.parse(version.getKey()), kind, "")
                      .orElseThrow()
                      .isComplete());
    }
  }

  /** A description is prose, and is Kubernetes' own. */
  private static JsonNode factsOf(JsonNode node) {
    if (node instanceof ObjectNode object && object.path("description").isString()) {
      object.remove("description");
    }
    node.forEach(BundledSchemasTest::factsOf);
    return node;
  }

  private static String linesOf(Map<String, JsonNode> entries) {
    return entries.entrySet().stream()
        .map(
            entry ->
                Json.string(entry.getKey())
                    + ": "
                    + entry.getValue().toString().replace("#/components/schemas/", "#/"))
        .collect(joining(",\n"));
  }
}
