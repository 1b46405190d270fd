package planescope.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.ApiVersion;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Kinds;
import planescope.testing.Servers;
import planescope.testing.Sources;
import planescope.testing.Values;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Generated creates and updates, sent to a real server and to the validator by both schema routes.
 */
class DifferentialTest {
  private static final String GIZMOS = "/apis/differential.test/v1/namespaces/default/gizmos";
  private static final String CRD =
      "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/gizmos.differential.test";
  private static final ApiVersion VERSION = new ApiVersion("differential.test", "v1");

  private final ApiServer server = Servers.forValidation();
  private final Admin admin = server.admin();
  private final Generator generator = new Generator(new Random(Long.getLong("seed", 3)));
  private final List<String> disagreements = new ArrayList<>();
  private final Map<String, Integer> tally = new TreeMap<>();
  private final PassedRules passed = new PassedRules();
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;

  @Test
  void agreesWithTheServer() {
    var strict = Values.resource(Values.file("/crds/gizmos.yaml"));
    var spec =
        Definition.of(strict)
            .orElseThrow()
            .schema("v1")
            .orElseThrow()
            .at(FieldPath.parse("spec"))
            .orElseThrow();

    // Stored under a schema that takes anything, many of these are invalid under the real one.
    admin.define(Kinds.crd("differential.test", "Gizmo", "v1"));
    var names =
        IntStream.range(0, 150)
            .mapToObj(
                i ->
                    admin
                        .send(
                            "POST",
                            GIZMOS,
                            gizmo("old-" + i, Json.object(), generator.value(spec, 0)).toString())
                        .ok()
                        .name())
            .toList();
    admin.patch(CRD, Json.object().set("spec", strict.json().path("spec")).toString());
    eventually(
        () ->
            assertThat(
                    admin
                        .send(
                            "POST",
                            GIZMOS + "?dryRun=All",
                            gizmo("root-x", Json.object(), Json.object()).toString())
                        .status())
                .isEqualTo(422));
    var routes = List.of(schemaFor("admin", "CRD"), schemaFor(server.newUser(), "OpenAPI v3"));

    for (int i = 0; i < 1200; i++) {
      var name =
          List.of("root-x", "Upper", "a..b").stream()
              .filter(_ -> generator.random().nextInt(90) == 0)
              .findFirst()
              .orElse("new");
      compare(
          "create",
          routes,
          gizmo(name, generator.metadata(), generator.value(spec, 40)),
          Optional.empty());
    }
    for (var name : names) {
      var stored = admin.get(GIZMOS + "/" + name);
      for (int i = 0; i < 8; i++) {
        var changed = stored.copy().set("spec", generator.change(spec, stored.json().path("spec")));
        Json.child(changed, "metadata").setAll(generator.metadata());
        compare("update", routes, changed, Optional.of(stored));
      }
    }
    System.out.println("Differential verdicts: " + tally);
    assertThat(disagreements).isEmpty();
    assertThat(tally).hasSize(4).allSatisfy((_, count) -> assertThat(count).isGreaterThan(250));
    assertThat(tally.get("create refused") + tally.get("update refused"))
        .isGreaterThanOrEqualTo(800);
  }

  @Test
  void aSchemaCanLimitTheNameButOnlyOnACreate() {
    var crd =
        Kinds.crd("named.test", "Single", "v1")
            .replace(
                "type: object,",
                "type: object, properties: {metadata: {type: object, properties: {name: {type: string, enum: [only]}}}},");
    admin.define(crd);
    var schema = Definition.of(Values.resource(crd)).orElseThrow().schema("v1").orElseThrow();
    var other =
        Values.resource("{apiVersion: named.test/v1, kind: Single, metadata: {name: other}}");
    assertThat(
            admin
                .send(
                    "POST",
                    "/apis/named.test/v1/namespaces/default/singles?dryRun=All",
                    other.json().toString())
                .status())
        .isEqualTo(422);
    assertThat(Validator.check(schema, other, Optional.empty()))
        .filteredOn(Problem::isError)
        .extracting(problem -> problem.path().toString())
        .containsExactly("metadata.name");
    assertThat(Validator.check(schema, other, Optional.of(other))).noneMatch(Problem::isError);
  }

  private KindSchema schemaFor(String user, String source) {
    var catalog = sources.catalog(folder.resolve(user), server.url(), server.token(user));
    eventually(
        () ->
            assertThat(catalog.schema(VERSION, "Gizmo"))
                .get()
                .matches(schema -> !schema.root().rules().isEmpty()));
    var schema = catalog.schema(VERSION, "Gizmo").orElseThrow();
    assertThat(schema.source()).startsWith(source);
    return schema;
  }

  private ObjectNode gizmo(String name, ObjectNode metadata, JsonNode spec) {
    var object =
        Json.object()
            .put("apiVersion", VERSION.toString())
            .put("kind", "Gizmo")
            .set("metadata", metadata.put("name", name))
            .set("spec", spec);
    return !name.startsWith("old") && generator.random().nextInt(10) == 0
        ? object.set("status", Values.yaml("{phase: Dropped}"))
        : object;
  }

  private void compare(
      String request, List<KindSchema> routes, ObjectNode object, Optional<Resource> stored) {
    var reply =
        admin.send(
            stored.isPresent() ? "PUT" : "POST",
            GIZMOS
                + stored.map(old -> "/" + old.name()).orElse("")
                + "?dryRun=All&fieldValidation=Strict",
            object.toString());
    boolean accepted = reply.status() < 300;
    tally.merge(request + (accepted ? " accepted" : " refused"), 1, Integer::sum);
    Supplier<List<Problem>> check =
        () -> Validator.check(routes.getFirst(), new Resource(object), stored);
    assertThat(passed.during(check)).as("as an editor checks it").isEqualTo(check.get());
    for (var schema : routes) {
      var errors =
          Validator.check(schema, new Resource(object), stored).stream()
              .filter(Problem::isError)
              .toList();
      if (errors.isEmpty() != accepted) {
        disagreements.add(
            "%n%s by %s: %s, was %s; server: %s; we: %s"
                .formatted(
                    request,
                    schema.source(),
                    object.path("spec"),
                    stored.map(old -> old.json().path("spec")),
                    Json.text(Json.parse(reply.body()), "message"),
                    errors));
      }
    }
  }
}
