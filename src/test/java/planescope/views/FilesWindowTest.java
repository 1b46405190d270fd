package planescope.views;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Kubeconfigs;
import planescope.testing.Unchecked;
import planescope.testing.Values;

/** A repository in the real window. */
class FilesWindowTest {
  private static final String MAP =
      "# Settings\r\napiVersion: v1\r\nkind: ConfigMap\r\nmetadata:\r\n  name: settings\r\ndata:\r\n  colour: blue # agreed\r\n  size: large\r\n";

  @TempDir Path home;
  @TempDir Path folder;

  private App edit(ApiServer server, Path file) {
    return new App(
        home,
        "edit",
        "--kubeconfig",
        Kubeconfigs.write(home, server.url(), server.token("admin")).toString(),
        file.toString());
  }

  @Test
  void aFolderIsCheckedEditedAndSavedWithNoPlane() {
    var file = Values.write(folder.resolve("settings.yaml"), MAP.replace("\ndata:", "\ndate:"));
    Values.write(folder.resolve("values.yaml"), "replicas: 3\n");
    Values.write(
        folder.resolve("queue.yaml"),
        "{apiVersion: team.example/v1, kind: Queue, metadata: {name: a}}");
    try (var app = new App(home, "edit", folder.toString())) {
      app.sees("No plane", "Choose a file to edit")
          .click("#files", "settings.yaml")
          .sees("Checked in full: 1 object");
      app.find("#files", "settings.yaml, 1 error.");
      app.find("#files", "queue.yaml, 1 unchecked object.");
      app.click("Rename to data")
          .sees("Unsaved")
          .click("#files", "values.yaml")
          .sees("It holds no object");
      app.click("#files", "settings.yaml")
          .seesYaml("data:")
          .press(KeyCode.SHORTCUT, KeyCode.S)
          .noLongerSees("Unsaved");
      assertThat(file).hasBinaryContent(MAP.getBytes(UTF_8));

      app.overtype("blue", "red");
      Values.write(file, MAP.replace("large", "small"));
      app.sees("merged into your text").seesYaml("colour: red").seesYaml("size: small");
      Values.write(file, MAP.replace("large", "small").replace("blue", "green"));
      app.click("Compare…")
          .sees("ON DISK")
          .click("Keep my lines")
          .noLongerSees("until you choose")
          .resize(640, 600)
          .isWhole();
      app.press(KeyCode.SHORTCUT, KeyCode.W)
          .sees("Save before you close?")
          .click("Save")
          .noLongerSees("No plane");
      assertThat(file)
          .hasBinaryContent(MAP.replace("large", "small").replace("blue", "red").getBytes(UTF_8));
    }
  }

  @Test
  void driftIsTakenIntoAFileOrAppliedFromIt() {
    var server = ApiServer.shared();
    var admin = server.admin();
    var namespace = admin.newNamespace();
    var text = MAP.replace("name: settings", "name: settings\r\n  namespace: " + namespace);
    var file = Values.write(folder.resolve("settings.yaml"), text);
    var path = admin.apply(text);
    admin.patch(path + "?fieldManager=night-shift", "data: {colour: green}");
    try (var app = edit(server, file)) {
      app.sees("1 object, as an update")
          .click("#show-drift")
          .sees("1 differs", "data[colour]", "green", "night-shift");
      app.click("Take")
          .sees("There is no drift", "your unsaved text")
          .click("Save")
          .noLongerSees("your unsaved text");
      assertThat(file).hasBinaryContent(text.replace("blue", "green").getBytes(UTF_8));

      app.click("#show-drift")
          .overtype("  size: large", "  size: large\nshape: round")
          .press(KeyCode.ESCAPE)
          .click("#show-drift")
          .sees("data[shape]");
      app.click("Apply the file…")
          .click("Save and review…")
          .sees("WHAT WILL BE STORED")
          .click("#confirm")
          .sees("There is no drift");
      assertThat(admin.get(path).text("data", "shape")).isEqualTo("round");
    }
  }

