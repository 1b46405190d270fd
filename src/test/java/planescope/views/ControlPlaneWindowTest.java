package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Cli;
import planescope.testing.Front;
import planescope.testing.Kubeconfigs;
import planescope.testing.PauseKinds;
import planescope.testing.Pki;
import planescope.testing.Values;

class ControlPlaneWindowTest {
  private final ApiServer server = PauseKinds.server();
  private final Admin admin = server.admin();
  private final String group = admin.newNamespace();
  private final String path =
      admin.apply(
          "{apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {name: %s, namespace: %s}, spec: {crossplane: {version: 2.1.3}, restore: {source: {kind: Backup, name: nightly}}}}"
              .formatted("ctp-" + group, group));
  @AutoClose private final Front host = Front.before(server);
  @TempDir Path home;

  private App open(String target) {
    return new App(
        home,
        "--kubeconfig",
        Kubeconfigs.write(home, host.url(), server.token("admin")).toString(),
        "-n",
        group,
        target);
  }

  private void controllerSays(String status, String reason) {
    admin.setStatus(path, PauseKinds.condition("CrossplaneRunning", status, reason));
  }

  @Test
  void takesAControlPlaneThroughAllFourStages() {
    controllerSays("True", "Started");
    try (var app = open("ctp/ctp-" + group)) {
      assertThat(app.sees("DETAILS", "spec.crossplane").texts()).doesNotContain("Pause state");
      app.click("Pause…")
          .sees("all providers are scaled down", "Every provider")
          .noLongerSees("Running → Paused")
          .click("Show the patch")
          .sees("spec.crossplane.state", "Running → Paused")
          .click("#confirm")
          .sees("Waiting for 1 object");
      app.find("", "Stage: Pausing");
      app.find("#rows", "Pausing");
      controllerSays("False", "Paused");
      app.find("", "Stage: Paused");
      app.sees("Paused ControlPlane " + group + "/ctp-" + group, " as u")
          .noLongerSees("Waiting for");

      app.click("Resume…").sees("act on everything").click("#confirm").find("", "Stage: Resuming");
      controllerSays("False", "Starting");
      app.scrollsTo("Starting").find("", "Stage: Resuming");
      controllerSays("True", "Started");
      app.find("", "Stage: Running");
      app.sees("Resumed ControlPlane " + group + "/ctp-" + group);
      assertThat(app.texts())
          .anyMatch(text -> text.matches(".*Running.*Pausing.*Paused.*Resuming.*Running"));
    }
  }

  @Test
  void pausesASelectionFromThePalette() {
    var paths =
        Stream.of("a", "b")
            .map(
                name ->
                    admin.apply(
                        "{apiVersion: cloud.demo.test/v1, kind: Bucket, metadata: {name: %s, namespace: %s}}"
                            .formatted(name, group)))
            .toList();
    try (var app = open("buckets")) {
      app.seesRows("a", "b")
          .click("#rows", "a")
          .press(KeyCode.SHORTCUT, KeyCode.A)
          .goTo("pause the sel", "Pause the selected rows")
          .sees("Pause 2 Buckets?")
          .click("#confirm")
          .sees("Waiting for 2 objects");
      paths.forEach(
          each ->
              admin.setStatus(each, PauseKinds.condition("Synced", "False", "ReconcilePaused")));
      app.sees("Paused 2 Buckets.");
    }
  }

  private String hosted(String type, String name, String more) {
    return admin.apply(
        "{apiVersion: %s, metadata: {name: %s, namespace: %s}, %s}"
            .formatted(type, name, group, more));
  }

