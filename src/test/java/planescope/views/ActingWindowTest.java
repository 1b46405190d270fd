package planescope.views;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.Json;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Kubeconfigs;
import planescope.testing.Pki;
import planescope.testing.Ports;
import planescope.testing.StreamingKubelet;
import planescope.testing.Values;
import planescope.views.common.Controls;

/** Actions, the Data tab, shells and forwards, by mouse and keyboard. */
class ActingWindowTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  @TempDir Path home;

  private App open(String user, String... args) {
    var kubeconfig = Kubeconfigs.write(home, server.url(), server.token(user)).toString();
    return new App(
        home,
        Stream.concat(Stream.of("--kubeconfig", kubeconfig, "-n", namespace), Stream.of(args))
            .toArray(String[]::new));
  }

  private String apply(String kind, String name, String body) {
    return admin.apply(
        "{apiVersion: v1, kind: %s, metadata: {name: %s, namespace: %s}, %s}"
            .formatted(kind, name, namespace, body));
  }

  private static String screenOf(App app) {
    var terminal = app.find("", "#terminal");
    return String.valueOf(App.onFx(terminal::getAccessibleText));
  }

  private static String clipboard() {
    return App.onFx(() -> Clipboard.getSystemClipboard().getString());
  }

  @Test
  void aLabelIsUndoneFromItsToastAndTheDeleteKeyDeletes() {
    var path = apply("ConfigMap", "one", "data: {a: b}");
    try (var app = open("admin", "configmap/one")) {
      app.sees("DETAILS")
          .click("More actions")
          .click("Label…")
          .type("tier")
          .press(KeyCode.TAB)
          .type("web")
          .press(KeyCode.ENTER)
          .sees("metadata.labels")
          .isWhole()
          .click("Label in test");
      app.click("Undo…").click("Revert in test");
      eventually(() -> assertThat(admin.get(path).labels()).isEmpty());

      app.sees("Reverted")
          .click("#rows", "one")
          .press(KeyCode.DELETE)
          .sees("The journal can recreate")
          .click("Delete from test");
      eventually(() -> assertThat(admin.send("GET", path, "").status()).isEqualTo(404));
    }
  }

  @Test
  void whatTheUserMayNotDoIsDisabledWithItsReason() {
    apply("ConfigMap", "one", "data: {a: b}");
    var user = server.newUser();
    admin.grant(user, namespace, "", "configmaps", "get, list, watch");
    try (var app = open(user, "configmap/one")) {
      eventually(
          () ->
              assertThat(app.disabled())
                  .containsEntry("Delete…", "You may not delete configmaps in " + namespace + "."));
      app.click("More actions")
          .sees("You may not patch configmaps", "You may not create configmaps")
          .press(KeyCode.ESCAPE);
      app.goTo("show data", "Show data").sees("You may not update configmaps");
      app.goTo("delete one", "Delete one").sees("You may not delete configmaps");
      assertThat(app.disabled()).containsKeys("Add a key…", "Edit a…", "Remove a…");
    }
  }

  @Test
  void aSecretsKeysAreReadAndChangedAsPlainText() {
    var path =
        apply(
            "Secret",
            "login",
            "data: {password: %s, blob: //8=, tls.crt: %s}"
                .formatted(
                    Values.base64("hunter2"),
                    Values.base64(Pki.SHARED.server("a.test").certificatePem())));
    try (var app = open("admin", "secret/login")) {
      app.sees("DETAILS")
          .goTo("show data", "Show data")
          .sees("Binary", "7 bytes", "Expires soon", "CN=test server expires on")
          .noLongerSees("hunter2")
          .isWhole();
      app.click("Copy password");
      eventually(() -> assertThat(clipboard()).isEqualTo("hunter2"));
      app.click("Reveal password").sees("hunter2");

      app.click("Edit password…")
          .press(KeyCode.END)
          .type("!")
          .press(KeyCode.ESCAPE)
          .sees("Your change to password in")
          .click("Edit password…")
          .sees("hunter2!");
      admin.patch(path, "stringData: {theirs: x, password: rotated}");
      app.click("#review-value")
          .sees("Someone else changed")
          .noLongerSees("rotated")
          .click("Reveal the secret values")
          .sees("rotated")
          .click("Keep mine")
          .click("Review…")
          .sees("WHAT WILL BE STORED")
          .click("Save to test")
          .sees("Saved")
          .noLongerSees("Edit password in");
      assertThat(admin.get(path).text("data", "password")).isEqualTo(Values.base64("hunter2!"));

      app.click("Add a key…")
          .type("user")
          .press(KeyCode.TAB)
          .type("root")
          .click("#review-value")
          .click("Save to test")
          .noLongerSees("Add a key to");
      app.sees("5 keys").click("Remove blob…").click("Save to test");
      eventually(
          () ->
              assertThat(Json.textMap(admin.get(path).json(), "data"))
                  .containsOnlyKeys("password", "theirs", "tls.crt", "user")
                  .containsEntry("user", Values.base64("root")));
    }
  }

  @Test
  void aShellGetsTheWindowsKeysAndOutlivesAMoveElsewhere() throws IOException {
    try (var kubelet = new StreamingKubelet(admin)) {
      kubelet.runPod(namespace, "one");
      try (var app = open("admin", "pod/one")) {
        app.click("Connect").click("Open a shell").sees("Connected").isWhole();
        app.type("ls ~")
            .press(KeyCode.TAB)
            .press(KeyCode.CONTROL, KeyCode.W)
            .press(KeyCode.CONTROL, KeyCode.K)
            .press(KeyCode.CONTROL, KeyCode.C)
            .press(KeyCode.F5)
            .press(KeyCode.LEFT)
            .press(KeyCode.ESCAPE);
        eventually(
            () -> assertThat(kubelet.typed()).isEqualTo("ls ~\t\027\013\003\033[15~\033[D\033"));

        var bytes = "\033\\\033[2J\033[H\033[31mgrüße\033[0m".getBytes(UTF_8);
        for (byte each : bytes) {
          kubelet.print(new byte[] {each});
        }
        eventually(() -> assertThat(screenOf(app)).isEqualTo("grüße"));
        App.doOnFx(() -> Controls.copy(" pasted"));
        app.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.V);
        eventually(() -> assertThat(screenOf(app)).isEqualTo("grüße pasted"));
        eventually(
            () -> {
              app.doubleClick(app.find("", "#terminal"), 24, 14)
                  .press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.C);
              assertThat(clipboard()).isEqualTo("grüße");
            });

        var before = kubelet.sizes().getLast();
        app.resize(1000, 600);
        eventually(() -> assertThat(kubelet.sizes().getLast()).isNotEqualTo(before));

        app.click("All kinds")
            .sees("ConfigMap")
            .press(KeyCode.SHORTCUT, KeyCode.Q)
            .sees("The shell in Pod")
            .click("Stay");
        app.click("Shell: one · test")
            .click("#terminal")
            .type("exit 2")
            .press(KeyCode.ENTER)
            .sees("The command ended with exit code 2.");
        app.click("Connect again").sees("Connected");
      }
      eventually(() -> assertThat(kubelet.connections()).isZero());
    }
  }

  @Test
  void aForwardIsListedAndEndsWithTheWindow() throws IOException {
    try (var kubelet = new StreamingKubelet(admin)) {
      kubelet.runPod(namespace, "one");
      int port = Ports.free(1).getFirst();
      try (var app = open("admin", "pod/one")) {
        app.click("Connect")
            .click("#local-port")
            .type(Integer.toString(port))
            .click("Forward 8080 (http)");
        app.click("1 forward").sees("127.0.0.1:" + port, "Through Pod one").isWhole();
        assertThat(StreamingKubelet.greetingAt(port)).isEqualTo("one:8080");
        assertThat(app.workbench().planes().source().requests().entries())
            .anyMatch(request -> request.url().endsWith("/pods/one/portforward?ports=8080"));
      }
      assertThatThrownBy(() -> StreamingKubelet.greetingAt(port))
          .hasRootCauseInstanceOf(java.net.ConnectException.class);
    }
  }
}
