package planescope.impact;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.edit.Edit;
import planescope.edit.Review;
import planescope.edit.ServerOwned;
import planescope.kcp.Kcp;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneAddress;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Cli;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Queues;
import planescope.testing.Servers;
import planescope.testing.Values;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What the impact command and a review foretell, held against what a real server then does. */
class ImpactTest {
  private static final String CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/";

  private final ApiServer server = Servers.forMigration();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  @TempDir Path home;

  private String kubeconfig() {
    return Kubeconfigs.write(home, server.url(), server.token("admin")).toString();
  }

  private Cli impact(JsonNode crd, String... source) {
    var args = new ArrayList<>(List.of("impact", "-o", "json", "-"));
    args.addAll(source.length == 0 ? List.of("--kubeconfig", kubeconfig()) : List.of(source));
    return Cli.run(home, Map.of(), crd.toString(), args.toArray(String[]::new));
  }

  private static JsonNode resultOf(Cli run) {
    return Json.parse(run.out()).at("/results/0");
  }

  private static List<String> affected(Cli run) {
    return Json.items(resultOf(run), "affected").stream()
        .map(
            each ->
                Stream.of("name", "effect", "path")
                    .map(key -> Json.text(each, key))
                    .collect(joining(" ")))
        .toList();
  }

  private static ObjectNode spec(ObjectNode crd, int version) {
    return crd.withObject("/spec/versions/" + version + "/schema/openAPIV3Schema/properties/spec");
  }

  @Test
  void aNewStorageVersionHidesAndInvalidatesTheSameOnAServerAndInItsSnapshot() {
    var queues = new Queues(admin);
    queues.storeInOldVersion(namespace, "orders", "{replicas: 3, retentionDays: 30}");
    var clicks =
        queues.storeInOldVersion(
            namespace, "clicks", "{replicas: 24, topics: [{name: a, copies: 2}]}");
    queues.storeInOldVersion(namespace, "mail", "{replicas: 1}");
    var crd = queues.newCrd();
    spec(crd, 0).withObject("/properties/replicas").put("maximum", 10L);
    var snapshot = home.resolve("before.zip").toString();
    Cli.run(
        home,
        Map.of(),
        "",
        "snapshot",
        "--kubeconfig",
        kubeconfig(),
        "--kind",
        "queues." + queues.group,
        snapshot);

    for (var run : List.of(impact(crd), impact(crd, "--open", snapshot))) {
      assertThat(run.exitCode()).isEqualTo(1);
      assertThat(resultOf(run).path("objects").asInt()).isEqualTo(3);
      assertThat(affected(run))
          .containsExactly(
              "clicks hidden spec.topics[0].copies",
              "clicks invalid spec.replicas",
              "orders hidden spec.retentionDays");
      assertThat(run.out())
          .contains(
              "Ratcheting still lets the object be saved",
              "It seems to belong in spec.storage.retentionDays.");
      assertThat(Json.items(resultOf(run), "changes"))
          .map(change -> Json.text(change, "version"))
          .containsOnly("v1");
    }
    admin.redefine(crd.toString());
    assertThat(
            admin.send("PATCH", clicks + "?dryRun=All", "{\"spec\": {\"storage\": {}}}").status())
        .isEqualTo(200);

    ((ObjectNode) crd.at("/spec/versions/1")).put("served", false);
    assertThat(affected(impact(crd)))
        .as("values that only the old version still shows")
        .containsExactly("clicks hidden spec.topics[0].copies", "orders hidden spec.retentionDays");
  }

  @Test
  void aChangeWithinOneVersionIsHeldAgainstEachObject() {
    var queues =
        new Queues(
            admin,
            old ->
                old.replace(
                    "replicas: {type: integer}", "replicas: {type: integer}, url: {type: string}"));
    var small =
        queues
            .storeInOldVersion(
                namespace,
                "small",
                "{colour: red, retentionDays: 1, url: 'https://app:hunter22@db.example.test'}")
            .replace("/v1/", "/v1alpha1/");
    queues.storeInOldVersion(namespace, "fine", "{replicas: 1, retentionDays: 9}");
    var live = ServerOwned.strip(admin.get(CRDS + "queues." + queues.group)).copy();
    var harmless = live.deepCopy();
    spec(harmless, 0)
        .withObject("/properties/replicas")
        .put("default", 2L)
        .put("description", "Brokers.");
    assertThat(affected(impact(harmless))).containsExactly("small defaulted spec.replicas");
    assertThat(Json.items(resultOf(impact(live)), "changes")).isEmpty();

    var crd = live.deepCopy();
    spec(crd, 0).withObject("/properties").remove("colour");
    spec(crd, 0).withObject("/properties/url").put("pattern", "^postgres");
    // A rule that mentions oldSelf is never ratcheted.
    spec(crd, 0)
        .putArray("x-kubernetes-validations")
        .add(
            Values.yaml(
                "{rule: 'self.retentionDays > 1 || (oldSelf.hasValue() && false)', optionalOldSelf: true}"));
    var run = impact(crd);

    assertThat(affected(run))
        .containsExactlyInAnyOrder(
            "small hidden spec.colour", "small invalid spec.url", "small invalid spec");
    assertThat(run.out())
        .contains("can't be saved as v1alpha1 until it is corrected")
        .doesNotContain("hunter22");
    admin.patch(
        CRDS + "queues." + queues.group, Json.object().set("spec", crd.path("spec")).toString());
    eventually(
        () ->
            assertThat(
                    admin
                        .send(
                            "PATCH",
                            small + "?dryRun=All",
                            "{\"metadata\": {\"labels\": {\"a\": \"b\"}}}")
                        .status())
                .isEqualTo(422));
  }

