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
      app.sees("Schema: CRD")
          .overtype("Running", "paused")
          .press(KeyCode.ESCAPE)
          .sees("Did you mean Paused?", "neither Crossplane");
      app.screenshot(folder.resolve("editor.png"));
      app.click("Use Paused").noLongerSees("Did you mean");
      app.click("#review").sees("WHAT WILL BE STORED");
      app.screenshot(folder.resolve("review.png"));
    }
  }

  @Test
  void completing() {
    try (var app = new App(home, "--sample")) {
      app.goTo("edge-eu", "edge-eu")
          .goTo("csidriver/secrets", "secrets.csi")
          .click("YAML")
          .click("Expand or shrink")
          .sees("Schema: OpenAPI");
      app.overtype("attachRequired: false", "attachRequired: true")
          .overtype("3600", "60\n")
          .press(KeyCode.SHIFT, KeyCode.TAB)
          .type("- ");
      app.sees("must be at least 600")
          .press(KeyCode.CONTROL, KeyCode.SPACE)
          .find("", "#completions");
      app.screenshot(folder.resolve("completion.png"));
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
        users: [{name: sso}, {name: admin}]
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
