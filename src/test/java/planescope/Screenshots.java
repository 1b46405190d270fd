package planescope;

import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.testing.App;
import planescope.testing.Values;

/** Renders the manual's pictures. scripts/screenshots runs it; the usual test run does not. */
final class Screenshots {
  private final Path folder = Path.of(System.getProperty("screenshots", "target"));
  @TempDir Path home;

  @Test
  void browsing() {
    try (var app = new App(home, "--sample")) {
      app.click("#planes", "platform")
          .click("#planes", "shop")
          .click("Workspaces")
          .click("#rows", "edge-us")
          .sees("MountNotReady");
      app.screenshot(folder.resolve("workspaces.png"));
      app.click("#planes", "payments").click("All kinds").sees("svcim");
      app.screenshot(folder.resolve("kinds.png"));
      app.click("Service imports").click("#rows", "gift-cards").sees("NoExports");
      app.screenshot(folder.resolve("service-imports.png"));
      app.press(KeyCode.SHORTCUT, KeyCode.K).type("check").sees("ConfigMap in checkout");
      app.screenshot(folder.resolve("go-to.png"));
    }
  }

  @Test
  void editing() {
    try (var app = new App(home, "--sample")) {
      app.click("Switch between light and dark")
          .click("#planes", "platform")
          .click("Control planes")
          .click("#rows", "networks")
          .click("YAML");
      app.overtype("Running", "Paused").sees("Unsaved changes");
      app.screenshot(folder.resolve("editor.png"));
      app.click("#review").sees("WHAT WILL BE STORED");
      app.screenshot(folder.resolve("review.png"));
    }
  }

  @Test
  void connecting() {
    var kubeconfig =
        Values.write(
            home.resolve("kubeconfig"),
            """
        current-context: shop-prod
        clusters:
        - {name: prod, cluster: {server: 'https://kcp.shop.example/clusters/root'}}
        - {name: spaces, cluster: {server: 'https://spaces.shop.example'}}
        - {name: local, cluster: {server: 'https://127.0.0.1:6443'}}
        contexts:
        - {name: shop-prod, context: {cluster: prod, user: sso}}
        - {name: spaces-eu, context: {cluster: spaces, user: sso}}
        - {name: laptop, context: {cluster: local, user: admin}}
        """);
    try (var app = new App(home, "--kubeconfig", kubeconfig.toString(), "--read-only")) {
      app.sees("Open a context").screenshot(folder.resolve("contexts.png"));
      // Tests resolve names from a hosts file, so this fails without asking any name server.
      app.click("#contexts", "spaces-eu")
          .sees("can't be looked up")
          .screenshot(folder.resolve("failure.png"));
    }
  }
}