  @Test
  void aKindThatThePlaneDoesNotServeIsNamedInTheTextAndInTheDrift() {
    var server = ApiServer.shared();
    var file =
        Values.write(
            folder.resolve("gizmo.yaml"),
            "apiVersion: unserved.example/v1\nkind: Gizmo\nmetadata: {name: a}\n");
    try (var app = edit(server, file)) {
      app.sees("The plane does not serve this kind.")
          .goTo("drift", "Drift of these files")
          .sees("test does not serve the kind Gizmo of unserved.example/v1");
    }
  }

  @Test
  void unsavedTextSurvivesAKill() throws IOException, InterruptedException {
    var file = Values.write(folder.resolve("settings.yaml"), MAP);
    var typing = TypingUntilKilled.start(home, "blue", "red # typed", "edit", file.toString());
    try {
      Awaitility.await()
          .atMost(Duration.ofMinutes(2))
          .ignoreExceptions()
          .until(() -> !typing.isAlive() || isKept("# typed"));
    } finally {
      typing.toHandle().destroyForcibly();
    }
    assertThat(typing.waitFor())
        .as(Files.readString(home.resolve("typing.log")))
        .isEqualTo(128 + 9);
    Values.write(file, MAP.replace("large", "small"));

    try (var app = new App(home, "--sample")) {
      app.sees("were not saved")
          .click("Open")
          .seesYaml("red # typed")
          .seesYaml("size: small")
          .click("#save")
          .noLongerSees("Unsaved");
    }
    assertThat(file)
        .hasBinaryContent(
            MAP.replace("large", "small").replace("blue", "red # typed").getBytes(UTF_8));
    assertThat(isKept("# typed")).isFalse();
  }

  private boolean isKept(String part) throws IOException {
    try (var files = Files.walk(home)) {
      return files
          .filter(each -> each.toString().endsWith(".json"))
          .anyMatch(each -> Unchecked.get(() -> Files.readString(each)).contains(part));
    }
  }

  @Test
  void aLiveObjectsEditorFoldsMarksDescribesAndFollows() {
    var server = ApiServer.shared();
    var admin = server.admin();
    var namespace = admin.newNamespace();
    admin.apply(
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: colours, namespace: %s}, data: {sky: blue}}"
            .formatted(namespace));
    var path =
        admin.apply(
            "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: %s}, spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i, envFrom: [{configMapRef: {name: colours}}]}]}}}}"
                .formatted(namespace));
    admin.setStatus(path, "{replicas: 7, collisionCount: 41}");
    try (var app =
        new App(
            home,
            "--kubeconfig",
            Kubeconfigs.write(home, server.url(), server.token("admin")).toString(),
            "-n",
            namespace,
            "deployments/web")) {
      var editor = app.click("YAML").editor();
      Function<String, Boolean> isHidden =
          part ->
              App.onFx(
                  () ->
                      editor.getParagraphs().stream()
                          .filter(line -> line.getText().contains(part))
                          .noneMatch(line -> line.getParagraphStyle().equals(List.of())));
      app.seesYaml("collisionCount").sees("… 1 line");
      assertThat(Stream.of("collisionCount", "{\"apiVersion\"", "image: i").map(isHidden))
          .containsExactly(true, true, false);
      app.click("#yaml")
          .press(KeyCode.SHORTCUT, KeyCode.G)
          .type("collisionCount")
          .sees("status.collisionCount")
          .press(KeyCode.ENTER);
      eventually(() -> assertThat(isHidden.apply("collisionCount")).isFalse());
      app.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F)
          .sees("… 2 lines")
          .press(KeyCode.DOWN)
          .press(KeyCode.UP)
          .sees("… 2 lines");

      app.overtype("name: colours", "name: colors")
          .sees("ConfigMap " + namespace + "/colors does not exist")
          .find("#yaml", "This line has changed.");
      app.overtype("colors", "co").find("#completions", "colours");
      app.press(KeyCode.ENTER)
          .noLongerSees("does not exist")
          .press(KeyCode.F12)
          .sees("ConfigMaps · test", "colours");
    }
  }
}
