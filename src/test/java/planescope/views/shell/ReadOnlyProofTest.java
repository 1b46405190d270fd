package planescope.views.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javafx.scene.control.Toggle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.action.BatchReview;
import planescope.action.ObjectAction;
import planescope.metadata.MetadataAction;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.source.RequestLog;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.AuditPlanes;
import planescope.testing.Cli;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.StreamingKubelet;
import planescope.testing.Workloads;
import planescope.workload.ScaleAction;

/** With an administrator's rights, the server's own audit log shows nothing but reads. */
class ReadOnlyProofTest {
  private static final PlanePath TOP = PlanePath.of("test");
  private static final Set<String> READS = Set.of("get", "list", "watch");

  private final AuditPlanes planes = AuditPlanes.shared();
  private final String user = planes.server.newUser();
  @TempDir Path home;

  private static Place object(String kind, String namespace, String name) {
    return Place.of(TOP)
        .showing(kind)
        .inNamespace(namespace)
        .opening(new ObjectName(namespace, name));
  }

  private Crawler crawler(App app, BooleanSupplier isDone) {
    return new Crawler(
        app,
        Map.of(
            "save-path",
            home.resolve("saved").toString(),
            "compare-file",
            home.resolve("all.zip").toString(),
            "snapshot-kinds",
            "crates"),
        isDone);
  }

  @Test
  void nothingThatCanBeDoneWrites() {
    var kubeconfig = planes.kubeconfig(home, user, "create, '*'").toString();
    var requests = home.resolve("requests.csv");
    assertThat(
            Cli.run(
                    home,
                    Map.of(),
                    "",
                    "audit",
                    "--kubeconfig",
                    kubeconfig,
                    "--request-log",
                    requests.toString())
                .out())
        .contains("mount-broken");
    assertThat(
            Cli.run(
                    home,
                    Map.of(),
                    "",
                    "snapshot",
                    "--kubeconfig",
                    kubeconfig,
                    "--kind",
                    "crates,secrets",
                    home.resolve("all.zip").toString())
                .out())
        .startsWith("Saved");
    assertThat(requests)
        .content()
        .contains(",GET," + planes.url())
        .doesNotContain(planes.server.token(user));

    try (var app = new App(home, "--kubeconfig", kubeconfig, "--context", "test", "--read-only")) {
      var crawler = crawler(app, () -> false);
      var team = TOP.then(new PlanePath.Step(PlanePath.Role.WORKSPACE, "", "good-team"));
      crawler.explore(Place.of(TOP).showingAllKinds(), () -> app.sees("Crate"));
      crawler.explore(Place.of(TOP), () -> app.sees("NEEDS ATTENTION", "bad-team"));
      app.workbench().views().forEach(view -> crawler.explore(view.from(Place.of(TOP)), () -> {}));
      crawler.explore(
          Place.of(TOP).showingVersionsOf(new KindId("demo.test", "badlosss")),
          () -> app.find("", "#map"));
      for (var place :
          List.of(
              object("workspaces", "", "good-team"),
              object("controlplanes", "shop", "good-pause"),
              object("cronjobs", "shop", "good-job"),
              Place.of(team).showing("apibindings").opening(new ObjectName("", "bad-answer")))) {
        crawler.explore(place, () -> show(app, "Overview"));
      }
      crawler.explore(
          object("badlosss", "shop", "narrow"),
          () -> runCommand(app, "Show the object in another version"));
      for (var place :
          List.of(object("secrets", "shop", "login"), object("badlosss", "shop", "narrow"))) {
        crawler.explore(place, () -> edit(app));
      }
      assertThat(crawler.fired())
          .contains(
              "Review changes…",
              "Reveal or hide secret values",
              "Round-trip all objects",
              "Save a snapshot › Save",
              "Request log › Export…",
              "Settings of test › Save",
              "Compare test with a snapshot › Compare")
          .hasSizeGreaterThan(100);
      crawler.quit();

      assertThat(app.workbench().planes().source().requests().entries())
          .allMatch(RequestLog.Entry::isRead);
    }
    assertThat(Set.copyOf(planes.server.auditedVerbs(user))).isEqualTo(READS);
  }

