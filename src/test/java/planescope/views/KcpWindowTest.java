package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.tree.PlaneWalk;
import planescope.table.MultiPlaneTable;
import planescope.testing.App;
import planescope.testing.Front;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Kinds;

class KcpWindowTest {
  private static final String REF =
      "mount: {ref: {apiVersion: mounts.shop.example/v1, kind: EdgeCluster, name: oslo}}";

  @AutoClose private final KcpRouter kcp = new KcpRouter(KcpKinds.current());
  @TempDir Path home;

  private App open(String path, String kind) {
    return new App(home, "--kubeconfig", kcp.kubeconfig(home, path).toString(), kind);
  }

  @Test
  void eachTroubleStaysOnItsNodeAndNoMountIsDialledOrLoopedThrough() {
    try (var target = new Front("127.0.0.1")) {
      var healthy = kcp.workspace("root:healthy", "team");
      kcp.workspace("root:locked", "team");
      var dying = kcp.workspace("root:dying", "team");
      kcp.admin().patch(dying, "metadata: {finalizers: [demo.test/hold]}");
      kcp.admin().delete(dying);
      Stream.of("root:locked", "root:dying").forEach(kcp::forbid);
      kcp.workspace(
          "root:service",
          "{%s, URL: '%s/services/demo/x'}".formatted(REF, target.url()),
          "{phase: Ready}");
      kcp.workspace(
          "root:mirror",
          "{%s, URL: '%s/clusters/root'}".formatted(REF, target.url()),
          "{phase: Ready}");
      kcp.register("edge", "root:root");
      kcp.create("edge", Kinds.widget("default", "behind-the-mount", "{size: 1}"));
      kcp.mount("root:service", "edge");
      kcp.mount("root:mirror", "root");

      try (var app = open("root", "widgets")) {
        Stream.of("healthy", "dying", "service", "mirror", "team", "Terminating")
            .forEach(text -> app.find("#planes", text));
        assertThat(kcp.front().seen())
            .as("children load lazily")
            .noneMatch(request -> request.url().contains("root:"));
        app.click("#planes", "locked").find("#planes", "Forbidden");
        app.click("#planes", "service").seesRows("behind-the-mount");
        app.click("#planes", "mirror").sees("Nothing here yet");

        kcp.admin()
            .setStatus(
                healthy,
                "{phase: Unavailable, conditions: [{type: WorkspaceScheduled, status: 'False', message: The shard is gone., lastTransitionTime: '2030-01-01T00:00:00Z'}]}");
        app.find("#planes", "workspace test › healthy, type team: Unavailable\nThe shard is gone.");
        assertThat(kcp.front().seen())
            .anyMatch(request -> request.isWatch() && request.url().contains("/workspaces?"))
            .noneMatch(request -> request.url().contains("mirror:"));
        assertThat(target.seen()).isEmpty();
      }
    }
  }

  @Test
  void opensATypedPathAndHomeOnlyOnRequest() {
    Stream.of("root:org", "root:org:team", "root:other", "root:other:inside")
        .forEach(path -> kcp.workspace(path, "team"));
    try (var app = open("root:org:team", "workspaces")) {
      app.sees("Nothing here yet")
          .goTo("open a work", "Open a workspace")
          .type("root:othr")
          .press(KeyCode.ENTER)
          .sees("root has no workspace named othr");
      app.press(KeyCode.BACK_SPACE)
          .type("er")
          .press(KeyCode.ENTER)
          .seesRows("inside")
          .find("#planes", "other");
      app.goTo("copy workspace", "Copy workspace path").sees("Copied.");
      assertThat(App.onFx(() -> Clipboard.getSystemClipboard().getString()))
          .isEqualTo("root:other");
      assertThat(kcp.homeRequests()).isZero();

      app.goTo("open a work", "Open a workspace")
          .click("Open or create my home workspace")
          .noLongerSees("Open a workspace in")
          .find("#planes", kcp.nameOf("user:admin"));
    }
  }

  @Test
  void createsFromAnAllowedTypeAndDeletesOnlyByName() {
    kcp.create(
        "root",
        "{apiVersion: tenancy.kcp.io/v1alpha1, kind: WorkspaceType, metadata: {name: root}, spec: {limitAllowedChildren: {types: [{name: org, path: root}]}}}");
    Stream.of("root:old", "root:old:team", "root:old:team:app")
        .forEach(path -> kcp.workspace(path, "org"));
    try (var app = open("root", "workspaces")) {
      app.seesRows("old").click("New").sees("root:org").type("Fresh").sees("lower-case");
      app.press(KeyCode.SHORTCUT, KeyCode.A)
          .type("fresh")
          .press(KeyCode.ENTER)
          .sees("WHAT WILL BE STORED")
          .click("#confirm")
          .seesRows("fresh", "old");
      assertThat(
              kcp.admin()
                  .get("/apis/tenancy.kcp.io/v1alpha1/workspaces/fresh")
                  .text("spec", "type", "name"))
          .isEqualTo("org");

      app.click("#rows", "old")
          .click("Delete…")
          .sees("This also deletes 2 planes", "old:team:app")
          .type("ol")
          .press(KeyCode.ENTER)
          .sees("To confirm, type \"old\" here.");
      assertThat(kcp.front().seen())
          .noneMatch(request -> request.isRealWrite() && request.method().equals("DELETE"));
      app.type("d").press(KeyCode.ENTER).seesRows("fresh");
    }
  }

