package planescope.migration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.tuple;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.action.EditAction;
import planescope.edit.Edit;
import planescope.metadata.DuplicateAction;
import planescope.metadata.MetadataAction;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.testing.Actions;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.ConversionWebhook;
import planescope.testing.Folders;
import planescope.testing.Front;
import planescope.testing.Kubeconfigs;
import planescope.testing.Queues;
import planescope.testing.Rollout;
import planescope.testing.Servers;
import planescope.testing.Values;
import planescope.testing.VersionKinds;
import planescope.versions.map.Basis;
import planescope.versions.map.Mapping;
import planescope.versions.map.Transform;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Storage migrations on a real server. */
class MigrationTest {
  private final ApiServer server = Servers.forMigration();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  @TempDir Path home;

  private Rollout rollout(String group, String plural) {
    return new Rollout(
        home,
        Kubeconfigs.write(home, server.url(), server.token("admin")),
        new KindId(group, plural));
  }

  private JsonNode spec(String path) {
    return admin.get(path).json().path("spec");
  }

  @Test
  void queuesGoFromOldToNewToV1AloneWithEveryValueAndTheBackupRestores() {
    var queues = new Queues(admin);
    var orders =
        queues.storeInOldVersion(
            namespace,
            "orders",
            "{replicas: 3, retentionDays: 30, topics: [{name: a, copies: 2}, {name: b, copies: 5}]}");
    var clicks = queues.storeInOldVersion(namespace, "clicks", "{replicas: 24, retentionDays: 7}");
    var mail = queues.storeInOldVersion(namespace, "mail", "{replicas: 1}");
    try (var rollout = rollout(queues.group, "queues")) {
      rollout.changeCrd(queues.newCrd());
      assertThat(rollout.backups()).map(Backup::describe).containsExactly("3 Queues in v1alpha1");
      // This write drops the hidden values, and reorders the list that held some.
      admin.patch(orders, "spec: {replicas: 4, topics: [{name: b}, {name: c}, {name: a}]}");
      assertThat(Actions.failures(rollout.review(rollout.step(CrdStepAction.Step.TRIM, "v1"))))
          .singleElement()
          .asString()
          .contains("3 objects that still need a rewrite");

      var result = rollout.newRun(Set.of()).run(_ -> {});

      assertThat(List.of(result.rewritten(), result.fromBackup())).containsExactly(3L, 1L);
      assertThat(rollout.check().writers())
          .extracting(MigrationCheck.Writer::manager, MigrationCheck.Writer::objects)
          .containsExactlyInAnyOrder(
              tuple("kubectl-client-side-apply", 3L), tuple("inventory-bot", 3L));

      rollout.retire("v1alpha1");
      assertThat(rollout.state().versions().all()).containsExactly("v1");
      var whole =
          Values.yaml(
              "{replicas: 4, storage: {retentionDays: 30}, topics: [{name: b, replication: 5}, {name: c}, {name: a, replication: 2}]}");
      assertThat(spec(orders)).isEqualTo(whole);
      assertThat(spec(clicks))
          .isEqualTo(Values.yaml("{replicas: 24, storage: {retentionDays: 7}}"));
      // An object that was still stored as v1alpha1 could not be read now.
      assertThat(spec(mail)).isEqualTo(Values.yaml("{replicas: 1}"));

      admin.delete(clicks);
      admin.patch(mail, "spec: {replicas: 9}");
      rollout.carryOut(rollout.restoring(rollout.backups().getLast()));

      assertThat(spec(orders))
          .isEqualTo(
              Values.yaml(
                  "{replicas: 3, storage: {retentionDays: 30}, topics: [{name: a, replication: 2}, {name: b, replication: 5}]}"));
      assertThat(spec(clicks))
          .isEqualTo(Values.yaml("{replicas: 24, storage: {retentionDays: 7}}"));
      assertThat(spec(mail)).isEqualTo(Values.yaml("{replicas: 1}"));
    }
  }

