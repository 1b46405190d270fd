package planescope.versions;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.WritePath;
import planescope.edit.review.Explanation;
import planescope.edit.review.Revert;
import planescope.edit.store.Journal;
import planescope.edit.store.JournalledWrite;
import planescope.model.FieldPath;
import planescope.model.HiddenValue;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.DeleteOptions;
import planescope.plane.archive.ArchiveSource;
import planescope.secret.SecretMask;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Cli;
import planescope.testing.ConversionWebhook;
import planescope.testing.Queues;
import planescope.testing.Sources;
import planescope.testing.Values;
import planescope.testing.VersionKinds;
import planescope.testing.Writes;
import tools.jackson.databind.node.ObjectNode;

/** Values that are still stored in an earlier version, on a real server. */
class HiddenValuesTest {
  private static final String SPEC = "{replicas: 3, retentionDays: 30}";

  private final ApiServer server = VersionKinds.server();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;
  private Queues queues;
  private String path;
  private Catalog catalog;
  private WritePath writes;

  private void store(String spec) {
    queues = new Queues(admin);
    path = queues.storeInOldVersion(namespace, "orders", spec);
    queues.changeStorageVersion();
    connect("admin");
  }

  private void connect(String user) {
    catalog = sources.catalog(folder, server.url(), server.token(user));
    writes = Writes.path(folder);
  }

  private Edit update(String patch) {
    var stored = admin.get(path);
    return new Edit.Update(
        queues.type(),
        stored,
        new Resource(Json.patched(stored.json(), Values.yaml(patch))),
        Map.of());
  }

  private Outcome.DropsHidden stopped(Edit edit) {
    var outcome = writes.review(catalog, edit);
    assertThat(outcome).isInstanceOf(Outcome.DropsHidden.class);
    return (Outcome.DropsHidden) outcome;
  }

  private void saves(Edit edit, String spec) {
    assertThat((Object) Writes.save(folder, catalog, edit).json().path("spec"))
        .isEqualTo(Values.yaml(spec));
  }

  private JournalledWrite journalled() {
    return new Journal(folder, "test", Assertions::fail).entries().getFirst().writes().getFirst();
  }

  @ParameterizedTest
  @ValueSource(strings = {"update", "patch", "apply"})
  void everySortOfWriteIsStoppedAndCanCarryTheValueOver(String verb) {
    store(SPEC);
    var change = "spec: {replicas: 4}";
    var manifest =
        "apiVersion: %s/v1\nkind: Queue\nmetadata: {name: orders}\n".formatted(queues.group)
            + change;
    var edit =
        switch (verb) {
          case "update" -> update(change);
          case "patch" ->
              new Edit.Patch(queues.type(), admin.get(path), Values.yaml(change), "tester");
          default -> new Edit.Apply(Values.resource(manifest), namespace, true);
        };

    var stop = stopped(edit);

    assertThat(stop.describe()).contains("spec.retentionDays in v1alpha1");
    saves(stop.carrying(), "{replicas: 4, storage: {retentionDays: 30}}");
    saves(update("spec: {replicas: 5}"), "{replicas: 5, storage: {retentionDays: 30}}");
  }

  @Test
  void aValueThatIsGivenUpStaysInTheJournalAndComesBackWithARevert() {
    store("{replicas: 3, retentionDays: 30, colour: red}");
    var stop = stopped(update("spec: {replicas: 4}"));
    assertThat(((Review) writes.review(catalog, stop.carrying())).warnings())
        .singleElement()
        .matches(warning -> warning.message().contains("spec.colour in v1alpha1, \"red\""));

    saves(stop.dropping(), "{replicas: 4}");

    assertThat(journalled().hidden())
        .extracting(hidden -> hidden.name() + " " + hidden.value())
        .containsExactlyInAnyOrder(
            "spec.retentionDays in v1alpha1 30", "spec.colour in v1alpha1 \"red\"");
    assertThat((Object) Values.yaml(Revert.text(journalled())).path("spec"))
        .isEqualTo(Values.yaml("{replicas: 3, storage: {retentionDays: 30}}"));
  }

