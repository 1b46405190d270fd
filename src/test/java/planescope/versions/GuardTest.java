package planescope.versions;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.kcp.Kcp;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.multicluster.ServiceImport;
import planescope.plane.Catalog;
import planescope.plane.PlanePath;
import planescope.schema.Definition;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.ConversionWebhook;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Panels;
import planescope.testing.Sources;
import planescope.testing.Values;
import planescope.testing.VersionKinds;
import planescope.testing.Writes;
import planescope.validation.Generator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class GuardTest {
  private static final PlanePath TEST = PlanePath.of("test");

  private final ApiServer server = VersionKinds.server();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;

  private Catalog catalog(String user) {
    return sources.catalog(folder, server.url(), server.token(user));
  }

  private Outcome update(Catalog catalog, String path, String patch) {
    var seen = admin.get(path);
    var type =
        catalog
            .served(seen.apiVersion().group(), seen.kind())
            .orElseThrow()
            .in(seen.apiVersion().version());
    return Writes.path(folder)
        .review(
            catalog,
            new Edit.Update(
                type, seen, new Resource(Json.patched(seen.json(), Values.yaml(patch))), Map.of()));
  }

  private static void assertStopped(Outcome outcome, String safe, String... parts) {
    assertThat(outcome)
        .isInstanceOfSatisfying(
            Outcome.Refused.class, refused -> assertThat(refused.safeVersion()).contains(safe));
    assertThat(outcome.describe()).contains(parts);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theGuardKeepsWholeWhatTheUnguardedWriteEmpties(boolean mayReadCrds) {
    var user = mayReadCrds ? "admin" : server.newUser();
    if (!mayReadCrds) {
      admin.grant(
          user, "", "multicluster.x-k8s.io", "serviceimports", "get, list, update, patch, create");
    }
    var catalog = catalog(user);
    var path = VersionKinds.createImport(namespace, "web", "ips: [192.0.2.1]");
    var flat = path.replace("v1alpha1", "v1alpha2");
    var whole = admin.get(path);
    var fields = "{type: Headless, ports: [{port: 81}]}";
    var fresh =
        new Resource(
            Json.patched(
                Values.yaml(fields),
                Values.yaml(
                    "{apiVersion: multicluster.x-k8s.io/v1alpha2, kind: ServiceImport, metadata: {name: other}}")));
    var type = catalog.served(ServiceImport.KIND).orElseThrow().in("v1alpha2");

    assertStopped(
        update(catalog, flat, fields),
        "v1alpha1",
        "erase the stored",
        "spec.ips",
        "status.clusters");
    assertStopped(
        Writes.path(folder).review(catalog, new Edit.Create(fresh, namespace)),
        "v1alpha1",
        "drop your type and ports");
    assertStopped(
        Writes.path(folder).review(catalog, new Edit.Apply(fresh, namespace, false)),
        "v1alpha1",
        "drop your");
    assertStopped(
        Writes.path(folder)
            .review(
                catalog,
                new Edit.Patch(
                    type,
                    admin.get(flat),
                    Values.yaml("metadata: {labels: {a: b}}"),
                    "planescope")),
        "v1alpha1",
        "erase");
    assertThat(update(catalog, path, "spec: {type: Headless}")).isInstanceOf(Review.class);
    assertThat(admin.get(path)).isEqualTo(whole);
    assertThat(Panels.text(new VersionsBoard(_ -> List.of()).read(catalog, _ -> {})))
        .contains(
            mayReadCrds ? "Loses data" : "May lose data",
            "Saving as v1alpha2 (preferred) erases spec and status",
            "HorizontalPodAutoscaler (autoscaling) | Safe");

    admin.patch(flat, fields);
    assertThat(admin.get(path).json().propertyNames())
        .containsExactlyInAnyOrder("apiVersion", "kind", "metadata");
  }

  @Test
  void theLocalResultOfNoneEqualsTheServers() {
    var crd = Values.resource(Values.file("/crds/gizmos.yaml")).copy();
    var first = (ObjectNode) crd.at("/spec/versions/0");
    Stream.of(
            "x-kubernetes-validations",
            "required",
            "enum",
            "pattern",
            "format",
            "oneOf",
            "anyOf",
            "allOf",
            "not",
            "x-kubernetes-list-type",
            "x-kubernetes-list-map-keys")
        .forEach(
            keyword ->
                first
                    .findParents(keyword)
                    .forEach(parent -> ((ObjectNode) parent).remove(keyword)));
    first.remove("subresources");
    var random = new Random(7);
    for (int i = 2; i <= 5; i++) {
      var next = first.deepCopy().put("name", "v" + i).put("storage", false);
      thin(next.at("/schema/openAPIV3Schema/properties/spec"), random);
      ((ArrayNode) crd.at("/spec/versions")).add(next);
    }
    admin.define(crd.toString());
    var versions = KindVersions.of(Definition.of(new Resource(crd)).orElseThrow());
    var generator = new Generator(random);
    var collection = "/apis/differential.test/v1/namespaces/" + namespace + "/gizmos";
    int lossy = 0;
    for (int i = 0; i < 400; i++) {
      var object =
          Json.object()
              .put("apiVersion", "differential.test/v1")
              .put("kind", "Gizmo")
              .set("metadata", Json.object().put("name", "g" + i))
              .set(
                  "spec",
                  generator.value(
                      versions.schema("v1").root().properties().get("spec"), 1_000_000));
      if (admin.send("POST", collection, object.toString()).status() != 201) {
        continue;
      }
      var stored = admin.get(collection + "/g" + i);
      var version = "v" + (2 + i % 4);
      var local = Pruning.convert(stored, version, versions.schema(version).root());
      assertThat(local.json())
          .isEqualTo(admin.get(collection.replace("/v1/", "/" + version + "/") + "/g" + i).json());
      lossy += Difference.between(stored, local).isEmpty() ? 0 : 1;
    }
    assertThat(lossy).isGreaterThan(30);
  }

  /** Drops fields at random, and takes away the right to unknown ones. */
  private static void thin(JsonNode schema, Random random) {
    if (schema.path("properties") instanceof ObjectNode properties) {
      List.copyOf(properties.propertyNames()).stream()
          .filter(name -> random.nextInt(3) == 0 && !schema.has("default"))
          .forEach(properties::remove);
    }
    if (schema instanceof ObjectNode node
        && Json.text(node, "type").equals("object")
        && !node.has("x-kubernetes-embedded-resource")
        && random.nextBoolean()) {
      node.remove("x-kubernetes-preserve-unknown-fields");
    }
    if (!schema.has("default")) {
      Stream.concat(
              schema.path("properties").valueStream(),
              Stream.of(schema.path("items"), schema.path("additionalProperties")))
          .filter(JsonNode::isObject)
          .forEach(child -> thin(child, random));
    }
  }

  @Test
  void aCensusCountsTheObjectsThatWouldLoseAField() {
    var size = "size: {type: integer}";
    admin.define(
        VersionKinds.crd(
                "summary.test", "Crate", "v1", size + ", label: {type: string}", "v2", size)
            .toString());
    IntStream.range(0, 5)
        .forEach(
            i ->
                admin.create(
                    "{apiVersion: summary.test/v1, kind: Crate, metadata: {name: c%d, namespace: %s}, size: 1%s}"
                        .formatted(i, namespace, i < 2 ? ", label: x" : "")));
    var catalog = catalog("admin");
    var versions = KindVersions.of(catalog, catalog.served("summary.test", "Crate").orElseThrow());

    assertThat(
            new Conversions(catalog, versions, "v1", "v2")
                .summary(Writes.path(folder), _ -> {})
                .lines()
                .getFirst())
        .isEqualTo("2 of 5 would lose label, such as " + namespace + "/c0");
    assertThat(
            update(
                catalog, "/apis/summary.test/v2/namespaces/" + namespace + "/crates/c4", "size: 2"))
        .as("this one has nothing to lose")
        .isInstanceOf(Review.class);
  }

  @Test
  void aWebhookIsShownWorkingAndItsFailureSpoilsOnlyItsOwnVersion() {
    try (var webhook =
        new ConversionWebhook(
            (object, version) ->
                object.set(
                    version.equals("v2") ? "kilos" : "weight",
                    object.remove(version.equals("v2") ? "weight" : "kilos")))) {
      admin.define(
          webhook.serving(
              VersionKinds.crd(
                  "versions.test",
                  "Parcel",
                  "v1",
                  "weight: {type: integer}, note: {type: string}",
                  "v2",
                  "kilos: {type: integer}, colour: {type: string}")));
      var create =
          "{apiVersion: versions.test/v1, kind: Parcel, metadata: {name: %s, namespace: %s}, weight: 7%s}";
      var plain = admin.create(create.formatted("plain", namespace, ""));
      var noted = admin.create(create.formatted("noted", namespace, ", note: fragile"));
      var catalog = catalog("admin");
      var versions = KindVersions.of(catalog, catalog.served(VersionKinds.PARCELS).orElseThrow());
      var up = new Conversions(catalog, versions, "v1", "v2");
      var writes = Optional.of(Writes.path(folder));

      assertThat(versions.isLossy("v1", "v2")).isEmpty();
      assertThat(up.convert(admin.get(plain), Conversions.Source.SERVER).text("kilos"))
          .isEqualTo("7");
      assertThat(
              new Conversions(catalog, versions, "v2", "v1")
                  .tryRoundTrip(admin.get(plain.replace("/v1/", "/v2/")), writes))
          .isEqualTo(
              new Conversions.RoundTrip(List.of(), true, "Checked with a dry run on the server."));
      assertThat(up.tryRoundTrip(admin.get(noted), writes).differences())
          .map(Difference::describe)
          .containsExactly("note is lost");
      assertThat(update(catalog, plain.replace("/v1/", "/v2/"), "kilos: 8"))
          .isInstanceOf(Review.class);
      assertStopped(
          update(catalog, noted.replace("/v1/", "/v2/"), "kilos: 8"),
          "v1",
          "erase the stored note");
      assertStopped(
          update(catalog, plain.replace("/v1/", "/v2/"), "colour: red"), "v1", "drop your colour");
      var readOnly = sources.readOnlyTree(folder.resolve("kubeconfig")).open(TEST);
      assertThat(
              new Conversions(readOnly, versions, "v1", "v2")
                  .tryRoundTrip(admin.get(plain), writes))
          .matches(trip -> !trip.isKnown() && trip.how().contains("read-only"));

      try (var app =
          new App(
              folder,
              "--kubeconfig",
              folder.resolve("kubeconfig").toString(),
              "-n",
              namespace,
              "parcel/plain")) {
        app.click("#tabs", "Versions")
            .sees("kilos: 7", "Converted by the server")
            .click("Check with a dry run")
            .sees("returned the object unchanged");
        webhook.fail();
        app.click("#rows", "noted")
            .sees("the converter is on strike", "note: fragile")
            .seesRows("noted", "plain");
      }
      assertThat(update(catalog, plain, "weight: 9")).isInstanceOf(Review.class);
      admin.delete(
          "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/" + VersionKinds.PARCELS);
    }
  }

  @Test
  void kcpsOwnKindsAreExemptOnKcpAlone() {
    try (var kcp = new KcpRouter(KcpKinds.current())) {
      var onKcp = sources.tree(kcp.kubeconfig(folder, "root")).open(TEST);
      var plain =
          sources.catalog(
              folder.resolve("plain"), KcpKinds.current().url(), KcpKinds.current().token("admin"));
      Function<Catalog, Strategy> strategy =
          catalog -> KindVersions.of(catalog, catalog.served(Kcp.EXPORTS).orElseThrow()).strategy();

      assertThat(strategy.apply(onKcp)).isEqualTo(Strategy.KCP);
      assertThat(strategy.apply(plain)).isEqualTo(Strategy.NONE);
    }
  }
}
