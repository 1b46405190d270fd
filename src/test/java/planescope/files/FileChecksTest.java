package planescope.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.apply.ApplyFileAction;
import planescope.apply.ManifestSet;
import planescope.drift.Drift;
import planescope.drift.LiveValues;
import planescope.edit.assist.Suggestion;
import planescope.metadata.CleanManifest;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.secret.SecretMask;
import planescope.testing.Actions;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Kinds;
import planescope.testing.Operator;
import planescope.testing.Servers;
import planescope.testing.Values;
import planescope.versions.Corrections;
import tools.jackson.databind.JsonNode;

/**
 * Files against a real server: their problems, their references, and their way to and from live
 * objects.
 */
class FileChecksTest {
  private static final String WEB =
      """
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web # the shop

      spec:
        replicas: 2
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web, tier: front}
          spec:
            containers:
              - name: app
                image: "app:1"   # pinned
                env:
                  - name: A
                    value: a
                  - name: PASSWORD
                    valueFrom:
                      secretKeyRef:
                        name: db
                        key: password
      """;
  private static final String SERVICE =
      "apiVersion: v1\nkind: Service\nmetadata:\n  name: web\nspec:\n  type: NodePort\n  ports:\n    - port: 80\n";

  private final ApiServer server = Servers.forValidation();
  private final Admin admin = server.admin();
  private final String namespace = Admin.unique("files");
  @TempDir Path home;
  @TempDir Path folder;
  @AutoClose private Operator operator;
  private FileChecks checks;

  @BeforeEach
  void start() {
    admin.create("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}".formatted(namespace));
    applied(
        "{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {password: hunter2, user: shop}}");
    operator = new Operator(home, server, "admin");
    checks = new FileChecks(Optional.of(operator.catalog), namespace);
  }

  private void applied(String text) {
    admin.kubectl(text, "apply", "-n", namespace, "--filename=-");
  }

  private FileChecks.Result check(String text) {
    checks.lookUp(checks.check(text, FileRole.MANIFEST));
    return checks.check(text, FileRole.MANIFEST);
  }

  private List<String> problems(String text) {
    return check(text).analysis().markers().stream()
        .map(
            marker ->
                marker.position().line()
                    + " "
                    + marker.problem().severity()
                    + " "
                    + marker.problem().message())
        .toList();
  }

  private List<String> completions(String marked) {
    return checks.assistant().complete(marked.replace("^", ""), marked.indexOf('^'), true).stream()
        .map(Suggestion::label)
        .toList();
  }

  @Test
  void anObjectThatThePlaneHoldsIsCheckedAsAnUpdateWithItsLocks() {
    var claim =
        "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data}\nspec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}\n";
    var job =
        "apiVersion: batch/v1\nkind: Job\nmetadata: {name: once}\nspec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: a}]}}}\n";
    var text = String.join("---\n", SERVICE, WEB, claim, job);
    applied(text);
    admin.patch(
        "/api/v1/namespaces/" + namespace + "/persistentvolumeclaims/data",
        "{spec: {volumeName: bound}}");

    assertThat(problems(text)).as("what the server has filled in is no change").isEmpty();
    assertThat(check(text).summary()).isEqualTo("Checked in full: 4 objects, as updates");
    assertThat(check(text).analysis().locks()).containsKey(17).doesNotContainKeys(12, 15);
    var reselected =
        text.replace("matchLabels: {app: web}", "matchLabels: {app: web, tier: front}");
    assertThat(problems(reselected))
        .singleElement()
        .asString()
        .startsWith("18 ERROR")
        .containsIgnoringCase("immutable");
    assertThat(problems(reselected.replace("name: web # the shop", "name: other"))).isEmpty();
    assertThat(problems(text.replace("image: a}", "image: b}")))
        .singleElement()
        .asString()
        .contains("ERROR");
    assertThat(problems(text.replace("          image: \"app:1\"   # pinned\n", "")))
        .singleElement()
        .asString()
        .contains("ERROR", "image");
  }

