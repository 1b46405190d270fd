package planescope.edit.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.apply.ApplyFileAction;
import planescope.apply.Kustomize;
import planescope.edit.Edit;
import planescope.edit.LineDiff;
import planescope.edit.ObjectText;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.ServerOwned;
import planescope.edit.WritePath;
import planescope.edit.merge.Merge;
import planescope.edit.store.Journal;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.secret.SecretMask;
import planescope.testing.Actions;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Kinds;
import planescope.testing.Sources;
import planescope.testing.Values;
import planescope.testing.Writes;

/** What a review says, and what applying a file does, on a real server. */
class ExplanationTest {
  private static final ResourceType DRIVERS =
      new ResourceType(new KindId("storage.k8s.io", "csidrivers"), "v1", "CSIDriver", false);

  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  private final String driver = Admin.unique("driver") + ".csi.test";
  private final String driverPath = "/apis/storage.k8s.io/v1/csidrivers/" + driver;
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;
  private Catalog catalog;
  private WritePath writes;

  @BeforeEach
  void connect() {
    catalog = sources.catalog(folder, server.url(), server.token("admin"));
    writes = Writes.path(folder);
  }

  private String driverWith(String tokenRequests) {
    return "apiVersion: storage.k8s.io/v1\nkind: CSIDriver\nmetadata: {name: %s}\nspec:\n  tokenRequests: %s\n"
        .formatted(driver, tokenRequests);
  }

  private Admin.Reply operatorApplies(String tokenRequests) {
    return admin.send(
        "PATCH",
        driverPath + "?fieldManager=csi-operator",
        driverWith(tokenRequests),
        "Content-Type",
        "application/apply-patch+yaml");
  }

  private Outcome review(ResourceType type, Resource object, String old, String typed) {
    var text = ObjectText.of(object, false);
    assertThat(text).contains(old);
    return writes.review(
        catalog,
        new Edit.Update(type, object, Values.resource(text.replace(old, typed)), Map.of()));
  }

  private static List<String> meaning(Outcome review) {
    return Explanation.of((Review) review, false).consequences();
  }

  private List<String> audiences() {
    return Json.items(admin.get(driverPath).json(), "spec", "tokenRequests").stream()
        .map(entry -> Json.text(entry, "audience"))
        .toList();
  }

  @Test
  void editingAnAtomicListNamesItsOwnerAndKeepsTheEntryWithNoAudience() {
    var stored =
        operatorApplies("[{audience: vault}, {audience: sts}, {expirationSeconds: 600}]").ok();

    var review = review(DRIVERS, stored, "audience: sts", "audience: iam");

    assertThat(meaning(review))
        .contains(
            "spec.tokenRequests is atomic: this replaces all 3 entries, currently managed by csi-operator.",
            "spec.tokenRequests is managed by csi-operator, a controller or another program, which may change it back.");
    assertThat(Writes.send(writes, review)).isInstanceOf(Outcome.Saved.class);
    assertThat(audiences()).containsExactly("vault", "iam", "");
    assertThat(operatorApplies("[{audience: vault}]").body())
        .contains("conflict with \\\"planescope\\\"");
  }

  @Test
  void afterARestartARevertKeepsTheSecretValuesThatTheWriteLeftAlone() {
    var path =
        admin.apply(
            "{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: %s, labels: {a: b}}, stringData: {same: one, other: two}}"
                .formatted(namespace));
    var stored = admin.get(path);
    var edited =
        Json.patched(
            stored.json(), Values.yaml("{metadata: {labels: {a: c}}, data: {other: dGhyZWU=}}"));
    Writes.save(
        folder, catalog, new Edit.Update(Kinds.SECRETS, stored, new Resource(edited), Map.of()));

    var revert =
        Revert.of(
            new Journal(folder, "test", Assertions::fail).entries().getFirst().writes().getFirst(),
            catalog.plane());
    Function<String, Edit> edit =
        text ->
            new Edit.Update(
                Kinds.SECRETS, revert.base().orElseThrow(), Values.resource(text), Map.of());

    assertThat(((Outcome.Refused) writes.review(catalog, edit.apply(revert.text()))).problems())
        .extracting(problem -> problem.path().toString())
        .containsExactly("data.other");
    var typed = revert.text().replace(SecretMask.MASK + " (earlier value)", Values.base64("two"));
    assertThat((Object) ServerOwned.substance(Writes.save(folder, catalog, edit.apply(typed))))
        .isEqualTo(ServerOwned.substance(stored));
  }

