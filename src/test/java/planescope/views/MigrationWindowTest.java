package planescope.views;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.edit.Review;
import planescope.migration.CrdStepAction;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.schema.CommonFields;
import planescope.testing.Admin;
import planescope.testing.App;
import planescope.testing.ChildJvm;
import planescope.testing.Cli;
import planescope.testing.Kubeconfigs;
import planescope.testing.Queues;
import planescope.testing.Rollout;
import planescope.testing.Servers;
import planescope.testing.Values;
import planescope.testing.VersionKinds;
import tools.jackson.databind.JsonNode;

/** Rolls an API change out in the window, from its review to the new version alone. */
class MigrationWindowTest {
  private static final int IMPORTS = 1000;
  @TempDir Path home;

  private static void retire(App app, String old, String storage, String plane) {
    app.click("Trim storedVersions to " + storage + "…")
        .sees("none that still needs a rewrite")
        .click("Trim storedVersions in " + plane);
    app.click("Stop serving " + old + "…")
        .sees("404 Not Found")
        .click("Stop serving " + old + " in " + plane);
    app.click("Remove " + old + "…")
        .sees(old + " is removed")
        .click("Remove " + old + " in " + plane);
    app.scrollsTo("The CRD has no older version than " + storage);
  }

  @Test
  void theReviewOfACrdLeadsToAPlanThatCanBeCorrectedAndCarriedOut() {
    var server = Servers.forMigration();
    var admin = server.admin();
    var namespace = admin.newNamespace();
    var queues = new Queues(admin);
    var orders =
        queues.storeInOldVersion(
            namespace, "orders", "{replicas: 3, retentionDays: 30, colour: red}");
    queues.storeInOldVersion(namespace, "clicks", "{replicas: 24, retentionDays: 7}");
    var crd = queues.newCrd();
    var fields =
        crd.withObject("/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties");
    fields.withObject("/replicas").put("maximum", 10L);
    fields.withObject("/paint").put("type", "string");
    var file = Values.write(home.resolve("new.yaml"), crd.toString());
    var kubeconfig = Kubeconfigs.write(home, server.url(), server.token("admin")).toString();
    try (var app =
        new App(home, "--kubeconfig", kubeconfig, "-n", namespace, "queues." + queues.group)) {
      app.seesRows("clicks", "orders")
          .press(KeyCode.SHORTCUT, KeyCode.O)
          .paste(file.toString())
          .press(KeyCode.ENTER);
      app.sees(
              "Of 2 Queues, this change hides a value in 2 and makes 1 invalid.",
              "Ratcheting still lets the object be saved")
          .scrollsTo("saves a backup", "spec.retentionDays → spec.storage.retentionDays")
          .click("Apply to test");

      app.click("Open the migration")
          .sees("still stored", "1 field to decide", "no place")
          .scrollsTo("orders before and after");
      app.resize(640, 600).isWhole().resize(1280, 720);
      app.click("Correct spec.colour…")
          .type("paint")
          .press(KeyCode.ENTER)
          .scrollsTo("spec.colour → spec.paint", "moved, chosen");
      var mapping = home.resolve("queues.map.yaml");
      app.click("Mapping files")
          .click("Save the mapping…")
          .press(KeyCode.SHORTCUT, KeyCode.A)
          .paste(mapping.toString())
          .press(KeyCode.ENTER)
          .sees("Saved");
      assertThat(app.disabled()).containsKey("Trim storedVersions to v1…");

      app.click("Back up and rewrite 2 Queues…")
          .click("Rewrite 2")
          .scrollsTo("All 2 done", "kubectl-client-side-apply");
      retire(app, "v1alpha1", "v1", "test");

      assertThat(admin.get(orders).json().path("spec"))
          .isEqualTo(Values.yaml("{replicas: 3, storage: {retentionDays: 30}, paint: red}"));
      var manifest =
          "{apiVersion: %s/v1alpha1, kind: Queue, metadata: {name: a}, spec: {colour: blue}}"
              .formatted(queues.group);
      var converted =
          Cli.run(
              home,
              Map.of(),
              manifest,
              "convert",
              "--crd",
              file.toString(),
              "--to",
              "v1",
              "--map",
              mapping.toString(),
              "-");
      assertThat(Values.yaml(converted.out()).path("spec")).isEqualTo(Values.yaml("{paint: blue}"));

      admin.patch(orders, "spec: {paint: null}");
      app.click("Restore…").sees("spec.paint").click("#confirm").sees("Restored Queue");
      assertThat(admin.get(orders).text("spec", "paint")).isEqualTo("red");
    }
  }

  @Test
  void theSampleWalksThroughIt() {
    try (var app = new App(home, "--sample")) {
      app.goTo("returns", "returns").click("Versions").click("#board", "ServiceImport");
      app.sees("Written as v1alpha2: strategy None drops")
          .click("Migrate stored objects…")
          .sees("6", "spec.ips → ips");
      app.click("Make v1alpha2 the storage version…")
          .sees("Of 2 ServiceImports, this change hides a value in 2")
          .click("Store as v1alpha2 in returns");
      app.sees("Back up and rewrite 2 ServiceImports…")
          .click("Back up and rewrite 2 ServiceImports…")
          .click("Rewrite 2")
          .scrollsTo("All 2 done");
      retire(app, "v1alpha1", "v1alpha2", "returns");
      app.click("#views", "Service imports")
          .click("#rows", "refunds")
          .click("YAML")
          .seesYaml("ips:\n- 192.0.2.61")
          .seesYaml("/v1alpha2");
    }
  }

