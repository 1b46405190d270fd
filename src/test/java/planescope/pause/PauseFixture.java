package planescope.pause;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import planescope.plane.Catalog;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Front;
import planescope.testing.Kubeconfigs;
import planescope.testing.Panels;
import planescope.testing.PauseKinds;
import planescope.testing.Sources;
import planescope.testing.Unchecked;
import planescope.testing.Writes;

/** Objects on a real server, with the test as their controller. */
abstract class PauseFixture {
  static final String POD =
      "template: {metadata: {labels: {app: x}}, spec: {%s containers: [{name: c, image: none.example/x}]}}";
  static final String DEPLOYMENT = "{selector: {matchLabels: {app: x}}, " + POD.formatted("") + "}";

  final ApiServer server = PauseKinds.server();
  final Admin admin = server.admin();
  final String namespace = admin.newNamespace();
  final Pauses pauses = new Pauses();
  @AutoClose final Sources sources = new Sources();
  @AutoClose final Front front = Front.before(server);
  @TempDir Path folder;
  PlaneTree tree;
  Catalog catalog;

  @BeforeEach
  void connect() {
    tree = sources.tree(Kubeconfigs.write(folder, front.url(), server.token("admin")));
    catalog = tree.open(PlanePath.of("test"));
  }

  String create(String apiVersion, String kind, String name, String spec) {
    boolean isGlobal = apiVersion.startsWith("pkg.");
    return admin.create(
        "{apiVersion: %s, kind: %s, metadata: {name: %s, namespace: '%s'}, spec: %s}"
            .formatted(apiVersion, kind, name, isGlobal ? "" : namespace, spec));
  }

  void annotate(String path, String key, String value) {
    admin.patch(path, "metadata: {annotations: {%s: %s}}".formatted(key, value));
  }

  void report(String path, String type, String status, String reason) {
    admin.setStatus(path, PauseKinds.condition(type, status, reason));
  }

  PlaneObject at(String path) {
    var object = admin.get(path);
    return new PlaneObject(
        catalog, catalog.served(object.apiVersion().group(), object.kind()).orElseThrow(), object);
  }

  /** Each mechanism that is not running, as "how: stage". */
  List<String> state(String path) {
    return pauses.of(at(path)).stream()
        .filter(pause -> pause.stage() != PauseStage.RUNNING)
        .map(pause -> pause.how() + ": " + pause.stage().health().word())
        .toList();
  }

  PausePlan plan(boolean pause, String how, boolean withComposed, String... paths) {
    var targets = Arrays.stream(paths).map(this::at).map(PlaneObject::ref).toList();
    return PausePlan.of(
        pauses, Writes.path(folder), new PauseOrder(targets, pause, how, withComposed));
  }

  /** Sends the plan, and does not wait for a controller. */
  PauseRun.Progress send(PausePlan plan) {
    var sent = new CompletableFuture<PauseRun.Progress>();
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      var run =
          threads.submit(
              () ->
                  new PauseRun(pauses, Writes.path(folder))
                      .run(
                          plan,
                          progress ->
                              Optional.of(progress)
                                  .filter(now -> now.unsent() == 0)
                                  .ifPresent(sent::complete)));
      var progress = Unchecked.get(() -> sent.get(1, TimeUnit.MINUTES));
      run.cancel(true);
      return progress;
    }
  }

  /** Returns the consequences that were stated. */
  String set(boolean pause, String how, String path) {
    var plan = plan(pause, how, false, path);
    assertThat(plan.skips()).isEmpty();
    assertThat(send(plan).failures()).isEmpty();
    return String.join(" ", plan.consequences());
  }

  String overview(String path) {
    var subject = at(path);
    return Panels.text(
        Panels.inspect(
            tree, catalog.plane().path(), subject.kind().id(), subject.object().objectName()));
  }
}