  @Test
  void itForetellsTheServersRefusals() {
    var queues = new Queues(admin);
    Map<String, Consumer<ObjectNode>> slips =
        Map.of(
            "v1alpha1 is in status.storedVersions",
                crd -> crd.withArray("/spec/versions").remove(1),
            "spec.scope: This field is immutable",
                crd -> crd.withObject("/spec").put("scope", "Cluster"),
            "spec.names.kind: This field is immutable",
                crd -> crd.withObject("/spec/names").put("kind", "Line"),
            "Exactly one version", crd -> crd.withObject("/spec/versions/1").put("storage", true),
            "properties[replicas]: This part of the schema needs a type",
                crd -> spec(crd, 0).withObject("/properties/replicas").remove("type"),
            "default: 1 is not allowed",
                crd ->
                    spec(crd, 0)
                        .withObject("/properties/replicas")
                        .put("default", 1L)
                        .putArray("enum")
                        .add(2L),
            "", _ -> {});
    slips.forEach(
        (problem, slip) -> {
          var crd = queues.newCrd();
          slip.accept(crd);
          var answer =
              admin.send("PATCH", CRDS + "queues." + queues.group + "?dryRun=All", crd.toString());
          var problems = Json.texts(resultOf(impact(crd)), "problems");
          assertThat(answer.status()).as(problem).isEqualTo(problem.isEmpty() ? 200 : 422);
          assertThat(problems)
              .as(problem)
              .hasSize(problem.isEmpty() ? 0 : 1)
              .allMatch(found -> found.contains(problem));
        });
  }

  @Test
  void objectsThatMayNotBeListedAreNeverClean() {
    var queues = new Queues(admin);
    var user = server.newUser();
    admin.grant(user, "", "apiextensions.k8s.io", "customresourcedefinitions", "get");

    var run =
        impact(
            queues.newCrd(),
            "--kubeconfig",
            Kubeconfigs.write(home, server.url(), server.token(user)).toString());

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(Json.items(Json.parse(run.out()), "unread"))
        .anyMatch(part -> Json.text(part, "what").equals("queues." + queues.group));
    assertThat(server.auditedVerbs(user)).isSubsetOf("get", "list");
  }

  @Test
  void itReadsBelowAPlaneAndPassesAChangeThatHarmsNothing() {
    var crd =
        Values.resource(Values.file("/planescope/sample/planes/shop/planes/returns/crds.yaml"))
            .copy();
    assertThat(impact(crd, "--sample", "--plane", "shop/returns").exitCode()).isZero();
    spec(crd, 0).withObject("/properties").remove("ips");

    var run = impact(crd, "--sample", "--plane", "shop");

    assertThat(Json.items(resultOf(run), "affected"))
        .map(
            each ->
                Json.text(each, "plane")
                    + " "
                    + Json.text(each, "name")
                    + " "
                    + Json.text(each, "path"))
        .contains("sample/shop/returns refunds spec.ips");
    assertThat(impact(Json.object().put("kind", "ConfigMap"), "--sample").err())
        .contains("no CRD or APIResourceSchema");
  }

  @Test
  void anExportsNewSchemaIsHeldAgainstItsConsumersObjects() {
    try (var kcp = new KcpRouter(KcpKinds.current())) {
      Stream.of("root:provider", "root:shop", "root:other")
          .forEach(path -> kcp.workspace(path, "universal"));
      var schema =
          "{apiVersion: apis.kcp.io/v1alpha1, kind: APIResourceSchema, metadata: {name: %s.widgets.demo.test}, spec: {group: demo.test, scope: Namespaced, names: {kind: Widget, plural: widgets}, versions: [{name: v1, served: true, storage: true, schema: {type: object, properties: {spec: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {size: {type: integer, maximum: %d}}}}}}]}}";
      kcp.create("root:provider", schema.formatted("r1", 9));
      kcp.create("root:provider", schema.formatted("r2", 2));
      var export =
          kcp.create(
              "root:provider",
              "{apiVersion: apis.kcp.io/v1alpha2, kind: APIExport, metadata: {name: widgets}, spec: {resources: [{name: widgets, group: demo.test, schema: r1.widgets.demo.test}]}}");
      kcp.create(
          "root:shop",
          "{apiVersion: apis.kcp.io/v1alpha2, kind: APIBinding, metadata: {name: shop-widgets}, spec: {reference: {export: {path: 'root:provider', name: widgets}}}}");
      kcp.create("root:shop", Kinds.widget("default", "large", "{size: 3}"));
      kcp.create("root:shop", Kinds.widget("default", "small", "{size: 1}"));
      kcp.create("root:other", Kinds.widget("default", "unbound", "{size: 3}"));
      try (var workbench =
          App.workbench(home, Map.of(), "--kubeconfig", kcp.kubeconfig(home, "root").toString())) {
        var provider =
            workbench
                .planes()
                .open(PlaneAddress.below(PlanePath.of("test"), "provider").orElseThrow());
        var stored = kcp.admin().get(export);
        var edited = new Resource(Json.parse(stored.json().toString().replace("\"r1.", "\"r2.")));
        var type = provider.served(Kcp.EXPORTS).orElseThrow().in("v1alpha2");

        var review =
            (Review)
                workbench
                    .writes()
                    .review(provider, new Edit.Update(type, stored, edited, Map.of()));

        assertThat(review.forecasts())
            .map(forecast -> forecast.verdict().word())
            .containsExactly("Of 2 Widgets, this change makes 1 invalid.");
      }
    }
  }
}