  @Test
  void aValueThatIsSecretOnlyByItsPlaceIsMaskedInTheReviewAndTheJournal() {
    queues =
        new Queues(
            admin,
            schema ->
                schema.replace(
                    "colour: {type: string}",
                    "login: {type: object, x-kubernetes-preserve-unknown-fields: true}"));
    path =
        queues.storeInOldVersion(
            namespace, "orders", "{login: {kind: Secret, stringData: {password: open-sesame}}}");
    queues.changeStorageVersion();
    connect("admin");
    var dropping = stopped(update("spec: {replicas: 4}")).dropping();
    assertThat(((Review) writes.review(catalog, dropping)).warnings())
        .isNotEmpty()
        .noneMatch(warning -> warning.message().contains("open-sesame"));

    saves(dropping, "{replicas: 4}");

    assertThat(journalled().hidden())
        .extracting(hidden -> hidden.path() + " " + Json.text(hidden.value()))
        .containsExactlyInAnyOrder(
            "spec.login.kind Secret", "spec.login.stringData.password " + SecretMask.MASK);
    var before = Values.resource("spec: {kind: Secret, data: {a: one}, note: one}");
    var after = Values.resource("spec: {kind: Secret, data: {a: two}, note: two}");
    assertThat(Difference.describeAll(Difference.between(before, after), before))
        .containsExactly("spec.data.a changes", "spec.note changes from \"one\" to \"two\"");
  }

  @Test
  void aDeleteKeepsTheValueInTheJournal() {
    store(SPEC);
    Writes.save(
        folder, catalog, new Edit.Delete(queues.type(), admin.get(path), DeleteOptions.USUAL));
    assertThat(Revert.text(journalled())).contains("    retentionDays: 30");
  }

  @Test
  void scalingCanCarryTheValueOverToo() {
    store(SPEC);
    var crd = queues.newCrd();
    ((ObjectNode) crd.at("/spec/versions/0"))
        .set(
            "subresources",
            Values.yaml(
                "{scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}}"));
    admin.redefine(crd.toString());
    eventually(() -> assertThat(admin.send("GET", path + "/scale", "").status()).isEqualTo(200));

    var stop =
        stopped(
            new Edit.Scale(queues.type(), admin.get(path), FieldPath.parse("spec.replicas"), 6));

    saves(stop.carrying(), "{replicas: 6, storage: {retentionDays: 30}}");
  }

  @Test
  void aValueInAListFollowsItsItem() {
    store("{topics: [{name: a, copies: 2}, {name: b, copies: 5}]}");
    saves(
        stopped(update("spec: {topics: [{name: c}, {name: b}, {name: a}]}")).carrying(),
        "{topics: [{name: c}, {name: b, replication: 5}, {name: a, replication: 2}]}");
  }

  @Test
  void typingTheNewFieldOneselfIsEnough() {
    store(SPEC);
    saves(
        update("spec: {storage: {retentionDays: 7}}"),
        "{replicas: 3, storage: {retentionDays: 7}}");
  }

  @Test
  void aDefaultOfTheOldVersionIsHiddenOnlyWhileTheObjectIsStoredInIt() {
    queues =
        new Queues(
            admin, schema -> schema.replace("retentionDays: {", "retentionDays: {default: 9, "));
    path = queues.storeInOldVersion(namespace, "orders", "{replicas: 3}");
    queues.changeStorageVersion();
    connect("admin");

    saves(stopped(update("spec: {replicas: 4}")).dropping(), "{replicas: 4}");
    saves(update("spec: {replicas: 5}"), "{replicas: 5}");
  }

  @Test
  void aUserWhoMayNotReadTheCrdIsStoppedToo() {
    store(SPEC);
    var user = server.newUser();
    admin.grant(user, namespace, queues.group, "queues", "get, update");
    connect(user);
    saves(
        stopped(update("spec: {replicas: 4}")).carrying(),
        "{replicas: 4, storage: {retentionDays: 30}}");
  }

  @Test
  void behindAWebhookOnlyWhatItLosesIsHidden() {
    store("{replicas: 3, retentionDays: 30, colour: red}");
    try (var webhook =
        new ConversionWebhook(
            (object, wanted) -> {
              var spec = Json.child(object, "spec");
              if (wanted.equals("v1") && spec.has("retentionDays")) {
                Json.child(spec, "storage").set("retentionDays", spec.remove("retentionDays"));
              }
            })) {
      admin.redefine(webhook.serving(queues.newCrd()));
      eventually(
          () ->
              assertThat(admin.get(path).json().at("/spec/storage/retentionDays").asInt(0))
                  .isEqualTo(30));

      assertThat(stopped(update("spec: {replicas: 4}")).values())
          .extracting(HiddenValue::name)
          .containsExactly("spec.colour in v1alpha1");
    } finally {
      admin.redefine(
          Json.patched(queues.newCrd(), Values.yaml("spec: {conversion: {strategy: None}}"))
              .toString());
    }
  }