  /** Shows that the test above can fail. This user has no right to write, so nothing changes. */
  @Test
  void withoutTheModeTheSameCrawlTriesToWrite() {
    try (var app =
        new App(
            home,
            "--kubeconfig",
            planes.kubeconfig(home, user, "get, list, watch").toString(),
            "--context",
            "test")) {
      var log = app.workbench().planes().source().requests();
      crawler(
              app,
              () ->
                  log.entries().stream().anyMatch(request -> request.url().contains("dryRun=All")))
          .explore(object("badlosss", "shop", "narrow"), () -> edit(app));
    }
    eventually(
        () ->
            assertThat(planes.server.auditedVerbs(user))
                .containsAnyOf("update", "patch", "delete"));
  }

  /** The window disables them all, so each is also started behind its back. */
  @Test
  void everyActionShellAndForwardIsDisabledAndIsRefusedIfStartedAnyway() throws IOException {
    var server = ApiServer.shared();
    var admin = server.admin();
    var namespace = admin.newNamespace();
    var auditor = server.newUser();
    admin.grant(auditor, "", "*", "*", "create, '*'");
    admin.define(Kinds.crd("proof.toolkit.fluxcd.io", "Kustomization", "v1"));
    var workloads = new Workloads(admin, namespace);
    var kubeconfig = Kubeconfigs.write(home, server.url(), server.token(auditor)).toString();
    try (var kubelet = new StreamingKubelet(admin);
        var app = new App(home, "--kubeconfig", kubeconfig, "--context", "test", "--read-only")) {
      var pod = kubelet.runPod(namespace, "one");
      var deployment = workloads.scaled("Deployment", "web", "finalizers: [demo.test/hold]");
      var paths =
          List.of(
              pod,
              deployment,
              admin.create(
                  "{apiVersion: batch/v1, kind: CronJob, metadata: {name: nightly, namespace: %s}, spec: {schedule: '@daily', jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}}}}"
                      .formatted(namespace)),
              admin.create(
                  "{apiVersion: proof.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: apps, namespace: %s}}"
                      .formatted(namespace)),
              "/api/v1/nodes/" + admin.get(pod).text("spec", "nodeName"));
      var crawler = crawler(app, () -> false);
      crawler.explore(object("pods", namespace, "one"), () -> show(app, "Connect"));
      crawler.explore(object("deployments", namespace, "web"), () -> show(app, "Connect"));
      app.goTo("pod/one", "one");
      show(app, "Connect");
      eventually(
          () ->
              assertThat(app.disabled())
                  .containsKeys("Open a shell", "Forward", "Forward 8080 (http)", "Delete…")
                  .allSatisfy((_, why) -> assertThat(why).contains("read-only")));

      var catalog = app.workbench().planes().open(TOP);
      var review = new BatchReview(app.workbench().writes());
      var answers = Map.of(MetadataAction.KEY, "tried", ScaleAction.REPLICAS, "9");
      var tried = new HashSet<ObjectAction>();
      for (var stored : paths.stream().map(admin::get).toList()) {
        var subject =
            new PlaneObject(
                catalog,
                catalog.served(stored.apiVersion().group(), stored.kind()).orElseThrow(),
                stored);
        for (var action : app.workbench().actions()) {
          if (action.appliesTo(subject.kind())) {
            tried.add(action);
            assertThat(review.of(action, catalog, List.of(subject.ref()), answers, _ -> {}).ready())
                .isEmpty();
          }
        }
      }
      assertThat(tried)
          .containsAll(
              app.workbench().actions().stream()
                  .filter(action -> action.titleOnPlane().isEmpty())
                  .toList());
      assertThatThrownBy(
              () ->
                  catalog
                      .plane()
                      .streams()
                      .exec(
                          new ObjectName(namespace, "one"),
                          "app",
                          List.of("sh"),
                          OutputStream.nullOutputStream()))
          .hasMessageStartingWith("Read-only mode");
      assertThat(kubelet.requests()).isEmpty();
    }
    assertThat(server.auditedVerbs(auditor)).isSubsetOf(READS);
  }

  private static void runCommand(App app, String title) {
    eventually(
        () ->
            assertThat(
                    App.onFx(
                        () ->
                            app.shell().commands().stream()
                                .filter(command -> command.title().equals(title))
                                .peek(command -> command.action().run())
                                .findFirst()))
                .isPresent());
  }

  private static void show(App app, String face) {
    var tab = (Toggle) app.find("#tabs", face);
    App.doOnFx(() -> tab.setSelected(true));
  }

  private static void edit(App app) {
    show(app, "YAML");
    var editor = app.seesYaml("labels:").editor();
    App.doOnFx(
        () -> {
          if (!editor.getText().contains("tried:")) {
            editor.insertText(editor.getText().indexOf("router.test/cluster"), "tried: it\n    ");
          }
        });
  }
}