  @Test
  void aMixedSetIsPausedAsOneWindowAndResumedByAnAppThatKnowsNothing(@TempDir Path otherHome) {
    var window = "window-" + group;
    var hyperShift =
        hosted("hypershift.openshift.io/v1beta1, kind: HostedCluster", "alpha", "spec: {}");
    var kamaji = hosted("kamaji.clastix.io/v1alpha1, kind: TenantControlPlane", "beta", "spec: {}");
    var earlier =
        hosted(
            "hypershift.openshift.io/v1beta1, kind: HostedCluster",
            "earlier",
            "spec: {pausedUntil: 'true'}");
    var members = List.of(path, hyperShift, kamaji);
    try (var app = open("ctp")) {
      app.click("Control planes")
          .click("#board-filter")
          .type(group)
          .sees("alpha", "beta", "earlier")
          .goTo("select all", "Select all rows")
          .sees("4 selected")
          .click("Pause selected…");
      app.sees("Pause 3 objects?")
          .click("#window")
          .type(window)
          .click("#reason")
          .type("New disks")
          .click("#until")
          .type("2h")
          .press(KeyCode.ENTER);
      app.sees("This opens the window " + window, "does not join the window")
          .click("#confirm")
          .sees("Waiting for 2 objects");
    }
    assertThat(members)
        .allSatisfy(
            each ->
                assertThat(admin.get(each).annotation("planescope/pause-window"))
                    .isEqualTo(window));

    try (var app =
        new App(
            otherHome,
            "--kubeconfig",
            home.resolve("kubeconfig").toString(),
            "--context",
            "test")) {
      app.click("Paused")
          .click("#board-filter")
          .type(group)
          .sees(window, "0 of 2 confirmed, and 1 more in effect", "New disks.", "Due");
      controllerSays("False", "Paused");
      app.sees("1 of 2 confirmed");
      app.goTo("select all", "Select all rows")
          .click("Resume selected…")
          .sees(
              "1 object is left as it is unless you tick it",
              "/earlier: paused by kubectl-client-side-apply since",
              "Resume 3 in test");
      app.click(app.textsIn("#batch-objects").getFirst())
          .press(KeyCode.SPACE)
          .sees("Resume 4 in test")
          .click("Cancel");
      app.click("Resume this window…")
          .sees("Resume the window " + window + "?", "3 objects will be resumed")
          .click("#confirm")
          .noLongerSees("New disks.");
    }

    assertThat(members)
        .allSatisfy(
            each ->
                assertThat(admin.get(each).annotations().keySet())
                    .noneMatch(key -> key.contains("pause")));
    assertThat(admin.get(path).text("spec", "crossplane", "state")).isEqualTo("Running");
    assertThat(admin.get(hyperShift).text("spec", "pausedUntil")).isEmpty();
    assertThat(admin.get(earlier).text("spec", "pausedUntil")).isEqualTo("true");
  }

  @Test
  void aHostedControlPlaneIsEnteredAfterConsentAndItsCredentialReachesNoFile() throws IOException {
    var second = ApiServer.shared();
    var user = second.newUser();
    second.admin().grant(user, "", "", "namespaces", "list, watch");
    try (var guest = Front.before(second)) {
      var kubeconfig =
          Values.base64(
              Kubeconfigs.text(Kubeconfigs.trusting(guest.url()), "token: " + second.token(user)));
      hosted("v1, kind: Secret", "gamma-admin", "data: {admin.conf: " + kubeconfig + "}");
      hosted(
          "kamaji.clastix.io/v1alpha1, kind: TenantControlPlane",
          "gamma",
          "status: {kubeconfig: {admin: {secretName: gamma-admin}}}");
      try (var app = open("tenantcontrolplanes/gamma")) {
        app.click("Enter…")
            .sees(
                "will connect to " + guest.url().replace("https://", ""),
                "Secret " + group + "/gamma-admin");
        assertThat(guest.seen()).isEmpty();
        app.click("Connect to this host")
            .sees("gamma (Kamaji in")
            .goTo("namespaces", "Namespaces")
            .sees("kube-system");
        assertThat(guest.seen()).isNotEmpty();
        app.goTo("leave this", "Leave this control plane").noLongerSees("gamma (Kamaji in");
      }
      try (var files = Files.walk(home)) {
        assertThat(files.filter(Files::isRegularFile))
            .allSatisfy(
                file -> assertThat(file).content().doesNotContain(second.token(user), kubeconfig));
      }
    }
  }

