package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.plane.PlanePath;
import planescope.settings.Settings;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Cli;
import planescope.testing.Front;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Kubeconfigs;

class AuditWindowTest {
  @TempDir Path home;

  @Test
  void auditsLinksExportsAndSavesASnapshotThatOpensWithEveryView() {
    var report = home.resolve("report.html");
    var snapshot = home.resolve("shop.zip");
    try (var app = new App(home, "--sample")) {
      app.click("Audit").sees("13 errors", "workspace-unavailable", "kcp refuses requests");
      app.goTo("report html", "Save a report: HTML…")
          .press(KeyCode.SHORTCUT, KeyCode.A)
          .paste(report.toString())
          .press(KeyCode.ENTER)
          .sees("Saved");
      assertThat(report).content().contains("mount-broken");
      app.click("Save a snapshot…")
          .press(KeyCode.SHORTCUT, KeyCode.A)
          .paste(snapshot.toString())
          .press(KeyCode.ENTER)
          .sees("The snapshot holds")
          .click("Dismiss");
      app.click("#board", "Workspace edge-us").scrollsTo("MountNotReady");

      app.goTo("sample", "sample")
          .goTo("configmap/", "on-call")
          .click("YAML")
          .overtype("metadata:", "metadata:\nlabels: {tried: it}")
          .click("#review")
          .click("#confirm")
          .sees("Saved ConfigMap");
      app.goTo("compare with", "Compare with")
          .paste(snapshot.toString())
          .press(KeyCode.ENTER)
          .sees("1 changed", "tried: it");
    }
    try (var app = new App(home, "--open", snapshot.toString())) {
      app.sees("Snapshot of sample", "Left out: Secret values").click("Audit").sees("13 errors");
      app.click("Paused").sees("stuck");
      app.click("#planes", "warehouses").click("Mounts").sees("8 mounts", "URL disagrees");
      app.click("#planes", "platform").click("Exports and bindings").sees("2 consumers");
      app.click("Control planes")
          .click("#board", "networks")
          .click("YAML")
          .sees("Checked in full: CRD");
      assertThat(app.disabled()).containsEntry("Delete…", "Files are opened read-only.");
      app.click("Control planes")
          .click("#board", "databases")
          .click("Enter")
          .click("Providers")
          .sees("provider-backups");
      app.goTo("payments", "payments")
          .click("Service imports")
          .click("#rows", "gift-cards")
          .sees("No cluster exports");
      app.goTo("returns", "returns")
          .click("Versions")
          .sees("losing data")
          .click("#board", "ServiceImport")
          .click("Round-trip all objects")
          .sees("would lose");
    }
  }

  @Test
  void aLongAuditShowsProgressAndCanBeCancelled() {
    var release = new CountDownLatch(1);
    try (var kcp = new KcpRouter(KcpKinds.current());
        var app =
            new App(
                home,
                "--kubeconfig",
                kcp.kubeconfig(home, "root").toString(),
                "--context",
                "test")) {
      kcp.workspace("root:slow", "universal");
      kcp.front()
          .when(
              request -> request.url().contains("root:slow"),
              Front.after(release, Front.status(500, "late")));
      app.click("Audit").sees("Auditing…").click("Cancel").sees("This is incomplete");
      assertThat(String.join("\n", app.texts())).doesNotContain("No findings");
    } finally {
      release.countDown();
    }
  }

  @Test
  void aMarkedContextIsReadOnlyAndColouredInEveryRun() {
    var server = ApiServer.shared();
    var kubeconfig = Kubeconfigs.write(home, server.url(), server.token("admin")).toString();
    try (var app = new App(home, "--kubeconfig", kubeconfig, "namespaces")) {
      app.sees("· live")
          .goTo("context settings", "Context settings")
          .click("Read-only: send only read requests to this context")
          .click("#context-colour")
          .click("Red")
          .click("#confirm")
          .sees("This context is marked read-only.");
    }
    try (var app = new App(home, "--kubeconfig", kubeconfig, "namespaces")) {
      app.sees("· live", "This context is marked read-only.");
      assertThat(app.disabled()).containsEntry("New", "This context is marked read-only.");
      assertThat(app.workbench().settings().current().markingOf("test"))
          .isEqualTo(new Settings.Marking(true, Settings.Colour.RED));
      var log = home.resolve("log.csv");
      app.click("Request log")
          .sees("200 GET " + server.url())
          .click("Export…")
          .press(KeyCode.SHORTCUT, KeyCode.A)
          .paste(log.toString())
          .press(KeyCode.ENTER)
          .sees("Saved");
      assertThat(log)
          .content()
          .contains("/api/v1/namespaces")
          .doesNotContain(server.token("admin"));
    }
  }

  @Test
  void anAdministratorCanForceTheMode() {
    var kubeconfig = Kubeconfigs.write(home, "https://127.0.0.1:1", "t").toString();
    try (var workbench =
        Cli.run(
                home,
                Map.of("DISPLAY", "any", "PLANESCOPE_READ_ONLY", "1"),
                "",
                "--kubeconfig",
                kubeconfig)
            .workbench()
            .orElseThrow()) {
      assertThat(workbench.readOnly()).isTrue();
      assertThat(workbench.planes().open(PlanePath.of("test")).plane().writer()).isEmpty();
    }
  }
}