  @Test
  void theGuidedMountEndsInTheReviewAndTheEditorFlagsATypeBesideIt() {
    kcp.create(
        "root",
        "{apiVersion: mounts.shop.example/v1, kind: EdgeCluster, metadata: {name: oslo}, spec: {site: Oslo}, status: {phase: Ready, URL: 'https://oslo.demo.test'}}");
    try (var app = open("root", "workspaces")) {
      app.sees("Nothing here yet")
          .click("Mounts")
          .click("New mounted workspace…")
          .type("north")
          .click("#mount-kind")
          .click("EdgeCluster (mounts.shop.example)")
          .noLongerSees("Reading")
          .click("#mount-object")
          .click("oslo (Ready)")
          .click("Review…")
          .sees("WHAT WILL BE STORED")
          .click("#confirm")
          .sees("1 mount", "The mount is new, and is not connected yet");

      app.click("#board", "north")
          .click("YAML")
          .overtype("  mount:", "  type: {name: team}\nmount:")
          .sees("A mounted workspace can't have spec.type");
    }
  }

  @Test
  void aMissingMountObjectIsCreatedFromTheMountsPageWhichThenQuotesIt() {
    kcp.workspace("root:north", "{%s}".formatted(REF), "{phase: Ready}");
    try (var app = open("root", "workspaces")) {
      app.click("Mounts")
          .sees("Object missing")
          .click("Create EdgeCluster oslo…")
          .seesYaml("name: oslo");
      app.overtype("site: \"\"", "site: Oslo")
          .click("#review")
          .sees("WHAT WILL BE STORED")
          .click("#confirm")
          .sees("Created");
      var edges = "/apis/mounts.shop.example/v1/edgeclusters";
      var created =
          Json.items(kcp.admin().get(edges).json(), "items").stream()
              .map(Resource::new)
              .filter(
                  edge ->
                      edge.text("status", "phase").isEmpty()
                          && edge.text("spec", "site").equals("Oslo"))
              .findFirst()
              .orElseThrow();
      kcp.admin()
          .setStatus(
              edges + "/" + created.name(),
              "{phase: Connecting, conditions: [{type: Ready, status: 'False', reason: NoAgent, message: No agent has dialled in, lastTransitionTime: '2026-01-01T00:00:00Z'}]}");

      app.click("Mounts")
          .sees("EdgeCluster oslo is Connecting. It reports: No agent has dialled in.");
    }
  }

  @Test
  void aTableIncludesTheWorkspacesBelowAndCountsWhatItCouldNotRead() {
    var names = IntStream.range(0, 30).mapToObj(i -> "w" + i).toList();
    for (var name : names) {
      kcp.workspace("root:" + name, "team");
    }
    kcp.workspace("root:w1:deep", "team");
    var first = kcp.create("root", Kinds.widget("default", "on-top", "{size: 1}"));
    kcp.create("root:w1:deep", Kinds.widget("default", "far-down", "{size: 2}"));
    kcp.forbid("root:w2");
    kcp.makeUnavailable("root:w3");
    try (var app = open("root", "widgets")) {
      app.seesRows("on-top")
          .click("Include or leave out the workspaces below")
          .sees("This covers 32 workspaces. 2 could not be read in full.", "w1:deep", "(here)")
          .seesRows("on-top", "far-down");
      assertThat(kcp.front().seen())
          .filteredOn(
              request ->
                  request.isWatch()
                      && request.url().contains("/widgets")
                      && request.url().contains("root:"))
          .extracting(request -> request.url().replaceFirst("\\?.*", ""))
          .matches(urls -> Set.copyOf(urls).size() <= MultiPlaneTable.MAX_WATCHES);
      app.click("Details").sees("test/w2", "access denied", "Not available.").press(KeyCode.ESCAPE);
      app.click("#rows", "far-down")
          .click("YAML")
          .seesYaml("size: 2")
          .overtype("size: 2", "size: 3")
          .click("#review")
          .click("Save to deep")
          .sees("Saved Widget");
      kcp.admin().delete(first);
      app.seesRows("far-down");
    }
  }

  @Test
  void readingAcrossWorkspacesIsBoundedShowsProgressAndCanBeCancelled() {
    IntStream.range(0, 30).forEach(i -> kcp.workspace("root:w" + i, "team"));
    kcp.create("root", Kinds.widget("default", "on-top", "{size: 1}"));
    kcp.front()
        .when(
            request -> request.url().contains("root:"),
            Front.after(new CountDownLatch(1), Front.answer(503, "")));
    Supplier<Long> asked =
        () ->
            kcp.front().seen().stream()
                .filter(request -> request.url().contains("root:"))
                .map(request -> request.url().replaceFirst(".*root:([^/]*).*", "$1"))
                .distinct()
                .count();
    try (var app = open("root", "widgets")) {
      // Go to offers what could be done when it opened.
      app.seesRows("on-top").find("", "Include or leave out the workspaces below");
      app.goTo("include the", "Include the workspaces below").sees("Read 1 of 31 workspaces");
      eventually(() -> assertThat(asked.get()).isEqualTo(PlaneWalk.WORKSPACES_AT_ONCE));
      app.click("Cancel").sees("Cancelled after 1 of 31 workspaces").seesRows("on-top");
      assertThat(asked.get()).isEqualTo(PlaneWalk.WORKSPACES_AT_ONCE);
    }
  }

  @Test
  void aWorkspaceBelowAForbiddenOneShowsInTheTreeOnceItIsOpened() {
    Stream.of("root:locked", "root:locked:mine", "root:locked:mine:inside")
        .forEach(path -> kcp.workspace(path, "team"));
    kcp.forbid("root:locked");
    try (var app = open("root", "workspaces")) {
      app.seesRows("locked")
          .goTo("open a work", "Open a workspace")
          .type("root:locked:mine")
          .press(KeyCode.ENTER)
          .seesRows("inside")
          .find("#planes", "inside");
    }
  }
}