  private String provider() {
    var name = Admin.unique("provider");
    admin.setStatus(
        admin.apply(
            "{apiVersion: pkg.crossplane.io/v1, kind: Provider, metadata: {name: %s}, spec: {package: 'packages.demo.test/a/b:v1'}}"
                .formatted(name)),
        PauseKinds.condition("Healthy", "False", "UnhealthyPackageRevision"));
    return name;
  }

  @Test
  void entersAPausedControlPlaneOnTheKubeconfigsHost() {
    var provider = provider();
    host.route(path + "/k8s", server);
    admin.patch(path, "spec: {crossplane: {state: Paused}}");
    controllerSays("False", "Paused");
    admin.apply(
        "{apiVersion: spaces.upbound.io/v1alpha1, kind: Simulation, metadata: {name: trial, namespace: %s}, spec: {controlPlaneName: ctp-%s}, status: %s}"
            .formatted(
                group,
                group,
                PauseKinds.condition("AcceptingChanges", "True", "SimulationRunning")));
    try (var app = open("ctp")) {
      app.click("Control planes")
          .click("#board-filter")
          .type("ctp-" + group)
          .sees("2.1.3", "Stable channel", "nightly", "trial: running, 0 changes");
      app.click("#board", "Enter")
          .sees(
              provider,
              "Unhealthy",
              "This control plane is paused. Conditions inside it may be stale.");
    }
  }

  @Test
  void anIngressGetsNoRequestBeforeConsentAndIsRememberedAfterIt() {
    var provider = provider();
    try (var ingress = new Front("127.0.0.1").route(path + "/k8s", server)) {
      admin.apply("{apiVersion: v1, kind: Namespace, metadata: {name: upbound-system}}");
      var config =
          Values.resource(
                  "{apiVersion: v1, kind: ConfigMap, metadata: {name: ingress-public, namespace: upbound-system}}")
              .copy();
      config
          .putObject("data")
          .put("ingress-host", "127.0.0.1:" + ingress.port())
          .put("ingress-ca", Pki.SHARED.authorityPem());
      admin.apply(config.toString());
      try (var app = open("ctp/ctp-" + group)) {
        app.click("Enter")
            .sees("is not served at", "Its Space names the ingress 127.0.0.1:" + ingress.port())
            .click("Use an ingress…")
            .sees("will be sent to 127.0.0.1:" + ingress.port())
            .click("Cancel");
        assertThat(host.seen()).anyMatch(request -> request.url().startsWith(path + "/k8s/"));
        app.click("Use an ingress…")
            .click("#ingress-host")
            .press(KeyCode.END)
            .type("/path")
            .sees("and no path");
        assertThat(ingress.seen()).isEmpty();
        app.press(KeyCode.SHORTCUT, KeyCode.A)
            .type("127.0.0.1:" + ingress.port())
            .click("Send credentials to this host")
            .sees(provider);
      }
      try (var app = new App(home, "--kubeconfig", home.resolve("kubeconfig").toString())) {
        app.sees(provider)
            .goTo("choose the ingress", "Choose the ingress")
            .click("Stop using the ingress")
            .sees("does not answer on the kubeconfig's host");
      }
      var audit =
          List.of(
              "audit",
              "--kubeconfig",
              home.resolve("kubeconfig").toString(),
              "-n",
              group,
              "--rule",
              "paused");
      int before = ingress.seen().size();
      assertThat(Cli.run(home, Map.of(), "", audit.toArray(String[]::new)).out())
          .contains("is not served at");
      assertThat(ingress.seen()).hasSize(before);
      var consenting =
          Cli.run(
              home,
              Map.of(),
              "",
              Stream.concat(audit.stream(), Stream.of("--ingress", "127.0.0.1:" + ingress.port()))
                  .toArray(String[]::new));
      assertThat(consenting.exitCode()).as(consenting.out()).isZero();
      assertThat(consenting.out()).contains("in 2 planes");
    }
  }
}