  @Test
  void aValueWithNoFieldHoldsItsObjectBackUntilItIsPlacedOrGivenUp() {
    var queues = new Queues(admin);
    var red = queues.storeInOldVersion(namespace, "red", "{colour: red, retentionDays: 2}");
    queues.storeInOldVersion(namespace, "plain", "{retentionDays: 1}");
    queues.changeStorageVersion();
    try (var rollout = rollout(queues.group, "queues")) {
      assertThat(rollout.rewrite()).containsExactly("red: spec.colour has no place in v1.");
      assertThat(admin.get(red.replace("/v1/", "/v1alpha1/")).text("spec", "colour"))
          .isEqualTo("red");
      assertThat(Actions.failures(rollout.review(rollout.step(CrdStepAction.Step.TRIM, "v1"))))
          .singleElement()
          .asString()
          .contains("/red");
      assertThat(rollout.workbench.migrations().unfinished()).hasSize(1);
      Runnable deleteBackup =
          () ->
              rollout
                  .workbench
                  .migrations()
                  .delete(rollout.catalog.plane(), rollout.backups().getFirst());
      assertThatThrownBy(deleteBackup::run).hasMessageContaining("needs this backup");

      rollout.correct(
          "v1alpha1",
          "v1",
          new Mapping.Entry("spec.colour", Optional.empty(), Transform.NONE, Basis.CHOSEN));

      assertThat(rollout.rewrite()).isEmpty();
      assertThat(spec(red)).isEqualTo(Values.yaml("{storage: {retentionDays: 2}}"));
      assertThat(rollout.workbench.migrations().unfinished()).isEmpty();
      assertThat(rollout.backups()).hasSize(1);
      deleteBackup.run();
      assertThat(rollout.workbench.migrations().backups().folder()).isEmptyDirectory();
    }
  }

  @Test
  void aLaterWriteThroughTheOldVersionIsNoticedAndPutRightOrAccepted() {
    var queues = new Queues(admin);
    var one = queues.storeInOldVersion(namespace, "one", "{retentionDays: 2}");
    var two = queues.storeInOldVersion(namespace, "two", "{retentionDays: 3}");
    queues.changeStorageVersion();
    try (var rollout = rollout(queues.group, "queues")) {
      assertThat(rollout.rewrite()).isEmpty();
      rollout.carryOut(rollout.step(CrdStepAction.Step.TRIM, "v1"));
      admin.patch(
          one.replace("/v1/", "/v1alpha1/") + "?fieldManager=old-operator", "spec: {replicas: 2}");
      admin.patch(two, "spec: {storage: null}");

      assertThat(Rollout.describe(rollout.check()))
          .hasSize(2)
          .allMatch(
              line ->
                  line.matches(
                      ".*has dropped spec.storage.retentionDays. Going on sets spec.storage.retentionDays to [23], from the backup."));
      assertThat(rollout.check().writers())
          .extracting(MigrationCheck.Writer::manager)
          .contains("old-operator");
      assertThat(rollout.review(rollout.step(CrdStepAction.Step.STOP_SERVING, "v1alpha1")).ready())
          .isEmpty();

      assertThat(rollout.rewrite(admin.get(two).uid())).isEmpty();
      assertThat(spec(one)).isEqualTo(Values.yaml("{replicas: 2, storage: {retentionDays: 2}}"));
      assertThat(spec(two)).isEmpty();
    }
  }

  private static ObjectNode withStatus(ObjectNode crd) {
    crd.withArray("/spec/versions")
        .forEach(version -> ((ObjectNode) version).putObject("subresources").putObject("status"));
    return crd;
  }

  private static String object(String name, String properties) {
    return name + ": {type: object, properties: {" + properties + "}}";
  }

