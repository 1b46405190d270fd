package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.secret.SecretMask;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Values;

/** The real window, editing objects on a real server. */
class EditingTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  @TempDir Path home;

  private App start(String... args) {
    var kubeconfig = Kubeconfigs.write(home, server.url(), server.token("admin"));
    return new App(
        home,
        Stream.concat(Stream.of("--kubeconfig", kubeconfig.toString()), Arrays.stream(args))
            .toArray(String[]::new));
  }

  private App edit(String object) {
    return start("-n", namespace, object).click("YAML");
  }

  private String widget(String name) {
    return admin.apply(Kinds.widget(namespace, name, "{size: 1, colour: red}"));
  }

  @Test
  void seesAnImportCreatedBehindItsBackAndPausesAControlPlane() {
    var controlPlane =
        admin.apply(
            "{apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {name: %s, namespace: %s}, spec: {crossplane: {version: 2.1.3}}}"
                .formatted("ctp-" + namespace, namespace));
    try (var app = start()) {
      app.click("#contexts", "test").click("Service imports").sees("· live");
      assertThat(app.rows()).doesNotContain("behind-its-back");
      admin.apply(
          "{apiVersion: multicluster.x-k8s.io/v1beta1, kind: ServiceImport, metadata: {name: behind-its-back, namespace: %s}, spec: {type: Headless, ports: [{port: 5432, protocol: TCP}]}}"
              .formatted(namespace));
      app.sees("behind-its-back", "5432/TCP");

      app.click("Control planes")
          .click("#board-filter")
          .type("ctp-" + namespace)
          .click("#board", "ctp-" + namespace)
          .click("YAML");
      app.overtype("state: Running", "state: Paused")
          .click("#review")
          .sees("+     state: Paused", server.url());
      assertThat(admin.get(controlPlane).text("spec", "crossplane", "state")).isEqualTo("Running");
      app.click("Save to test").sees("Saved ControlPlane").noLongerSees("Unsaved changes");
      assertThat(admin.get(controlPlane).text("spec", "crossplane", "state")).isEqualTo("Paused");
    }
  }

  @Test
  void textCaretAndUndoSurviveRefreshesARefusalAndAConflict() {
    var path = widget("one");
    try (var app = edit("widget/one")) {
      admin.patch(path + "/status", "status: {beat: 1}");
      app.seesYaml("beat: 1").overtype("size: 1", "size: -5 # agreed");
      var typed = app.yaml();
      int caret = App.onFx(app.editor()::getCaretPosition);

      admin.patch(path + "/status", "status: {beat: 2}");
      app.press(KeyCode.SHORTCUT, KeyCode.S).sees("Not saved.", "-5 must be at least 0.");
      assertThat(app.yaml()).isEqualTo(typed);
      assertThat(App.onFx(app.editor()::getCaretPosition)).isEqualTo(caret);
      assertThat(App.onFx(app.editor()::isUndoAvailable)).isTrue();

      admin.patch(path, "spec: {size: 9, colour: green}");
      app.sees("fields that you changed too");
      app.overtype("size: -5", "size: 5")
          .click("#review")
          .sees(
              "Someone else changed the same fields",
              "spec.size",
              "Before your edit",
              "Their value was set by ")
          .click("Keep editing")
          .seesYaml("size: 5 # agreed");
      app.click("#review")
          .click("Keep mine")
          .press(KeyCode.ENTER)
          .click("Save to test")
          .sees("Saved Widget")
          .seesYaml("colour: green");
      assertThat((Object) admin.get(path).json().path("spec"))
          .isEqualTo(Values.yaml("{size: 5, colour: green}"));
    }
  }

  @Test
  void aDraftOutlivesItsRowItsTabAndItsObject() {
    var path = widget("one");
    widget("two");
    try (var app = edit("widget/one")) {
      app.overtype("colour: red", "colour: mine")
          .click("#rows", "two")
          .seesYaml("name: two")
          .click("#rows", "one")
          .seesYaml("colour: mine");
      admin.delete(path);
      app.sees("was deleted on the server")
          .press(KeyCode.SHORTCUT, KeyCode.T)
          .press(KeyCode.CONTROL, KeyCode.TAB)
          .press(KeyCode.SHORTCUT, KeyCode.W)
          .sees("1 unsaved draft");

      app.goTo("draft", "Open draft")
          .seesYaml("colour: mine")
          .click("Create it again…")
          .click("Create in test")
          .sees("Created Widget")
          .noLongerSees("unsaved draft");
      assertThat(admin.get(path).text("spec", "colour")).isEqualTo("mine");
    }
  }

  @Test
  void textThatIsBehindTheServerSaysSoAndCanBeSavedOverAReplacement() {
    var path = widget("one");
    try (var app = edit("widget/one")) {
      app.overtype("red", "x").press(KeyCode.SHORTCUT, KeyCode.Z).noLongerSees("Unsaved changes");
      admin.patch(path + "/status", "status: {beat: 1}");
      app.click("Load theirs").seesYaml("beat: 1").overtype("red", "mine");
      admin.delete(path);
      widget("one");
      app.click("Review against the new object…").click("Save to test").sees("Saved Widget");
      assertThat(admin.get(path).text("spec", "colour")).isEqualTo("mine");
    }
  }

  @Test
  void createsAndDeletesAfterNamingThePlane() {
    try (var app = start("-n", namespace, "wd")) {
      app.sees("Nothing here yet")
          .click("New")
          .overtype("name: \"\"", "name: fresh")
          .click("#review")
          .sees("Create Widget " + namespace + "/fresh")
          .click("Create in test")
          .seesRows("fresh");
      app.click("Delete…")
          .sees("Delete Widget " + namespace + "/fresh?", server.url())
          .press(KeyCode.ENTER)
          .noLongerSees("can't be undone")
          .seesRows("fresh");
      app.click("Delete…").click("Delete from test").seesRows().sees("No such object");
      assertThat(
              admin
                  .send("GET", "/apis/demo.test/v1/namespaces/" + namespace + "/widgets/fresh", "")
                  .status())
          .isEqualTo(404);
    }
  }

  @Test
  void secretValuesShowOnlyWhenAskedForAndRevealingKeepsTheDraft() {
    var path =
        admin.apply(
            "{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: %s, labels: {a: b}, annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter2}}, data: {key: aHVudGVyMg==}}"
                .formatted(namespace));
    try (var app = start("-n", namespace, "secret/s")) {
      assertThat(app.sees("data.key", SecretMask.MASK).texts())
          .noneMatch(text -> text.contains("hunter2"));
      assertThat(app.click("YAML").overtype("a: b", "a: c # why").yaml())
          .doesNotContain("hunter2", "aHVudGVyMg");
      app.click("Reveal values")
          .seesYaml("key: aHVudGVyMg==")
          .seesYaml("a: c # why")
          .click("Hide values")
          .seesYaml("key: " + SecretMask.MASK);
      App.doOnFx(app.editor()::requestFocus);
      assertThat(app.press(KeyCode.SHORTCUT, KeyCode.Z).yaml()).doesNotContain("aHVudGVyMg");
      app.click("#review").click("Save to test").sees("Saved Secret");
      assertThat(admin.get(path).text("data", "key")).isEqualTo("aHVudGVyMg==");
      assertThat(admin.get(path).labels()).containsEntry("a", "c");
    }
  }

  @Test
  void opensTheStorageVersionWhenThePreferredOneIsEmpty() {
    var crd = Kinds.crd("lossy.test", "Thing", "v1alpha1", "v1alpha2");
    admin.define(
        crd.replace(
            "storage: false, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true",
            "storage: false, schema: {openAPIV3Schema: {type: object"));
    var path =
        admin.apply(
            "{apiVersion: lossy.test/v1alpha1, kind: Thing, metadata: {name: one, namespace: %s}, spec: {keep: me, size: 1}}"
                .formatted(namespace));
    try (var app = edit("thing/one")) {
      app.seesYaml("apiVersion: lossy.test/v1alpha1")
          .overtype("size: 1", "size: 2")
          .click("#review")
          .click("Save to test")
          .sees("Saved Thing");
      assertThat((Object) admin.get(path).json().path("spec"))
          .isEqualTo(Values.yaml("{keep: me, size: 2}"));
      app.click("#version")
          .sees("v1alpha1 (storage)")
          .click("v1alpha2 (preferred)")
          .seesYaml("apiVersion: lossy.test/v1alpha2");
    }
  }

  @Test
  void readOnlyModeStillChecksAndComparesWhatIsTyped() {
    widget("one");
    var user = server.newUser();
    admin.grant(user, "", "*", "*", "get, list, watch, create, update, delete");
    var kubeconfig = Kubeconfigs.write(home, server.url(), server.token(user)).toString();
    try (var app =
        new App(home, "--kubeconfig", kubeconfig, "--read-only", "-n", namespace, "wd/one")) {
      app.sees("Planescope was started in read-only mode")
          .click("YAML")
          .overtype("size: 1", "size: -2")
          .sees("must be at least 0");
      assertThat(app.disabled())
          .containsEntry("New", "Planescope was started in read-only mode.")
          .containsKeys("Review changes…", "Delete…");
      app.press(KeyCode.SHORTCUT, KeyCode.N)
          .press(KeyCode.SHORTCUT, KeyCode.S)
          .sees("Your changes", "size: -2");
      assertThat(server.auditedVerbs(user)).isNotEmpty().isSubsetOf("get", "list", "watch");
    }
  }
}
