package planescope.pause;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import planescope.action.Batch;
import planescope.action.BatchItem;
import planescope.action.StepEffect;
import planescope.plane.Catalog;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.testing.Actions;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Front;
import planescope.testing.Kubeconfigs;
import planescope.testing.Panels;
import planescope.testing.PauseKinds;
import planescope.testing.Sources;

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
  @AutoClose Actions actions;

  @BeforeEach
  void connect() {
    tree = sources.tree(Kubeconfigs.write(folder, front.url(), ApiServer.ID_TOKEN));
    catalog = tree.open(PlanePath.of("test"));
    actions = new Actions(folder);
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
        .map(pause -> pause.how() + ": " + pause.health().word())
        .toList();
  }

  Batch plan(boolean pause, String how, boolean withComposed, String... paths) {
    var targets = Arrays.stream(paths).map(this::at).map(PlaneObject::ref).toList();
    var answers =
        Map.of(PauseAction.HOW, how, PauseAction.COMPOSED.id(), String.valueOf(withComposed));
    return actions.review(new PauseAction(pauses, pause), catalog, targets, answers);
  }

  static Batch allTicked(Batch plan) {
    return plan.ticking(plan.items(), true);
  }

  /** Returns the failures. It does not wait for a controller. */
  List<String> send(Batch plan) {
    return Actions.failures(actions.send(plan));
  }

  /** Returns the consequences that were stated. */
  String set(boolean pause, String how, String path) {
    var plan = allTicked(plan(pause, how, false, path));
    assertThat(plan.items()).allMatch(BatchItem::isReady);
    assertThat(send(plan)).isEmpty();
    return wordsOf(plan);
  }

  static String wordsOf(Batch plan) {
    return String.join(" ", plan.notes())
        + " "
        + plan.effects().keySet().stream().map(StepEffect::explanation).collect(joining(" "));
  }

  String overview(String path) {
    var subject = at(path);
    return Panels.text(
        Panels.inspect(
            tree, catalog.plane().path(), subject.kind().id(), subject.object().objectName()));
  }
}