  @Test
  void statusTransformsDefaultsAndAnAppliersOwnershipComeThrough() {
    var group = Admin.unique("jobs") + ".test";
    var policy = "{type: string, description: What happens to the data afterwards., default: %s}";
    var old =
        object("spec", "timeout: {type: string}, reclaim: " + policy.formatted("Retain"))
            + ", "
            + object("status", "lastRunId: {type: string}");
    var next =
        object("spec", "timeoutSeconds: {type: integer}, cleanup: " + policy.formatted("Delete"))
            + ", "
            + object("status", object("last", "runId: {type: string}"));
    admin.redefine(withStatus(VersionKinds.crd(group, "Task", "v1beta1", old)).toString());
    var manifest = "{apiVersion: %s/%s, kind: Task, metadata: {name: %s, namespace: %s}, spec: %s}";
    for (var name : List.of("kept", "touched")) {
      admin.kubectl(
          manifest
              .formatted(group, "v1beta1", name, namespace, "{timeout: 2m}")
              .transform(Values::yaml)
              .toString(),
          "apply",
          "--server-side",
          "--field-manager=gitops",
          "-f",
          "-");
      admin.setStatus(
          "/apis/%s/v1beta1/namespaces/%s/tasks/%s".formatted(group, namespace, name),
          "{lastRunId: r-" + name + "}");
    }
    var tasks = "/apis/%s/v1/namespaces/%s/tasks/".formatted(group, namespace);
    try (var rollout = rollout(group, "tasks")) {
      rollout.changeCrd(withStatus(VersionKinds.crd(group, "Task", "v1", next, "v1beta1", old)));
      assertThat(
              admin.patch(tasks + "touched", "metadata: {labels: {a: b}}").text("spec", "cleanup"))
          .isEqualTo("Delete");

      assertThat(rollout.rewrite()).isEmpty();
      rollout.retire("v1beta1");

      for (var name : List.of("kept", "touched")) {
        assertThat(spec(tasks + name))
            .isEqualTo(Values.yaml("{timeoutSeconds: 120, cleanup: Retain}"));
        assertThat(admin.get(tasks + name).json().path("status"))
            .isEqualTo(Values.yaml("{last: {runId: r-" + name + "}}"));
      }
      // Without force, this would conflict with Planescope if the field had changed hands.
      admin.kubectl(
          manifest
              .formatted(group, "v1", "kept", namespace, "{timeoutSeconds: 5}")
              .transform(Values::yaml)
              .toString(),
          "apply",
          "--server-side",
          "--field-manager=gitops",
          "-f",
          "-");

      admin.delete("/apis/apiextensions.k8s.io/v1/customresourcedefinitions/tasks." + group);
      eventually(
          () ->
              assertThat(
                      MigrationState.read(
                          rollout.catalog, rollout.kind, rollout.workbench.migrations()))
                  .isEmpty());
      var backup = rollout.backups().getLast();
      rollout.send(rollout.review(rollout.restoring(backup)));
      var restored = tasks.replace("/v1/", "/v1beta1/") + "kept";
      eventually(
          () ->
              assertThat(admin.send("GET", restored.replace("/kept", ""), "").status())
                  .isEqualTo(200));
      rollout.carryOut(rollout.restoring(backup));

      assertThat(spec(restored)).isEqualTo(Values.yaml("{timeout: 2m, reclaim: Retain}"));
      assertThat(admin.get(restored).text("status", "lastRunId")).isEqualTo("r-kept");
    }
  }

  @Test
  void aSaveAndADuplicateCarryValuesWhereThePlanMovesThem() {
    var group = Admin.unique("pools") + ".test";
    var config = "config: {type: object, x-kubernetes-preserve-unknown-fields: true}";
    var old = object("spec", "size: {type: integer}, legacy: {type: boolean}, " + config);
    admin.redefine(VersionKinds.crd(group, "Pool", "v1beta1", old).toString());
    admin.apply(
        "{apiVersion: %s/v1beta1, kind: Pool, metadata: {name: one, namespace: %s}, spec: {size: 3, legacy: true, config: {a: [1]}}}"
            .formatted(group, namespace));
    var one = "/apis/%s/v1/namespaces/%s/pools/one".formatted(group, namespace);
    var moved = Values.yaml("{workers: 3, settings: {config: {a: [1]}}}");
    try (var rollout = rollout(group, "pools")) {
      rollout.changeCrd(
          VersionKinds.crd(
              group,
              "Pool",
              "v1",
              object("spec", "workers: {type: integer}, " + object("settings", config)),
              "v1beta1",
              old));
      rollout.correct(
          "v1beta1",
          "v1",
          new Mapping.Entry(
              "spec.size", Optional.of("spec.workers"), Transform.NONE, Basis.CHOSEN));
      eventually(
          () ->
              assertThat(
                      rollout.catalog.findFresh(
                          kinds ->
                              kinds
                                  .find(rollout.kind)
                                  .filter(kind -> kind.versions().contains("v1"))))
                  .isPresent());

      var copy =
          rollout.review(new DuplicateAction(rollout.workbench.corrections()), namespace, "one");
      assertThat(copy.notes())
          .anyMatch(note -> note.startsWith("The copy lacks the hidden value of spec.legacy"));
      rollout.send(copy);
      rollout.send(
          rollout.choose(rollout.review(MetadataAction.LABEL, namespace, "one"), "Carry over"));

      assertThat(List.of(spec(one), spec(one + "-copy"))).containsOnly(moved);
    }
  }

