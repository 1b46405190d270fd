package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.ComboBox;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.plane.source.RequestLog;
import planescope.testing.App;
import planescope.testing.Cluster;
import planescope.testing.Kubeconfigs;
import planescope.testing.Workloads;

/** From a red badge to its cause, in the real window and in read-only mode. */
class TraceWindowTest {
  @TempDir Path home;

  @Test
  void fromATableToTheFailingPodAndItsLog() throws IOException {
    try (var cluster = new Cluster()) {
      var server = cluster.server();
      var kubelet = cluster.kubelet();
      cluster.deploy("shop", 1);
      cluster.deploy("well", 2);
      cluster.runPods("well", 2, Workloads.RUNNING);
      var sick = cluster.runPods("shop", 1, Workloads.CRASHING).getFirst();
      kubelet.write(sick + "/proxy", "listening");
      kubelet.write(sick + "/app", "\033[32mstarting\033[0m");
      kubelet.write(sick + "/app previous", "out of memory at https://app:hunter2@db.demo.test");
      var kubeconfig = Kubeconfigs.write(home, server.url(), server.token("admin")).toString();
      try (var app =
          new App(
              home,
              "--kubeconfig",
              kubeconfig,
              "--read-only",
              "-n",
              cluster.namespace(),
              "deployments")) {
        app.seesRows("shop", "well")
            .click("Show only what is not ready")
            .seesRows("shop")
            .sees("1 of 2 not ready");
        app.click("#rows", "shop")
            .click("#object-badges", "CrashLoopBackOff")
            .sees("Deepest failure", "CrashLoopBackOff")
            .click("Open the Pod");
        app.sees("Pod in ")
            .click("Logs")
            .sees("[" + sick + "/proxy] listening", "[" + sick + "/app] starting");
        kubelet.write(sick + "/app", "a new line");
        app.sees("a new line")
            .click("Timestamps")
            .sees("2026-01-01T00:00:00.002Z [" + sick + "/app] starting");
        app.click("#log-search")
            .type("new")
            .sees("1 of 3 lines")
            .noLongerSees("starting")
            .press(KeyCode.SHORTCUT, KeyCode.A)
            .press(KeyCode.BACK_SPACE);
        var picker = (ComboBox<?>) app.find("", "#container");
        App.doOnFx(() -> picker.getSelectionModel().select(1));
        app.sees("2 lines").noLongerSees("listening").click("Previous run").sees("out of memory");
        var saved = home.resolve("saved.log");
        app.click("Save the log…")
            .press(KeyCode.SHORTCUT, KeyCode.A)
            .paste(saved.toString())
            .press(KeyCode.ENTER)
            .sees("Saved ");
        assertThat(Files.readString(saved))
            .isEqualTo(
                "2026-01-01T00:00:00.003Z ["
                    + sick
                    + "/app] out of memory at https://db.demo.test\n");
        app.click("Compare, or copy a command").click("Copy kubectl command for this object");
        eventually(
            () ->
                assertThat(App.onFx(() -> Clipboard.getSystemClipboard().getString()))
                    .endsWith(" get pods.v1./" + sick + " -o yaml"));
        assertThat(app.workbench().planes().source().requests().entries())
            .allMatch(RequestLog.Entry::isRead);
      }
    }
  }

  @Test
  void theSampleTracesAControlPlaneIntoItsProviderAndAnswersWhoMayEnter() {
    try (var app =
        new App(
            home,
            "--sample",
            "--plane",
            "platform",
            "-n",
            "production",
            "controlplanes/networks")) {
      app.click("Trace")
          .sees("Deepest failure", "CrashLoopBackOff", "ProviderRevision", "Back-off restarting");
      app.click("#planes", "shop")
          .click("#planes", "payments")
          .click("Access")
          .sees("payments-team", "grants workspace access");
      app.click("Check access…")
          .type("contractor")
          .click("#access-kind")
          .type("configmaps")
          .press(KeyCode.ENTER);
      app.sees("Not allowed, based on partial information", "the verb \"access\" on the path /");
      app.click("#access-groups")
          .paste("payments-team")
          .noLongerSees("Not allowed")
          .press(KeyCode.ENTER)
          .sees("Allowed, based on partial information");
    }
  }
}
