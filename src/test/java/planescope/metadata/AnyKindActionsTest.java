package planescope.metadata;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.action.Permission;
import planescope.action.Question;
import planescope.action.Rights;
import planescope.apply.ApplyFileAction;
import planescope.apply.Kustomize;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.store.JournalEntry;
import planescope.model.FieldManagers;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.PlaneObject;
import planescope.testing.Actions;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Kinds;
import planescope.testing.ManualTasks;
import planescope.testing.Operator;
import planescope.testing.Values;

class AnyKindActionsTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  @TempDir Path folder;
  @AutoClose private Operator operator;

  @BeforeEach
  void connect() {
    operator = new Operator(folder, server, "admin");
  }

  private String apply(String kind, String name, String body) {
    return admin.apply(
        "{apiVersion: v1, kind: %s, metadata: {name: %s, namespace: %s}, %s}"
            .formatted(kind, name, namespace, body));
  }

  private static Edit edited(PlaneObject subject, String patch) {
    return new Edit.Update(
        subject.type(),
        subject.object(),
        new Resource(Json.patched(subject.object().json(), Values.yaml(patch))),
        Map.of());
  }

  private long countLabelled(String inNamespace) {
    return Json.items(
            admin
                .get("/api/v1/namespaces/" + inNamespace + "/configmaps?labelSelector=tier%3Dweb")
                .json(),
            "items")
        .size();
  }

  @Test
  void aBatchOf200WithSomeRefusalsIsOneJournalEntryThatRevertsAsAWhole() {
    var closed = admin.newNamespace();
    var paths = new ArrayList<String>();
    for (int i = 0; i < 200; i++) {
      paths.add(
          admin.create(
              "{apiVersion: v1, kind: ConfigMap, metadata: {name: c%d, namespace: %s, labels: {%s}}}"
                  .formatted(i, i % 20 == 0 ? closed : namespace, i == 1 ? "tier: db" : "")));
    }
    var user = server.newUser();
    admin.grant(user, "", "", "configmaps", "get, list");
    admin.grant(user, namespace, "", "configmaps", "patch");
    try (var limited = new Operator(folder.resolve("limited"), server, user)) {
      var results =
          limited.actions.send(
              limited.review(
                  "Label",
                  Map.of(MetadataAction.KEY, "tier", MetadataAction.VALUE, "web"),
                  paths.toArray(String[]::new)));

      assertThat(Actions.failures(results))
          .hasSize(10)
          .allMatch(failure -> failure.contains("cannot patch"));
      assertThat(List.of(countLabelled(namespace), countLabelled(closed)))
          .containsExactly(190L, 0L);
      assertThat(limited.actions.journal().entries())
          .map(JournalEntry::title)
          .containsExactly("Label 190 ConfigMaps in test");

      admin.patch(paths.get(2), "metadata: {labels: {added: meanwhile}}");
      limited.send(limited.reviewRevertOfLast());
    }

    assertThat(countLabelled(namespace)).isZero();
    assertThat(admin.get(paths.get(1)).labels()).isEqualTo(Map.of("tier", "db"));
    assertThat(admin.get(paths.get(2)).labels()).isEqualTo(Map.of("added", "meanwhile"));
  }

  @Test
  void anAnnotationIsSetAndRemovedAndABadLabelIsNamed() {
    var path = apply("ConfigMap", "one", "data: {a: b}");

    operator.take(
        "Annotate",
        Map.of(MetadataAction.KEY, "demo.test/Note", MetadataAction.VALUE, "any text: at all"),
        path);
    assertThat(admin.get(path).annotation("demo.test/Note")).isEqualTo("any text: at all");
    var removal = Map.of(MetadataAction.KEY, "demo.test/Note", MetadataAction.REMOVE, "true");
    operator.take("Annotate", removal, path);

    assertThat(admin.get(path).annotations())
        .doesNotContainKey("demo.test/Note")
        .containsKey("demo.test/seen");
    assertThat(operator.review("Annotate", removal, path).isComplete()).isTrue();
    assertThatThrownBy(
            () ->
                operator.review(
                    "Label",
                    Map.of(MetadataAction.KEY, "a", MetadataAction.VALUE, "two words"),
                    path))
        .hasMessageStartingWith("The value must consist of");
  }

  @Test
  void aDuplicateGetsAddressesOfItsOwnAndKeepsSecretValues() {
    var service =
        apply(
            "Service", "web", "spec: {type: NodePort, selector: {app: web}, ports: [{port: 80}]}");
    var headless = apply("Service", "db", "spec: {clusterIP: None, ports: [{port: 80}]}");
    var secret = apply("Secret", "login", "stringData: {password: hunter2}");
    var other = admin.newNamespace();

    operator.take("Duplicate", Map.of(), service, headless);
    operator.take(
        "Duplicate", Map.of(DuplicateAction.NAME, "*", DuplicateAction.NAMESPACE, other), secret);

    assertThat(admin.get(service + "-copy").text("spec", "clusterIP"))
        .isNotEmpty()
        .isNotEqualTo(admin.get(service).text("spec", "clusterIP"));
    assertThat(admin.get(headless + "-copy").text("spec", "clusterIP")).isEqualTo("None");
    var copy = admin.get(secret.replace(namespace, other));
    assertThat(copy.text("data", "password")).isEqualTo(Values.base64("hunter2"));
    assertThat(copy.annotations()).containsOnlyKeys("demo.test/seen");
  }

  @Test
  void deletingACrdCountsItsObjectsAndAsksForItsName() {
    admin.define(Kinds.crd("gizmo.test", "Gadget", "v1"));
    admin.create(
        "{apiVersion: gizmo.test/v1, kind: Gadget, metadata: {name: a, namespace: %s}}"
            .formatted(namespace));

    var batch =
        operator.review(
            "Delete",
            Map.of(),
            "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/gadgets.gizmo.test");

    assertThat(batch.nameToType()).isEqualTo("gadgets.gizmo.test");
    assertThat(batch.notes()).contains("This also deletes 1 Gadget.");
  }

  @Test
  void anEditOfTheStatusAloneGoesThroughItsSubresourceAndKeepsWhatAControllerWroteSince() {
    var path =
        apply(
            "PersistentVolumeClaim",
            "data",
            "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}");
    var edit = edited(operator.object(path), "status: {phase: Lost}");
    admin.setStatus(path, "{capacity: {storage: 2Gi}}");

    operator.send(operator.review(edit));

    assertThat(admin.get(path).json().path("status"))
        .isEqualTo(Values.yaml("{phase: Lost, capacity: {storage: 2Gi}}"));
    operator.send(operator.reviewRevertOfLast());
    assertThat(admin.get(path).text("status", "phase")).isEqualTo("Pending");
  }

  @Test
  void aUserWhoMayOnlyPatchSavesWithTheResourceVersionAsAPrecondition() {
    var path = apply("ConfigMap", "one", "data: {a: '1', b: '2'}");
    var user = server.newUser();
    admin.grant(user, namespace, "", "configmaps", "patch, get");
    try (var patcher = new Operator(folder.resolve("patcher"), server, user)) {
      var batch = patcher.review(edited(patcher.object(path), "data: {a: mine, b: null}"));
      admin.patch(path, "data: {c: theirs}");

      var again = patcher.actions.send(batch);
      assertThat(((Review) again.items().getFirst().outcome()).repeat()).isPresent();
      assertThat(admin.get(path).text("data", "a")).isEqualTo("1");
      patcher.send(again);
    }
    assertThat(admin.get(path).json().path("data")).isEqualTo(Values.yaml("{a: mine, c: theirs}"));
    assertThat(FieldManagers.of(admin.get(path)).managers())
        .map(FieldManagers.Manager::name)
        .contains("planescope", "inventory-bot");
  }

  @Test
  void aFileAppliesOverKubectlApplyButNotOverAnotherManager() {
    var byKubectl = apply("ConfigMap", "one", "data: {a: old}");
    var byBot = apply("ConfigMap", "two", "data: {a: old, b: old}");
    admin.patch(byBot + "?fieldManager=bot", "data: {b: bot}");
    var file =
        Values.write(
            folder.resolve("new.yaml"),
            """
            {apiVersion: v1, kind: ConfigMap, metadata: {name: one}, data: {a: new}}
            ---
            {apiVersion: v1, kind: ConfigMap, metadata: {name: two}, data: {a: new, b: new}}
            """);

    var results =
        operator.actions.send(
            operator.actions.review(
                new ApplyFileAction(new Kustomize(Map::of)),
                operator.catalog,
                List.of(),
                Map.of(ApplyFileAction.FILE, file.toString(), Question.NAMESPACE, namespace)));

    assertThat(admin.get(byKubectl).text("data", "a")).isEqualTo("new");
    assertThat(results.items().getLast().outcome()).isInstanceOf(Outcome.Contested.class);
    assertThat(admin.get(byBot).text("data", "b")).isEqualTo("bot");
  }

  @Test
  void rightsAreAskedOnceForANamespaceAndUnknownOnesAreAllowed() {
    var paths = List.of(apply("ConfigMap", "one", ""), apply("ConfigMap", "two", ""));
    var user = server.newUser();
    admin.grant(user, namespace, "", "configmaps", "patch, get");
    admin.grant(user, namespace, "apps", "*/scale", "patch");
    var tasks = new ManualTasks();
    var rights = new Rights(tasks);
    try (var limited = new Operator(folder.resolve("limited"), server, user)) {
      var refs = paths.stream().map(path -> limited.object(path).ref()).toList();
      var toDelete = List.of(Permission.to("delete", KindId.CONFIG_MAPS));
      assertThat(refs).allMatch(ref -> rights.whyNot(ref, toDelete).isEmpty());

      tasks.settle();

      assertThat(rights.whyNot(refs.getLast(), toDelete))
          .contains("You may not delete configmaps in " + namespace + ".");
      assertThat(rights.whyNot(refs.getFirst(), Permission.toSave(KindId.CONFIG_MAPS))).isEmpty();
      assertThat(
              rights.whyNot(
                  refs.getFirst(), List.of(new Permission("patch", KindId.DEPLOYMENTS, "scale"))))
          .isEmpty();
      assertThat(
              rights.whyNot(refs.getFirst(), List.of(Permission.to("patch", KindId.DEPLOYMENTS))))
          .isPresent();
      assertThat(limited.planes.source().requests().entries())
          .filteredOn(request -> !request.isRead())
          .hasSize(1);
    }
  }
}
