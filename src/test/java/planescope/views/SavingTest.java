package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.input.KeyCode;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Folders;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Values;

/** Merging, keeping and reverting, in the real window on a real server. */
class SavingTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  private final String path = admin.apply(Kinds.widget(namespace, "one", "{size: 1, colour: red}"));
  @TempDir Path home;

  private App start(String url, String object) {
    return new App(
        home,
        "--kubeconfig",
        Kubeconfigs.write(home, url, server.token("admin")).toString(),
        "-n",
        namespace,
        object);
  }

  private App edit(String object) {
    return start(server.url(), object)
        .click("YAML")
        .click("Expand or shrink")
        .sees("Checked in full: ");
  }

  private Map<Path, String> keptFiles() {
    return Folders.texts(home, ".*/(drafts|journal)/.*\\.json");
  }

  private String onDisk() {
    return String.join("\n", keptFiles().values());
  }

  @Test
  void mergesIntoTheTextAndUndoingTheMergeRevertsNobodysChange() {
    try (var app = edit("widget/one")) {
      app.overtype("size: 1", "size: 5 # agreed");
      admin.patch(path, "spec: {colour: turquoise}");
      app.seesYaml("colour: turquoise")
          .sees("merged into your text")
          .type("!")
          .seesYaml("size: 5 # agreed!");

      app.press(KeyCode.SHORTCUT, KeyCode.Z)
          .press(KeyCode.SHORTCUT, KeyCode.Z)
          .seesYaml("colour: red")
          .sees("has changed on the server");
      app.click("#review").click("Save to test").sees("Saved Widget");

      assertThat((Object) admin.get(path).json().path("spec"))
          .isEqualTo(Values.yaml("{size: 5, colour: turquoise}"));
    }
  }

  @Test
  void undoingAMergeAfterATypoWasTakenBackRevertsNobodysChange() {
    try (var app = edit("widget/one")) {
      app.overtype("size: 1", "size: 5 # agreed");
      admin.patch(path, "spec: {colour: turquoise}");
      app.seesYaml("colour: turquoise");
      var editor = app.editor();
      // In quick succession these two cancel out, and leave no step to undo.
      App.doOnFx(
          () -> {
            editor.insertText(editor.getCaretPosition(), "x");
            editor.deletePreviousChar();
          });

      app.press(KeyCode.SHORTCUT, KeyCode.Z).seesYaml("colour: red");
      app.click("#review").click("Save to test").sees("Saved Widget");

      assertThat((Object) admin.get(path).json().path("spec"))
          .isEqualTo(Values.yaml("{size: 5, colour: turquoise}"));
    }
  }

  @Test
  void undoingAPasteThatAColleagueAlsoAppliedRevertsNobodysChange() {
    try (var app = edit("widget/one")) {
      var editor = app.editor();
      App.doOnFx(
          () -> editor.replaceText(Kinds.widget(namespace, "one", "{size: 1, colour: tan}")));
      admin.patch(path, "spec: {colour: tan}");
      app.sees("merged into your text");

      App.doOnFx(editor::undo);
      app.seesYaml("colour: red").overtype("size: 1", "size: 5");
      app.click("#review").click("Save to test").sees("Saved Widget");

      assertThat((Object) admin.get(path).json().path("spec"))
          .isEqualTo(Values.yaml("{size: 5, colour: tan}"));
    }
  }

  @Test
  void typesAndSavesWhileStatusChangesFiveTimesASecond() {
    var beats = new AtomicInteger();
    try (var controller = Executors.newSingleThreadScheduledExecutor();
        var app = edit("widget/one")) {
      app.overtype("size: 1", "size: -5");
      var typed = app.yaml();
      int caret = App.onFx(app.editor()::getCaretPosition);
      var beating =
          controller.scheduleAtFixedRate(
              () ->
                  admin.patch(path + "/status", "status: {beat: " + beats.incrementAndGet() + "}"),
              0,
              200,
              TimeUnit.MILLISECONDS);

      app.press(KeyCode.SHORTCUT, KeyCode.S).sees("Not saved.");
      int refusedAt = beats.get();
      eventually(() -> assertThat(beats.get()).isGreaterThan(refusedAt + 5));
      assertThat(app.sees("Not saved.").yaml()).isEqualTo(typed);
      assertThat(App.onFx(app.editor()::getCaretPosition)).isEqualTo(caret);
      assertThat(App.onFx(app.editor()::isUndoAvailable)).isTrue();

      app.overtype("size: -5", "size: 5")
          .click("#review")
          .click("Save to test")
          .sees("Saved Widget");
      beating.cancel(false);
    }
    assertThat(admin.get(path).text("spec", "size")).isEqualTo("5");
  }

  @Test
  void aPrivateDraftSurvivesKill9() throws IOException, InterruptedException {
    var kubeconfig = Kubeconfigs.write(home, server.url(), server.token("admin")).toString();
    var typing =
        TypingUntilKilled.start(
            home,
            "size: 1",
            "size: 5 # agreed",
            "--kubeconfig",
            kubeconfig,
            "-n",
            namespace,
            "widget/one");
    try {
      Awaitility.await()
          .atMost(Duration.ofMinutes(2))
          .until(() -> !typing.isAlive() || onDisk().contains("# agreed"));
    } finally {
      typing.toHandle().destroyForcibly();
    }
    assertThat(typing.waitFor())
        .as(Files.readString(home.resolve("typing.log")))
        .isEqualTo(128 + 9);
    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(keptFiles().keySet().iterator().next())))
        .isEqualTo("rw-------");
    admin.patch(path, "spec: {colour: green}");

    try (var app = start(server.url(), "widget/one")) {
      app.sees("1 unsaved draft").seesYaml("size: 5 # agreed").seesYaml("colour: green");
      app.click("#review").click("Save to test").sees("Saved Widget");
    }
    try (var app = start(server.url(), "widget/one")) {
      assertThat(app.click("YAML").seesYaml("size: 5").texts()).doesNotContain("1 unsaved draft");
    }
  }

  @Test
  void quittingKeepsTheLastKeystrokeAndADraftNeverMovesToAnotherServer() {
    try (var app = edit("widget/one")) {
      app.overtype("red", "[unfinished").press(KeyCode.SHORTCUT, KeyCode.Q);
      eventually(() -> assertThat(App.onFx(app.stage()::isShowing)).isFalse());
    }
    try (var front = Front.before(server);
        var app = start(front.url(), "widgets")) {
      app.sees("no longer points to " + server.url())
          .click("Show…")
          .scrollsTo("colour: [unfinished");
    }
    try (var app = start(server.url(), "widgets")) {
      app.goTo("draft", "Open draft").seesYaml("colour: [unfinished");
    }
  }

  @Test
  void revertOpensTheEarlierStateAsADraftEvenAfterARestart() {
    try (var app = edit("widget/one")) {
      app.overtype("size: 1", "size: 5")
          .click("#review")
          .click("Save to test")
          .sees("Saved Widget");
    }
    admin.patch(path, "spec: {colour: green}");
    try (var app = start(server.url(), "widgets")) {
      app.seesRows("one")
          .press(KeyCode.SHORTCUT, KeyCode.J)
          .sees("Save Widget", "+   size: 5")
          .click("Revert as a draft")
          .seesYaml("size: 1")
          .seesYaml("colour: green");
      assertThat(admin.get(path).text("spec", "size")).isEqualTo("5");

      app.click("#review").click("Save to test").sees("Saved Widget");
      assertThat((Object) admin.get(path).json().path("spec"))
          .isEqualTo(Values.yaml("{size: 1, colour: green}"));

      app.click("#tabs", "Overview")
          .click("Delete…")
          .click("Delete from test")
          .sees("No such object");
      app.press(KeyCode.SHORTCUT, KeyCode.J)
          .sees("Delete Widget", "BEFORE")
          .press(KeyCode.DOWN)
          .sees("+   size: 1")
          .press(KeyCode.UP)
          .noLongerSees("AFTER")
          .click("Revert as a draft")
          .click("#review")
          .click("Create in test")
          .sees("Created Widget");
      assertThat(admin.get(path).text("spec", "colour")).isEqualTo("green");
    }
  }

  @Test
  void aSecretsContentReachesNeitherADraftFileNorTheJournal() {
    admin.apply(
        "{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: %s}, data: {key: aHVudGVyMg==}}"
            .formatted(namespace));
    try (var app = edit("secret/s")) {
      app.click("Reveal values").overtype("aHVudGVyMg==", "c3dvcmRmaXNo").sees("in memory only");
      assertThat(keptFiles()).isEmpty();
      app.press(KeyCode.SHORTCUT, KeyCode.Q)
          .sees("Quit with 1 unsaved draft?")
          .press(KeyCode.ESCAPE);

      app.click("#review")
          .click("Save to test")
          .sees("Saved Secret")
          .press(KeyCode.SHORTCUT, KeyCode.J)
          .sees("data.key", "(changed)")
          .click("Revert as a draft")
          .click("#review")
          .click("Save to test")
          .noLongerSees("Unsaved changes");
      assertThat(admin.get("/api/v1/namespaces/" + namespace + "/secrets/s").text("data", "key"))
          .isEqualTo("aHVudGVyMg==");
    }
    assertThat(onDisk()).contains("\"update\"").doesNotContain("aHVudGVyMg", "c3dvcmRmaXNo");
  }

  @Test
  void aPastedSecretStaysOffTheDiskWhileItsKindIsRetyped() {
    try (var app = edit("widget/one")) {
      var editor = app.editor();
      App.doOnFx(
          () -> editor.replaceText("apiVersion: v1\ndata:\n  key: aHVudGVyMg==\nkind: Secret\n"));
      app.sees("in memory only").overtype("kind: Secret", "kind: Sec");

      app.press(KeyCode.ESCAPE)
          .press(KeyCode.SHORTCUT, KeyCode.Q)
          .sees("Quit with 1 unsaved draft?");
    }
    assertThat(onDisk()).doesNotContain("aHVudGVyMg");
  }

  @Test
  void showsOwnersAndAppliesAFileByForceOnlyWhenAsked() {
    admin.patch(path + "?fieldManager=argocd-controller", "spec: {colour: blue}");
    var file =
        Values.write(
            home.resolve("widgets.yaml"),
            Kinds.widget(namespace, "one", "{colour: gold}")
                + "\n---\n"
                + Kinds.widget(namespace, "two", "{size: 2}"));
    try (var app = edit("widget/one")) {
      app.sees("argocd-cont")
          .click("Managers")
          .sees("FIELD MANAGERS", "argocd-controller", "Update, 20", "spec.colour");

      app.press(KeyCode.SHORTCUT, KeyCode.O)
          .paste(file.toString())
          .press(KeyCode.ENTER)
          .sees("argocd-controller", "two: will be created")
          .click("Apply 1 to test")
          .sees("1 object was applied. 1 object has a problem.");
      assertThat(admin.get(path).text("spec", "colour")).isEqualTo("blue");

      app.click("Force: take these fields over…")
          .sees("taking fields over", "a GitOps or deployment tool")
          .click("Apply 1 to test")
          .sees("Applied Widget " + namespace + "/one.");
      assertThat(admin.get(path).text("spec", "colour")).isEqualTo("gold");
    }
  }

  @Test
  void aServersWarningLandsOnItsLine() {
    admin.apply(
        "{apiVersion: v1, kind: Service, metadata: {name: s, namespace: %s}, spec: {type: ExternalName, externalName: a.example}}"
            .formatted(namespace));
    try (var app = edit("service/s")) {
      app.overtype("  type: ExternalName", "  type: ExternalName\nexternalIPs: [192.0.2.001]")
          .press(KeyCode.ESCAPE)
          .press(KeyCode.SHORTCUT, KeyCode.S)
          .sees("WHAT WILL BE STORED", "non-standard IP")
          .click("Keep editing");
      app.sees("non-standard IP").press(KeyCode.F8);

      assertThat(app.yaml().substring(App.onFx(app.editor()::getCaretPosition)))
          .startsWith("192.0.2.001");
    }
  }

  @Test
  void theCaretStaysWhereItWasWhenALongMergeLandsJustAboveIt() {
    try (var app = edit("widget/one")) {
      app.overtype("size: 1", "size: 5");
      admin.patch(
          path,
          "metadata: {finalizers: [demo.test/a-name-that-is-longer-than-the-way-to-the-caret]}");
      app.seesYaml("a-name-that-is-longer")
          .sees("merged into your text")
          .type("2")
          .seesYaml("size: 52\n");
      var editor = app.editor();
      eventually(() -> assertThat(App.onFx(() -> editor.lookupAll(".line-change").size())).isOne());
    }
  }
}