  @Test
  void aValueThatDoesNotConvertIsNamedAndCanBeSetByHandAndARestoreSaysWhatItRemoves() {
    var group = Admin.unique("waits") + ".test";
    var old = object("spec", "timeout: {type: string}");
    admin.redefine(VersionKinds.crd(group, "Wait", "v1beta1", old).toString());
    admin.apply(
        "{apiVersion: %s/v1beta1, kind: Wait, metadata: {name: one, namespace: %s}, spec: {timeout: 1500ms}}"
            .formatted(group, namespace));
    try (var rollout = rollout(group, "waits")) {
      rollout.changeCrd(
          VersionKinds.crd(
              group,
              "Wait",
              "v1",
              object("spec", "timeoutSeconds: {type: integer}"),
              "v1beta1",
              old));
      assertThat(rollout.rewrite())
          .singleElement()
          .asString()
          .contains(
              "spec.timeout is \"1500ms\", which can't be converted exactly",
              "Set spec.timeoutSeconds by hand.");

      admin.patch(
          "/apis/%s/v1/namespaces/%s/waits/one".formatted(group, namespace),
          "spec: {timeoutSeconds: 2}");

      assertThat(rollout.rewrite()).isEmpty();
      var restore = rollout.review(rollout.restoring(rollout.backups().getFirst()));
      assertThat(restore.warns()).isTrue();
      assertThat(restore.notes())
          .anyMatch(note -> note.startsWith("This removes spec.timeoutSeconds"));
    }
  }

  @Test
  void aSecretValueMovesButReachesNoFile() {
    var group = Admin.unique("links") + ".test";
    var url = "postgres://app:hunter22@db.example.test/shop";
    var old = object("spec", "databaseUrl: {type: string}");
    admin.redefine(VersionKinds.crd(group, "Link", "v1beta1", old).toString());
    for (var name : List.of("kept", "touched")) {
      admin.apply(
          "{apiVersion: %s/v1beta1, kind: Link, metadata: {name: %s, namespace: %s}, spec: {databaseUrl: '%s'}}"
              .formatted(group, name, namespace, url));
    }
    var links = "/apis/%s/v1/namespaces/%s/links/".formatted(group, namespace);
    try (var rollout = rollout(group, "links")) {
      rollout.changeCrd(
          VersionKinds.crd(
              group,
              "Link",
              "v1",
              object("spec", object("database", "url: {type: string}")),
              "v1beta1",
              old));
      admin.patch(links + "touched", "metadata: {labels: {a: b}}");

      assertThat(rollout.rewrite())
          .containsExactly(
              "touched: Another write dropped spec.databaseUrl, and the backup does not hold secret values.");
      assertThat(admin.get(links + "kept").text("spec", "database", "url")).isEqualTo(url);
      assertThat(rollout.backups()).extracting(Backup::masked).containsOnly(2L);

      admin.delete(links + "kept");
      var restore = rollout.review(rollout.restoring(rollout.backups().getLast()));
      assertThat(restore.notes())
          .anyMatch(note -> note.contains("spec.database.url is not restored"));
      rollout.send(restore);
      assertThat(admin.get(links + "kept").annotations()).containsKey("demo.test/seen");
    }
    assertThat(Folders.texts(home, ".*\\.(jsonl?|log)").values())
        .isNotEmpty()
        .noneMatch(text -> text.contains("hunter22"));
  }

  @Test
  void behindAWebhookTheServerConvertsAndALossStopsTheRewrite() {
    var group = Admin.unique("hooked") + ".test";
    var old = object("spec", "size: {type: integer}, note: {type: string}");
    admin.redefine(VersionKinds.crd(group, "Box", "v1", old).toString());
    var box = "{apiVersion: %s/v1, kind: Box, metadata: {name: %s, namespace: %s}, spec: %s}";
    admin.apply(box.formatted(group, "plain", namespace, "{size: 31}"));
    admin.apply(box.formatted(group, "noted", namespace, "{size: 42, note: fragile}"));
    BiConsumer<ObjectNode, String> convert =
        (object, version) -> {
          var size = object.path("spec").path(version.endsWith("v2") ? "size" : "litres");
          object.putObject("spec").set(version.endsWith("v2") ? "litres" : "size", size);
        };
    try (var webhook = new ConversionWebhook(convert);
        var rollout = rollout(group, "boxs")) {
      rollout.changeCrd(
          Json.parse(
              webhook.serving(
                  VersionKinds.crd(
                      group, "Box", "v2", object("spec", "litres: {type: integer}"), "v1", old))));

      assertThat(rollout.rewrite())
          .containsExactly("noted: The server's conversion to v2 drops spec.note.");
      var boxes = "/apis/%s/v2/namespaces/%s/boxs/".formatted(group, namespace);
      assertThat(rollout.rewrite(admin.get(boxes + "noted").uid())).isEmpty();
      rollout.retire("v1");

      webhook.fail();
      assertThat(spec(boxes + "plain")).isEqualTo(Values.yaml("{litres: 31}"));
    }
  }