  @Test
  void aThousandImportsSurviveAKillHalfwayAndAnotherWriter() throws Exception {
    var server = Servers.forMigration();
    var admin = server.admin();
    var namespace = admin.newNamespace();
    // In a group of its own, since the kind must end with one version.
    var group = Admin.unique("multicluster") + ".test";
    var crd = Values.resource(VersionKinds.flattenedImports()).copy();
    crd.putObject("metadata").put("name", "serviceimports." + group);
    crd.withObject("/spec")
        .put("group", group)
        .withObject("/names")
        .put("kind", "ServiceImport")
        .remove("shortNames");
    admin.define(crd.toString());
    var imports = "/apis/%s/%%s/namespaces/%s/serviceimports".formatted(group, namespace);
    var expected = new ConcurrentHashMap<String, JsonNode>();
    IntStream.range(0, IMPORTS)
        .parallel()
        .forEach(
            i -> {
              var values =
                  Values.yaml(
                      "{type: ClusterSetIP, ips: [10.0.%d.%d], ports: [{port: %d, protocol: TCP}], sessionAffinity: None}"
                          .formatted(i / 250, i % 250, 1000 + i));
              var clusters = Values.yaml("{clusters: [{cluster: c%d}]}".formatted(i));
              admin.createWithStatus(
                  Values.resource(
                      "{apiVersion: %s/v1alpha1, kind: ServiceImport, metadata: {name: i%d, namespace: %s}, spec: %s, status: %s}"
                          .formatted(group, i, namespace, values, clusters)));
              expected.put("i" + i, Json.patched(values, clusters));
            });
    var kubeconfig = Kubeconfigs.write(home, server.url(), server.token("admin"));
    var kind = new KindId(group, "serviceimports");
    try (var rollout = new Rollout(home, kubeconfig, kind)) {
      var review = rollout.review(rollout.step(CrdStepAction.Step.STORE, "v1alpha2"));
      assertThat(
              ((Review) review.ready().getFirst().outcome())
                  .forecasts()
                  .getFirst()
                  .verdict()
                  .word())
          .startsWith("Of 1,000 ServiceImports, this change hides a value in 1,000");
      assertThat(rollout.send(review).isComplete()).isTrue();
      rollout.awaitStorage();
    }
    // A write through the old version drops every value, before or after the object's rewrite.
    var writes = new AtomicInteger();
    Runnable write =
        () -> {
          int turn = writes.getAndIncrement();
          int i = turn * 37 % IMPORTS;
          if (i % 2 == 0) {
            admin.patch(
                imports.formatted("v1alpha1") + "/i" + i + "?fieldManager=old-operator",
                "metadata: {labels: {turn: t%d}}".formatted(turn));
          } else {
            var change =
                Values.yaml(
                    "{type: ClusterSetIP, ports: [{port: %d, protocol: TCP}], sessionAffinity: ClientIP}"
                        .formatted(20_000 + turn));
            admin.patch(imports.formatted("v1alpha2") + "/i" + i, change.toString());
            expected.compute("i" + i, (_, values) -> Json.patched(values, change));
          }
        };
    var log = home.resolve("migrating.log");
    var migrating =
        ChildJvm.start(
            MigratingUntilKilled.class,
            log,
            List.of(home.toString(), kubeconfig.toString(), kind.toString()));
    try {
      Awaitility.await()
          .atMost(Duration.ofMinutes(5))
          .pollInterval(Duration.ofMillis(100))
          .until(
              () -> {
                write.run();
                return !migrating.isAlive() || Files.readString(log).contains("Rewrote 500 of");
              });
    } finally {
      migrating.toHandle().destroyForcibly();
    }
    assertThat(migrating.waitFor()).as(Files.readString(log)).isEqualTo(128 + 9);
    assertThat(Files.readString(log)).doesNotContain("Rewrote 1,000 of");

    try (var app =
        new App(home, "--kubeconfig", kubeconfig.toString(), "-n", namespace, "configmaps")) {
      app.sees("is not finished")
          .click("Open the migration")
          .scrollsTo("of 1,000 left")
          .goTo("Go on with", "Go on with")
          .click("#confirm")
          .scrollsTo("Running");
      IntStream.range(0, 30).forEach(_ -> write.run());
      Awaitility.await()
          .atMost(Duration.ofMinutes(5))
          .untilAsserted(() -> assertThat(app.texts()).contains("All 1,000 done"));
      app.scrollsTo("old-operator");
      retire(app, "v1alpha1", "v1alpha2", "test");
    }
    Supplier<Map<String, JsonNode>> stored =
        () ->
            Json.items(admin.get(imports.formatted("v1alpha2")).json(), "items").stream()
                .map(Resource::new)
                .collect(toMap(Resource::name, object -> object.copy().remove(CommonFields.NAMES)));
    assertThat(stored.get()).isEqualTo(expected);

    try (var rollout = new Rollout(home, kubeconfig, kind)) {
      admin.delete(imports.formatted("v1alpha2") + "/i0");
      rollout.carryOut(rollout.restoring(rollout.backups().getLast()));
    }
    assertThat(stored.get()).hasSize(IMPORTS).containsEntry("i0", expected.get("i0"));
    assertThat(stored.get().values())
        .allMatch(
            values ->
                Json.text(values, "sessionAffinity").equals("None")
                    && values.at("/ports/0/port").asInt() < 20_000
                    && values.has("clusters"));
  }
}
