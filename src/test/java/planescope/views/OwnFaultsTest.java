package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planescope.testing.Waiting.eventually;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Folders;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.UnexpectedErrors;
import planescope.testing.Values;
import planescope.views.common.Fx;

/** What goes wrong on the user's own machine: the disk, the files on it, and the app itself. */
class OwnFaultsTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  private final String one = admin.apply(Kinds.widget(namespace, "one", "{size: 1}"));
  @TempDir Path folder;

  private App start(Path home, String object) {
    return new App(
        home,
        "--kubeconfig",
        Kubeconfigs.write(folder, server.url(), server.token("admin")).toString(),
        "-n",
        namespace,
        object);
  }

  private static Path config(Path home) {
    return home.resolve(".config/planescope");
  }

  private static Map<Path, String> contents(Path top) {
    return Folders.texts(top, ".*\\.json");
  }

  private static void fill(Path file) {
    assertThatThrownBy(
            () -> {
              while (true) {
                Files.write(
                    file, new byte[64], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
              }
            })
        .hasMessageContaining("out of disk space");
  }

  @Test
  void aFullDiskCostsNeitherTheFilesThatAreThereNorTheSave() throws IOException {
    try (var disk =
        Jimfs.newFileSystem(
            Configuration.unix().toBuilder().setBlockSize(64).setMaxSize(1 << 16).build())) {
      var home = disk.getPath("/home");
      try (var app = start(home, "widgets/one")) {
        app.click("YAML").overtype("size: 1", "size: 2");
      }
      var before = contents(home);
      assertThat(before).hasSize(2);
      var filler = home.resolve("filler");
      fill(filler);

      try (var app = start(home, "widgets/one")) {
        app.click("Switch between light and dark")
            .sees("The settings can't be saved", "out of disk space");
        app.overtype("size: 2", "size: 3").sees("in memory only");
        assertThat(contents(home)).isEqualTo(before);
        app.press(KeyCode.SHORTCUT, KeyCode.S)
            .click("#confirm")
            .sees("Files can't be saved in " + config(home).resolve("journal"));
        eventually(() -> assertThat(admin.get(one).text("spec", "size")).isEqualTo("3"));
        app.noLongerSees("Unsaved changes");

        fill(filler);
        app.overtype("size: 3", "size: 4").sees("in memory only");
        Files.delete(filler);
      }
      assertThat(contents(home).values()).anyMatch(text -> text.contains("size: 4"));
    }
  }

  @Test
  void damagedSettingsAndADamagedDraftCostNoOtherDraft() {
    try (var app = start(folder, "widgets/one")) {
      app.click("YAML").overtype("size: 1", "size: 2");
    }
    var damaged =
        Values.write(
            config(folder).resolve("drafts/damaged.json"),
            "{\"version\": 1, \"text\": \"kind: Wid");
    Values.write(config(folder).resolve("settings.json"), "\0\0\0");
    try (var app = start(folder, "widgets/one")) {
      app.sees("settings.json is damaged", "damaged.json can't be read")
          .seesYaml("size: 2")
          .seesRows("one");
    }
    assertThat(damaged).content().endsWith("kind: Wid");
  }

  @Test
  void anUnexpectedErrorGivesANoticeAndALogThatQuotesNothing() {
    var token = server.token("admin");
    try (var app = start(folder, "widgets")) {
      app.seesRows("one");
      UnexpectedErrors.expect(IllegalStateException.class);
      UnexpectedErrors.expect(NumberFormatException.class);
      Platform.runLater(
          () -> {
            throw new IllegalStateException(
                "Bearer " + token, new NumberFormatException("password: hunter2"));
          });
      var log = config(folder).resolve("errors.log");
      app.sees("Planescope hit an unexpected error (IllegalStateException)", log.toString());
      App.doOnFx(() -> Fx.latestTask().run(() -> Integer.valueOf(token + "!"), _ -> {}));
      app.sees("unexpected error (NumberFormatException)");
      assertThat(log)
          .content()
          .contains(
              "java.lang.IllegalStateException\n\tat planescope.views.OwnFaultsTest",
              "Caused by: java.lang.NumberFormatException",
              "Integer.valueOf")
          .doesNotContain(token, "hunter2");
      assertThat(String.join("\n", app.texts())).doesNotContain(token, "hunter2");
      admin.create(Kinds.widget(namespace, "two", "{size: 1}"));
      app.seesRows("one", "two");
    }
  }
}