  @Test
  void twoEditsToOneAtomicListConflictEvenInDifferentEntries() {
    var stored = operatorApplies("[{audience: vault}, {expirationSeconds: 600}]").ok();
    operatorApplies("[{audience: vault}, {expirationSeconds: 900}]").ok();

    var conflict =
        ConflictText.of((Outcome.Conflicted) review(DRIVERS, stored, "vault", "iam"), false)
            .getFirst();

    assertThat(conflict.conflict().path()).hasToString("spec.tokenRequests");
    assertThat(conflict.base()).contains("vault", "600");
    assertThat(conflict.mine()).contains("iam", "600");
    assertThat(conflict.theirs()).contains("vault", "900");
  }

  @Test
  void applyingOverAnotherManagerNamesItAndWaitsForForce() {
    operatorApplies("[{audience: vault}, {expirationSeconds: 600}]").ok();

    try (var actions = new Actions(folder)) {
      var file = Values.write(folder.resolve("driver.yaml"), driverWith("[{audience: iam}]"));
      var batch =
          actions.review(
              new ApplyFileAction(new Kustomize(Map::of)),
              catalog,
              List.of(),
              Map.of(ApplyFileAction.FILE, file.toString()));

      assertThat(batch.items().getFirst().outcome()).isInstanceOf(Outcome.Contested.class);
      assertThat(batch.items().getFirst().problems())
          .singleElement()
          .asString()
          .contains("Line 5", "spec.tokenRequests", "csi-operator");
      actions.send(batch);
      var forced = actions.choose(batch, "Force");
      assertThat(audiences()).containsExactly("vault", "");
      assertThat(actions.send(forced).isComplete()).isTrue();
      assertThat(audiences()).containsExactly("iam");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"[]", "null"})
  void anEmptyTokenRequestsIsTheSameAsNone(String empty) {
    var stored = operatorApplies("[]").ok();
    assertThat(review(DRIVERS, stored, "spec:", "spec:\n  tokenRequests: " + empty))
        .isInstanceOf(Outcome.Unchanged.class);
  }

  @Test
  void anEmptyListIsAChangeElsewhere() {
    var stored = admin.get(admin.create(Kinds.widget(namespace, "one", "{size: 1}")));
    assertThat(review(Kinds.WIDGETS, stored, "size: 1", "size: 1\n  parts: []"))
        .isInstanceOf(Review.class);
  }

  @Test
  void saysWhetherGenerationRisesAndThatStatusIsIgnored() {
    var stored = admin.get(admin.create(Kinds.widget(namespace, "one", "{size: 1}")));

    assertThat(meaning(review(Kinds.WIDGETS, stored, "size: 1", "size: 2\nstatus: {beat: 1}")))
        .contains(
            "Changes under status are ignored. To save them, change nothing but the status.",
            "The generation rises from 1 to 2.");
    assertThat(
            meaning(review(Kinds.WIDGETS, stored, "  name: one", "  name: one\n  labels: {a: b}")))
        .singleElement()
        .asString()
        .startsWith("The generation stays at 1");
  }

  @Test
  void tellsWhatWasTypedFromWhatTheServerAdded() {
    var review =
        (Review)
            writes.review(
                catalog, new Edit.Create(Values.resource(driverWith("[{audience: iam}]")), ""));

    var byServer =
        Explanation.of(review, false).diff().lines().changes().stream()
            .collect(Collectors.toMap(line -> line.text().strip(), LineDiff.Line::byServer));

    assertThat(byServer)
        .containsEntry("- audience: iam", false)
        .containsEntry("kind: CSIDriver", false)
        .containsEntry("attachRequired: true", true)
        .containsEntry("- Persistent", true);
  }

