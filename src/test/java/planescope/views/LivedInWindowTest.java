package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.Annotations;
import planescope.testing.App;
import planescope.testing.Front;
import planescope.testing.Kubeconfigs;
import planescope.testing.LivedIn;

/** The first screen, and the way from it to each cause, beside real controllers. */
class LivedInWindowTest {
  private static LivedIn lived;
  @TempDir Path home;

  @BeforeAll
  static void start() {
    lived = new LivedIn();
  }

  @AfterAll
  static void stop() {
    if (lived != null) {
      lived.close();
    }
  }

  private App open(String url, String... args) {
    var kubeconfig = Kubeconfigs.write(home, url, lived.cluster.server().token("admin")).toString();
    return new App(
        home,
        Stream.concat(Stream.of("--kubeconfig", kubeconfig, "--context", "test"), Stream.of(args))
            .toArray(String[]::new));
  }

  private App openAt(String object) {
    return open(lived.cluster.server().url(), object).click("Expand or shrink");
  }

  private static String named(String name) {
    return lived.namespace + "/" + name;
  }

  @Test
  void theFirstScreenHasEachCauseOnceAndStaysCurrentWithoutListingAgain() {
    try (var front = Front.before(lived.cluster.server());
        var app = open(front.url())) {
      var broken =
          Map.of(
              "Deployment " + named("cart"),
              "This also breaks Service cart.",
              "Deployment " + named("checkout"),
              "Rollout failing",
              "Service " + named("orphan"),
              "No Pod matches its selector, app=wbe.",
              "ServiceImport " + named("orphan"),
              "no endpoint is ready",
              "HTTPRoute " + named("shop"),
              "Accepted is False",
              "PersistentVolumeClaim " + named("data"),
              "StorageClass absent does not exist",
              "Pod " + named("needy"),
              "Unschedulable",
              "ControlPlane " + named("silent"),
              "No status",
              "Node tight",
              "MemoryPressure",
              "Namespace doomed",
              "demo.test/hold");
      eventually(
          () -> assertThat(attention(app)).containsExactlyInAnyOrderElementsOf(broken.keySet()));
      app.sees(broken.values().toArray(String[]::new)).sees("2 planes · live");
      eventually(
          () ->
              assertThat(app.textsIn("#planes"))
                  .as("the tree has the same count")
                  .contains(app.textsIn("#attention").getFirst().replaceFirst("\\D+", "")));

      int before = front.seen().size();
      // Only the newest changes show, and managedFields count in seconds.
      var second = Instant.now().getEpochSecond();
      eventually(() -> assertThat(Instant.now().getEpochSecond()).isGreaterThan(second));
      lived.admin.patch(lived.web + "?fieldManager=tuning-bot", "spec: {minReadySeconds: 1}");
      app.scrollsTo("tuning-bot", "spec.minReadySeconds: 1");
      var late =
          lived.apply(
              "v1", "Service", "late", "spec: {selector: {app: nothing}, ports: [{port: 80}]}");
      eventually(() -> assertThat(attention(app)).contains("Service " + named("late")));
      lived.admin.delete(late);
      eventually(() -> assertThat(attention(app)).hasSameSizeAs(broken.keySet()));
      assertThat(front.seen().stream().skip(before))
          .noneMatch(
              request ->
                  request.url().matches(".*/(services|pods|deployments)\\?.*")
                      && !request.isWatch());

      app.click("1 plane not read in full").sees("silent: the whole plane").press(KeyCode.ESCAPE);
      app.click("Deployments: 3, 2 errors").seesRows("cart", "checkout", "web");
      assertThat(app.textsIn("#rows"))
          .containsSubsequence("CrashLoopBackOff", "Rollout failing", "Ready");
    }
  }

  /** Leaves out what the other tests of this class make. */
  private static List<String> attention(App app) {
    var list = app.find("", "#attention");
    return App.onFx(
        () ->
            list.lookupAll(".hyperlink").stream()
                .map(Node::getAccessibleText)
                .filter(name -> !name.endsWith("by-hand"))
                .toList());
  }

  private static Bounds placeOf(App app, String query) {
    var node = app.find("", query);
    return App.onFx(() -> node.localToScene(node.getLayoutBounds()));
  }

  @Test
  void theTabsAndADialogsFieldsStayWhereTheyAre() {
    try (var app = open(lived.cluster.server().url(), "-n", lived.namespace, "deployments/web")) {
      var tab = placeOf(app.sees("Replicas"), "Trace");
      app.click("#rows", "checkout").sees("example.invalid/app:2");
      eventually(() -> assertThat(placeOf(app, "Trace")).isEqualTo(tab));
      app.goTo("trace", "Trace: Why isn't this ready?").sees("Deepest failure");

      var title = "Pause Deployment " + named("checkout") + "?";
      var before = placeOf(app.click("Pause…").sees("Only rollouts halt"), title);
      app.type("move").sees("Press Enter to check");
      assertThat(placeOf(app, title)).isEqualTo(before);
    }
  }

