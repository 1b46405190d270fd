package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import planescope.testing.App;
import planescope.testing.Cli;
import planescope.testing.Kubeconfigs;
import planescope.testing.Unchecked;
import planescope.testing.Values;
import planescope.views.common.Shortcut;

/** What someone sees who has never run Planescope. */
class FirstRunTest {
  @TempDir Path home;

  @Test
  void offersContextsAndTheSampleAndComesBack() {
    Values.write(
        home.resolve(".kube/config"), Kubeconfigs.text("server: 'https://api.demo.test'", ""));
    var workbench = Cli.run(home, Map.of("DISPLAY", "any"), "").workbench().orElseThrow();
    Unchecked.get(FxToolkit::registerPrimaryStage);
    Platform.setImplicitExit(false);
    var windows =
        CompletableFuture.runAsync(
            () -> PlanescopeWindow.showInTurn(workbench, CompletableFuture.completedFuture(true)),
            Thread::startVirtualThread);

    fire("Planescope", "Look around the sample");
    fire("sample – Planescope", "Open my contexts");
    var contexts = window("Planescope");
    assertThat(App.onFx(() -> ((ListView<?>) contexts.getScene().lookup("#contexts")).getItems()))
        .hasSize(1);
    App.doOnFx(
        () -> contexts.fireEvent(new WindowEvent(contexts, WindowEvent.WINDOW_CLOSE_REQUEST)));

    assertThat(windows).succeedsWithin(Duration.ofMinutes(1));
  }

  private static Stage window(String title) {
    Callable<Optional<Stage>> find =
        () ->
            Window.getWindows().stream()
                .filter(Stage.class::isInstance)
                .map(Stage.class::cast)
                .filter(stage -> title.equals(stage.getTitle()))
                .findFirst();
    eventually(() -> assertThat(App.onFx(find)).isPresent());
    return App.onFx(find).orElseThrow();
  }

  private static void fire(String title, String text) {
    var root = window(title).getScene().getRoot();
    App.doOnFx(
        () ->
            root.lookupAll("*").stream()
                .filter(node -> node instanceof ButtonBase button && text.equals(button.getText()))
                .map(ButtonBase.class::cast)
                .findFirst()
                .orElseThrow()
                .fire());
  }

  @Test
  void fromAMenuABrokenKubeconfigIsExplainedInTheWindowAndReadAgainOnceFixed() {
    var file = Values.write(home.resolve(".kube/config"), "users:\n- token: \"hunter2\n");
    try (var app = new App(home, Map.of("PLANESCOPE_FROM_MENU", "1"))) {
      app.sees(
              "The kubeconfig can't be read", "line 2", "No contexts yet", "Look around the sample")
          .noLongerSees("hunter2");
      Values.write(file, Kubeconfigs.text("server: 'https://api.demo.test'", ""));
      app.sees("Open a context", "https://api.demo.test");
    }
  }

  @Test
  void withNoKubeconfigTheSampleSaysWhatItIsAndTheKeysAreOneKeyAway() {
    try (var app = new App(home)) {
      app.sees("made-up company", "Open my contexts")
          .press(KeyCode.F1)
          .sees("Keyboard shortcuts", "Quick fix", Shortcut.GO_TO.text());
      app.press(KeyCode.ESCAPE).noLongerSees("Quick fix");
    }
  }

  @Test
  void theManualListsEveryKey() throws IOException {
    var manual = Files.readString(Path.of("docs/keys.md"));
    assertThat(Shortcut.values())
        .allSatisfy(shortcut -> assertThat(manual).contains(" | " + shortcut.purpose() + " |"));
  }

  @Test
  void aBrokenMountLeadsFromTheTreeToItsCause() {
    try (var app = new App(home, "--sample")) {
      app.click("#planes", "shop")
          .click("#planes", "edge-us")
          .click("See its status in shop")
          .scrollsTo("MountNotReady");
      app.click("Trace").sees("Deepest failure", "EdgeCluster edge-us");
      app.click("Open the EdgeCluster").sees("EdgeClusters");
    }
  }

  @Test
  void tabGoesRoundInADialog() {
    try (var app =
        new App(
            home,
            "--sample",
            "--plane",
            "platform",
            "-n",
            "production",
            "controlplanes/networks")) {
      app.click("Pause…").sees("Cancel");
      var focus = app.stage().getScene().focusOwnerProperty();
      var cancel = App.onFx(focus::get);
      var visited = new HashSet<Node>();
      eventually(
          () -> {
            app.press(KeyCode.TAB);
            visited.add(App.onFx(focus::get));
            assertThat(visited).contains(app.find("", "#confirm"), cancel);
          });
      assertThat(App.onFx(app::reachable)).containsAll(visited);
    }
  }
}