  @Test
  void anItemInsertedAheadInAKeyedListDoesNotMoveTheEdit() {
    var type = new ResourceType(new KindId("apps", "deployments"), "v1", "Deployment", true);
    var path =
        admin.create(
            "{apiVersion: apps/v1, kind: Deployment, metadata: {name: d, namespace: %s}, spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: app, image: 'app:1'}]}}}}"
                .formatted(namespace));
    var stored = admin.get(path);
    admin.patch(
        path,
        "spec: {template: {spec: {containers: [{name: proxy, image: 'proxy:1'}, {name: app, image: 'app:1'}]}}}");

    Writes.send(writes, review(type, stored, "app:1", "app:2"));

    assertThat(Json.items(admin.get(path).json(), "spec", "template", "spec", "containers"))
        .extracting(container -> Json.text(container, "image"))
        .containsExactly("proxy:1", "app:2");
  }

  @Test
  void aChoiceAboutStatusHoldsWhileStatusKeepsChanging() {
    var path = admin.create(Kinds.widget(namespace, "one", "{size: 1}"));
    var stored = admin.patch(path + "/status", "status: {beat: 1}");
    var edited = stored.copy().without("status");
    Json.child(edited, "spec").put("size", 5L);
    admin.patch(path + "/status", "status: {beat: 2}");
    assertThat(
            writes.review(
                catalog,
                new Edit.Update(Kinds.WIDGETS, stored, new Resource(edited.deepCopy()), Map.of())))
        .as("cutting status out conflicts with nothing")
        .isInstanceOf(Review.class);
    edited.putObject("status").put("beat", 9L);
    var conflicted =
        (Outcome.Conflicted)
            writes.review(
                catalog, new Edit.Update(Kinds.WIDGETS, stored, new Resource(edited), Map.of()));

    admin.patch(path + "/status", "status: {beat: 3}");
    var review =
        writes.review(
            catalog,
            conflicted.deciding(Map.of(conflicted.conflicts().getFirst(), Merge.Side.THEIRS)));
    admin.patch(path + "/status", "status: {beat: 4}");

    assertThat(review).isInstanceOf(Review.class);
    assertThat(Writes.send(writes, review)).isInstanceOf(Outcome.Saved.class);
    assertThat(admin.get(path).text("spec", "size")).isEqualTo("5");
    assertThat(admin.get(path).text("status", "beat")).isEqualTo("4");
  }

  @Test
  void removingTheLastLabelMergesWithAddingAnother() {
    var path = admin.create(Kinds.widget(namespace, "one", "{size: 1}"));
    var stored = admin.patch(path, "metadata: {labels: {old: a}}");
    admin.patch(path, "metadata: {labels: {new: b}}");

    var review = review(Kinds.WIDGETS, stored, "  labels:\n    old: a\n", "");

    assertThat(review).isInstanceOf(Review.class);
    Writes.send(writes, review);
    assertThat((Object) admin.get(path).json().at("/metadata/labels"))
        .isEqualTo(Values.yaml("{new: b}"));
  }

  @Test
  void aWriteThatPutsASecretInsideAnObjectIsJournalledWithAMask() {
    var type = new ResourceType(new KindId("", "configmaps"), "v1", "ConfigMap", true);
    var stored =
        admin.get(
            admin.create(
                "{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: %s}, data: {file: none}}"
                    .formatted(namespace)));

    Writes.send(writes, review(type, stored, "none", "'{kind: Secret, data: {a: Yg==}}'"));

    var entry = new Journal(folder, "test", Assertions::fail).entries().getFirst();
    assertThat(Revert.diff(entry.writes().getFirst()).fields())
        .map(Object::toString)
        .containsExactly("data.file none → " + SecretMask.MASK);
  }
}