  @Test
  void referencesAreCompletedCheckedAndFollowed() {
    assertThat(completions(SERVICE + "---\n" + WEB.replace("name: db", "name: ^")))
        .containsExactly("db");
    assertThat(completions(WEB.replace("key: password", "key: ^")))
        .containsExactly("password", "user");
    assertThat(
            completions(WEB.replace("  name: web # the shop", "  namespace: " + namespace + "^")))
        .contains(namespace);
    assertThat(
            completions(
                WEB.replace(
                    "      containers:", "      priorityClassName: system-n^\n      containers:")))
        .containsExactly("system-node-critical");
    var binding =
        "apiVersion: rbac.authorization.k8s.io/v1\nkind: RoleBinding\nmetadata: {name: b}\nsubjects: [{kind: User, name: someone}]\nroleRef:\n  apiGroup: rbac.authorization.k8s.io\n  kind: ClusterRole\n  name: ";
    assertThat(completions(binding + "cluster-ad^")).contains("cluster-admin");

    assertThat(problems(binding + "cluster-admin")).isEmpty();
    assertThat(problems(binding + "nobody"))
        .containsExactly("8 WARNING ClusterRole nobody does not exist in test.");
    assertThat(problems(WEB.replace("key: password", "key: pasword")))
        .containsExactly("24 WARNING Secret db has no key \"pasword\".");
    var other = WEB.replace("name: db", "name: cache");
    assertThat(problems(other))
        .containsExactly("23 WARNING Secret " + namespace + "/cache does not exist in test.");
    assertThat(problems(other + "                  optional: true\n")).isEmpty();
    assertThat(
            problems(
                other
                    + "---\n{apiVersion: v1, kind: Secret, metadata: {name: cache}, stringData: {password: x}}"))
        .isEmpty();
    assertThat(
            checks
                .assistant()
                .referenceAt(WEB, WEB.indexOf("db"))
                .flatMap(checks.assistant().names()::placeOf))
        .contains(Place.of(PlanePath.of("test"), KindId.SECRETS, new ObjectName(namespace, "db")));
  }

  @Test
  void whatMayNotBeReadIsNotCalledMissing(@TempDir Path own) {
    try (var stranger = new Operator(own, server, server.newUser())) {
      checks = new FileChecks(Optional.of(stranger.catalog), namespace);

      assertThat(problems(WEB))
          .singleElement()
          .asString()
          .contains("INFO This is checked as a new object");
    }
  }

  @Test
  void aFolderIsCountedWithItsOwnDefinitionsAndNoPlane() {
    Values.write(
        folder.resolve("a-kite.yaml"),
        "apiVersion: toys.test/v1\nkind: Kite\nmetadata: {name: k}\nspec: 1\nspec: 2\n---\napiVersion: other.test/v1\nkind: Unknown\nmetadata: {name: u}");
    Values.write(folder.resolve("values.yaml"), "replicas: 3");
    var web = Values.write(folder.resolve("web.yaml"), WEB.replace("replicas: 2", "replicas: two"));
    var scan = new FolderScan(folder, new FileChecks(Optional.empty(), ""));
    var news = new ArrayList<List<FolderScan.Entry>>();

    scan.run(news::add);
    assertThat(news.getLast())
        .map(entry -> entry.role() + " " + entry.problems().orElseThrow().errors())
        .containsExactly("MANIFEST 1", "OTHER 0", "MANIFEST 1");
    news.clear();
    scan.run(news::add);
    assertThat(news).isEmpty();
    Values.write(web, WEB);
    Values.write(folder.resolve("z.yaml"), Kinds.crd("other.test", "Unknown", "v2"));
    scan.run(news::add);
    assertThat(news.getLast())
        .map(entry -> entry.problems().orElseThrow().errors())
        .containsExactly(2, 0, 0, 0);
  }