  @Test
  void aRunCanBeStoppedKeepsOtherWindowsOutAndStartsOverAfterAChangeOfTheCrd() {
    var queues = new Queues(admin);
    for (int i = 0; i < 12; i++) {
      admin.create(
          "{apiVersion: %s/v1alpha1, kind: Queue, metadata: {name: q%d, namespace: %s}, spec: {replicas: 1}}"
              .formatted(queues.group, i, namespace));
    }
    queues.changeStorageVersion();
    try (var rollout = rollout(queues.group, "queues")) {
      var run = rollout.newRun(Set.of());
      var rival = rollout.newRun(Set.of());
      var refusals = new CopyOnWriteArrayList<String>();
      var stopped =
          run.run(
              status -> {
                if (status.progress().done() > 0) {
                  run.cancel();
                  refusals.add(catchThrowable(() -> rival.run(_ -> {})).getMessage());
                }
              });

      assertThat(stopped.check()).isEmpty();
      assertThat(refusals).containsOnly("Another window is migrating this kind.");
      assertThat(rollout.check().pending())
          .hasSizeBetween(4, 11)
          .hasSize(12 - (int) stopped.rewritten());
      assertThat(rollout.newRun(Set.of()).run(_ -> {}).rewritten())
          .isEqualTo(12 - stopped.rewritten());

      // While the old version was stored again, any write would have put an object back in it.
      for (var version : List.of("v1alpha1", "v1")) {
        var crd = queues.newCrd();
        crd.withArray("/spec/versions")
            .forEach(
                entry ->
                    ((ObjectNode) entry).put("storage", Json.text(entry, "name").equals(version)));
        admin.redefine(crd.toString());
      }
      assertThat(rollout.check().pending()).hasSize(12);
    }
  }

  @Test
  void noCrdIsWrittenWithoutItsBackupAndNoObjectWithADamagedOne() throws IOException {
    var queues = new Queues(admin);
    var orders = queues.storeInOldVersion(namespace, "orders", "{retentionDays: 30}");
    try (var rollout = rollout(queues.group, "queues")) {
      var folder =
          Values.write(rollout.workbench.migrations().backups().folder(), "A file is in the way.");
      var sent =
          rollout.send(
              rollout.review(
                  new EditAction(new Edit.Apply(new Resource(queues.newCrd()), "", true), false)));
      assertThat(Actions.failures(sent))
          .singleElement()
          .asString()
          .contains("The CRD was not written. The backup can't be saved");
      assertThat(rollout.state().storage()).isEqualTo("v1alpha1");

      Files.delete(folder);
      rollout.changeCrd(queues.newCrd());
      Values.write(Folders.texts(folder, ".*jsonl").keySet().iterator().next(), "");

      assertThatThrownBy(rollout::rewrite).hasMessageContaining("objects are missing from it");
      assertThat(admin.get(orders.replace("/v1/", "/v1alpha1/")).text("spec", "retentionDays"))
          .isEqualTo("30");
    }
  }

  @Test
  void aLostAnswerIsAskedForAgainAndAnUnservedVersionStopsTheRun() {
    var queues = new Queues(admin);
    var orders = queues.storeInOldVersion(namespace, "orders", "{retentionDays: 30}");
    var unserved = queues.newCrd();
    ((ObjectNode) unserved.at("/spec/versions/1")).put("served", false);
    admin.redefine(unserved.toString());
    try (var front = Front.before(server);
        var rollout =
            new Rollout(
                home,
                Kubeconfigs.write(home, front.url(), server.token("admin")),
                queues.type().id())) {
      assertThatThrownBy(rollout::rewrite).hasMessageContaining("Serve v1alpha1 again first.");
      queues.changeStorageVersion();
      var failed = new AtomicBoolean();
      front.when(
          request -> request.isRealWrite() && !failed.getAndSet(true),
          exchange -> {
            front.ask(exchange, server, "").body().close();
            Front.status(504, "The answer got lost.").handle(exchange);
          });

      assertThat(rollout.rewrite()).isEmpty();
      assertThat(failed).isTrue();
      assertThat(spec(orders)).isEqualTo(Values.yaml("{storage: {retentionDays: 30}}"));
    }
  }
}