  @Test
  void aVersionThatIsNoLongerServedGivesAWarning() {
    store(SPEC);
    var crd = queues.newCrd();
    ((ObjectNode) crd.at("/spec/versions/1")).put("served", false);
    admin.redefine(crd.toString());

    assertThat(((Review) writes.review(catalog, update("spec: {replicas: 4}"))).warnings())
        .anyMatch(
            warning -> warning.message().contains("a write drops spec.colour, spec.retentionDays"));
  }

  @Test
  void aSnapshotKeepsTheValueAndAnAuditReportsItLiveAndThere() {
    store(SPEC);
    var kubeconfig = folder.resolve("kubeconfig").toString();
    var zip = folder.resolve("all.zip").toString();
    var kinds = "customresourcedefinitions,queues." + queues.group;
    assertThat(
            Cli.run(
                    folder,
                    Map.of(),
                    "",
                    "snapshot",
                    "--kubeconfig",
                    kubeconfig,
                    "--kind",
                    kinds,
                    zip)
                .exitCode())
        .isZero();

    for (var source : List.of(List.of("--kubeconfig", kubeconfig), List.of("--open", zip))) {
      var report =
          Json.parse(
              Cli.run(folder, Map.of(), "", "audit", source.get(0), source.get(1), "-o", "json")
                  .out());
      assertThat(Json.items(report, "findings"))
          .filteredOn(
              finding ->
                  Json.text(finding, "rule").equals("value-hidden")
                      && Json.text(finding, "namespace").equals(namespace))
          .extracting(finding -> Json.text(finding, "message"))
          .containsExactly(
              "spec.retentionDays can be read only in v1alpha1, and seems to have moved to spec.storage.retentionDays.");
    }
    try (var archive = ArchiveSource.open(Path.of(zip))) {
      var old = new ResourceType(queues.type().id(), "v1alpha1", "Queue", true);
      var copy =
          archive.open(archive.contents().current()).get(old, new ObjectName(namespace, "orders"));
      assertThat(copy.text("spec", "retentionDays")).isEqualTo("30");
    }
    assertThat(planescope.audit.Rules.ALL)
        .filteredOn(rule -> rule.id().equals("stored-version-stale"))
        .allMatch(rule -> rule.remedy().contains("first carry over"));
  }

  @Test
  void aComparisonWithAnEarlierSnapshotNamesTheValueThatAWriteDropped() {
    store(SPEC);
    var name = admin.get(path).objectName();
    var kubeconfig = folder.resolve("kubeconfig").toString();
    var kinds = "customresourcedefinitions,queues." + queues.group;
    var zips = List.of(folder.resolve("old.zip").toString(), folder.resolve("new.zip").toString());
    for (var zip : zips) {
      Cli.run(folder, Map.of(), "", "snapshot", "--kubeconfig", kubeconfig, "--kind", kinds, zip);
      admin.patch(path, "spec: {replicas: 4}");
    }

    assertThat(Cli.run(folder, Map.of(), "", "compare", zips.getFirst(), zips.getLast()).out())
        .contains(
            "Queue " + name + ": changed (lost the hidden spec.retentionDays in v1alpha1)",
            "spec.retentionDays in v1alpha1 lost: 30");
  }

  @Test
  void aReviewNamesTheItemThatAValueMovesTo() {
    store("{topics: [{name: a, copies: 2}]}");
    var stop = stopped(update("spec: {topics: [{name: c}, {name: a}]}"));

    assertThat(
            Explanation.of((Review) writes.review(catalog, stop.carrying()), false).consequences())
        .contains(
            "spec.topics[1].replication replaces the hidden value spec.topics[0].copies in v1alpha1.");
  }

  @Test
  void aReviewDoesNotPromiseToKeepASecretValue() {
    store("{colour: 'postgres://app:hunter22@db.demo.test'}");
    var stop = stopped(update("spec: {replicas: 4}"));

    assertThat(((Review) writes.review(catalog, stop.dropping())).warnings().getFirst().message())
        .endsWith("the journal keeps it only until you quit.")
        .doesNotContain("hunter22");
  }
}