  @Test
  void aLiveValueIsTakenIntoItsOwnLineAlone() {
    var text = "# Both\n" + SERVICE + "---\n" + WEB;
    applied(text);
    admin.kubectl("", "set", "image", "-n", namespace, "deployment/web", "app=app:2");
    admin.kubectl("", "set", "env", "-n", namespace, "deployment/web", "A-");
    var files = new ManifestSet();
    files.add("web.yaml", text);
    var change = Drift.of(operator.catalog, files, namespace).changes().getFirst();

    assertThat(LiveValues.takenInto(text, change, change.fields().subList(0, 1)))
        .isEqualTo(text.replace("app:1", "app:2"));
    assertThat(LiveValues.takenInto(text, change, change.fields()))
        .isEqualTo(
            text.replace("app:1", "app:2")
                .replace("            - name: A\n              value: a\n", ""));
    assertThatThrownBy(
            () ->
                LiveValues.takenInto(
                    text.replace("replicas: 2", "replicas: 3"), change, change.fields()))
        .hasMessageContaining("has changed since");
  }

  @Test
  void aCleanManifestHasWhatItsAuthorWroteAndNoSecretValue() {
    applied(
        WEB
            + "---\n"
            + SERVICE
            + "    - {name: b, port: 81, nodePort: 31981}\n"
                .replace("    - {", "      name: a\n    - {"));
    Function<String, String> manifest =
        path -> CleanManifest.textOf(operator.object(path.formatted(namespace)), new Corrections());
    Function<String, JsonNode> asWritten =
        text ->
            Json.patched(
                Values.yaml(text), Values.yaml("metadata: {namespace: %s}".formatted(namespace)));

    assertThat(Values.yaml(manifest.apply("/apis/apps/v1/namespaces/%s/deployments/web")))
        .isEqualTo(asWritten.apply(WEB));
    assertThat(manifest.apply("/api/v1/namespaces/%s/services/web"))
        .containsOnlyOnce("nodePort")
        .contains("31981")
        .doesNotContain("clusterIP", "status", "uid");
    assertThat(manifest.apply("/api/v1/namespaces/%s/secrets/db"))
        .contains("password: " + SecretMask.MASK)
        .doesNotContain("hunter2", "aHVudGVy");
  }

  @Test
  void aFolderIsAppliedWithItsNamespaceAndDefinitionFirst() {
    var fresh = Admin.unique("made");
    var group = fresh + ".test";
    Values.write(
        folder.resolve("a.yaml"),
        "{apiVersion: %s/v1, kind: Kite, metadata: {name: k, namespace: %s}}"
            .formatted(group, fresh));
    Values.write(folder.resolve("b.yaml"), Kinds.crd(group, "Kite", "v1"));
    Values.write(
        folder.resolve("c.yaml"),
        "{apiVersion: v1, kind: Namespace, metadata: {name: %s}}".formatted(fresh));
    Values.write(folder.resolve("values.yaml"), "replicas: 3");
    var batch =
        operator.actions.review(
            operator.action("Apply"),
            operator.catalog,
            List.of(),
            Map.of(ApplyFileAction.FILE, folder.toString()));

    assertThat(batch.items())
        .map(item -> item.title().replaceFirst(" .*", ""))
        .containsExactly("Namespace", "CustomResourceDefinition", "Kite");
    assertThat(Actions.failures(batch)).isEmpty();
    operator.send(batch);
    assertThat(admin.get("/apis/" + group + "/v1/namespaces/" + fresh + "/kites/k").name())
        .isEqualTo("k");
  }

  @Test
  void aFileIsMigratedWithItsComments() {
    var scaler =
        "apiVersion: autoscaling/v1\nkind: HorizontalPodAutoscaler\nmetadata: {name: web}\nspec:\n  maxReplicas: 3 # enough\n  scaleTargetRef: {kind: Deployment, name: web}\n  targetCPUUtilizationPercentage: 50\n";
    var migration = new FileMigration(checks, SERVICE + "---\n" + scaler, SERVICE.length() + 10);

    assertThat(migration.targets()).containsExactly("v2");
    assertThat(migration.to("v2").text())
        .startsWith(SERVICE + "---\napiVersion: autoscaling/v2\n")
        .contains("3 # enough", "averageUtilization: 50");
  }
}