  @Test
  void anObjectsOverviewStartsWithWhatItIs() {
    try (var app = openAt("pod/" + lived.crashingPod)) {
      app.sees(
          "Container",
          "example.invalid/app:1",
          "OOMKilled, exit code 137",
          lived.cluster.kubelet().node());
      app.goTo("deploy/checkout", "checkout")
          .sees(
              "2 of 2 ready",
              "example.invalid/app:2",
              "1 of 2 replicas updated",
              "CrashLoopBackOff");
      assertThat(app.texts())
          .doesNotContain("Pause state", "OWNERS", Annotations.LAST_APPLIED)
          .noneMatch(text -> text.matches(".*\\dT\\d\\d:\\d\\d:\\d\\dZ.*"));
      app.goTo("svc/web", "web").sees("app=web", "http 80/TCP → 8080", "192.0.2.");
      app.goTo("node/tight", "tight").sees("Capacity", "4Gi", "spare:NoSchedule");
      app.goTo("crd/httproutes", "httproutes").sees("New writes are stored in it", "1 HTTPRoute");
      app.goTo("httproute/shop", "shop")
          .sees("spec.parentRefs", "NotAllowedByListeners · parent edge");
      app.goTo("pvc/data", "data").sees("StorageClass", "spec.resources.requests");
    }
  }

  @Test
  void traceFollowsReferences() {
    try (var app = openAt("serviceimport/orphan")) {
      app.click("Trace")
          .sees("app=wbe matches no Pod; nearest is app=web", "ServiceExport", "orphan-east");
      app.goTo("httproute/shop", "shop")
          .click("Trace")
          .sees(
              "The Gateway " + named("edge") + " is referred to",
              "The Service " + named("absent") + " is referred to",
              "app=web",
              "2 of 2 ready");
      app.goTo("pod/needy", "needy")
          .click("Trace")
          .sees(
              "The ConfigMap " + named("settings"),
              "The Secret " + named("login"),
              "The PersistentVolumeClaim " + named("scratch"));
      assertThat(app.texts()).doesNotContain("spare");
    }
  }

  @Test
  void aNamespaceThatAFinalizerHoldsIsNotCalledDeleted() {
    lived.heldNamespace("by-hand");
    try (var app = openAt("namespace/by-hand")) {
      app.click("Delete…")
          .sees("contains")
          .click("#confirm-name")
          .type("by-hand")
          .click("#confirm")
          .sees("Namespace by-hand is still terminating", "Terminating (stuck)")
          .click("Dismiss");
      assertThat(app.texts()).noneMatch(text -> text.startsWith("Deleted"));
      var overview = app.find("", "#overview");
      assertThat(App.onFx(() -> overview.lookupAll(".ikonli-font-icon:tone-good"))).isEmpty();
      app.click("Trace").sees("The Namespace is held by ConfigMap by-hand/held (demo.test/hold).");
    }
  }

  @Test
  void changesHistoryAndCompareShowWhatDiffers() {
    var path = lived.apply("v1", "ConfigMap", "flags", "data: {colour: red, legacy: 'on'}");
    lived.admin.patch(path + "?fieldManager=night-shift", "data: {legacy: null, extra: x}");
    try (var app = openAt("configmap/flags")) {
      app.click("History")
          .sees(
              "Against what was last applied",
              "data.legacy",
              "removed (was",
              "data.extra",
              "has not changed since");
      lived.admin.patch(path + "?fieldManager=day-shift", "data: {colour: blue}");
      app.sees("(resourceVersion " + lived.admin.get(path).resourceVersion())
          .click("#history", app.textsIn("#history").getLast())
          .sees("red → blue");
      app.goTo("deploy/checkout", "checkout")
          .click("History")
          .sees("example.invalid/app:1 → example.invalid/app:2");
      assertThat(app.visibleTexts())
          .as("the server's defaults")
          .noneMatch(text -> text.contains("revisionHistoryLimit"));
      app.goTo("mark for comparing", "Mark checkout")
          .goTo("deploy/web", "web")
          .goTo("compare with deployment", "Compare with Deployment")
          .sees("checkout → web")
          .press(KeyCode.ESCAPE);
      app.click("Changes").scrollsTo("day-shift", "data.colour", "deploy-bot");
    }
  }

  @Test
  void nothingIsClippedInTheSmallestWindow() {
    for (int width : new int[] {640, 898}) {
      try (var app =
          open(lived.cluster.server().url(), "pod/" + lived.crashingPod).resize(width, 600)) {
        app.sees(lived.crashingPod, "Container").isWhole();
        for (var tab : List.of("Trace", "Logs", "Connect", "History", "Managers", "YAML")) {
          app.click(tab).isWhole();
        }
        app.press(KeyCode.SHORTCUT, KeyCode.F).sees("Replace all").isWhole().click("Close find");
        app.overtype("app: cart", "app: cart\ntier: x")
            .sees("Unsaved")
            .isWhole()
            .click("#review")
            .sees("metadata.labels.tier")
            .isWhole()
            .click("Keep editing");
        app.click("Show or hide the sidebar")
            .isWhole()
            .click("Events")
            .sees("Warnings only")
            .isWhole()
            .click("#namespace")
            .isWhole()
            .press(KeyCode.ESCAPE);
        app.press(KeyCode.SHORTCUT, KeyCode.DIGIT1)
            .sees("NEEDS ATTENTION", "Rollout failing")
            .isWhole();
        app.goTo("open draft", "Open draft")
            .click("Discard")
            .click("#confirm")
            .noLongerSees("unsaved draft");
      }
    }
  }
}
