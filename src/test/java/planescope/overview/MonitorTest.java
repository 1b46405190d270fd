package planescope.overview;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Front;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Values;
import planescope.workbench.Workbench;

/** The survey on a real server, with more lists than there are watches, and with faults. */
class MonitorTest {
  private static final PlanePath TOP = PlanePath.of("test");
  @AutoClose private final KcpRouter kcp = new KcpRouter(KcpKinds.current());
  @TempDir Path home;

  private Workbench follow(Path kubeconfig) {
    var workbench = App.workbench(home, Map.of(), "--kubeconfig", kubeconfig.toString());
    workbench.monitor().focusOn(TOP);
    return workbench;
  }

  private static Overview overview(Workbench workbench) {
    return Overview.of(workbench.monitor().survey(), TOP, workbench.monitor().tiles());
  }

  private static void shows(Workbench workbench, String... entries) {
    eventually(
        () ->
            assertThat(overview(workbench).attention())
                .extracting(
                    each ->
                        each.plane().name() + " " + each.kind().name() + " " + each.name().name())
                .containsExactlyInAnyOrder(entries));
  }

  private String failingNode(String workspace, String name) {
    return kcp.create(
        workspace,
        "{apiVersion: v1, kind: Node, metadata: {name: %s}, status: {conditions: [{type: Ready, status: 'False'}]}}"
            .formatted(name));
  }

  @Test
  void listsTakeTurnsFromTheirResourceVersionsAndASlowPlaneHoldsUpNoOther() {
    Stream.of("a", "b", "slow", "locked").forEach(name -> kcp.workspace("root:" + name, "team"));
    kcp.forbid("root:locked");
    var release = new CountDownLatch(1);
    kcp.hold("root:slow", release);
    var first = failingNode("root:a", "first");
    failingNode("root:slow", "hidden");
    try (var workbench = follow(kcp.kubeconfig(home, "root"))) {
      shows(workbench, "a Node first");
      assertThat(overview(workbench).isReading()).isTrue();
      release.countDown();
      shows(workbench, "a Node first", "slow Node hidden");
      eventually(() -> assertThat(overview(workbench).isReading()).isFalse());
      assertThat(overview(workbench).unread())
          .extracting(each -> each.plane().name())
          .containsExactly("locked");
      eventually(() -> assertThat(overview(workbench).isWatched()).isFalse());

      int before = kcp.front().seen().size();
      kcp.admin().setStatus(first, "{conditions: [{type: Ready, status: 'True'}]}");
      failingNode("root:b", "second");
      shows(workbench, "b Node second", "slow Node hidden");
      assertThat(kcp.front().seen().stream().skip(before))
          .noneMatch(request -> request.url().contains("/nodes?") && !request.isWatch());
    }
  }

  @Test
  void aNewWorkspaceIsTakenUpAndAMountIsOneCauseWithItsObject() {
    try (var workbench = follow(kcp.kubeconfig(home, "root"))) {
      eventually(() -> assertThat(overview(workbench).isReading()).isFalse());
      var late = kcp.workspace("root:late", "team");
      failingNode("root:late", "oslo");
      kcp.workspace(
          "root:late:door",
          "{mount: {ref: {apiVersion: v1, kind: Node, name: oslo}}}",
          "{phase: Unavailable, conditions: [{type: WorkspaceMountReady, status: 'False', lastTransitionTime: '2020-01-01T00:00:00Z'}]}");
      eventually(
          () ->
              assertThat(overview(workbench).attention())
                  .singleElement()
                  .satisfies(
                      entry ->
                          assertThat(entry.describe())
                              .startsWith("Node oslo")
                              .endsWith("This also breaks Workspace door.")));
      kcp.admin().delete(late);
      shows(workbench);
      assertThat(overview(workbench).planes()).isEqualTo(1);
    }
  }

  @Test
  void anOutageIsNamedWhileItLastsAndWhatHappenedMeanwhileArrives() throws IOException {
    failingNode("root", "known");
    try (var workbench = follow(kcp.kubeconfig(home, "root"))) {
      shows(workbench, "test Node known");
      var mend =
          kcp.front()
              .when(
                  request -> request.url().contains("/nodes?"),
                  Front.status(503, "Down for repairs"));
      kcp.front().cutWatches();
      eventually(
          () ->
              assertThat(overview(workbench).unread())
                  .anyMatch(
                      part ->
                          part.what().startsWith("nodes")
                              && part.why().contains("Down for repairs")));
      assertThat(overview(workbench).stale()).isEqualTo(1);
      shows(workbench, "test Node known");
      failingNode("root", "meanwhile");
      mend.run();
      shows(workbench, "test Node known", "test Node meanwhile");
      eventually(() -> assertThat(overview(workbench).unread()).isEmpty());
    }
  }

  @Test
  void aUserWithRightsInOneNamespaceSeesThatOneAndIsToldOfTheRest() {
    var server = ApiServer.shared();
    var namespace = server.admin().newNamespace();
    var user = server.newUser();
    server.admin().grant(user, namespace, "demo.test", "widgets", "list, watch");
    server
        .admin()
        .setStatus(
            server.admin().apply(Kinds.widget(namespace, "mine", "{}")),
            "{conditions: [{type: Ready, status: 'False'}]}");
    var text =
        Kubeconfigs.text(Kubeconfigs.trusting(server.url()), "token: " + server.token(user))
            .replace("user: u}", "user: u, namespace: " + namespace + "}");
    try (var workbench = follow(Values.write(home.resolve("kubeconfig"), text))) {
      shows(workbench, "test Widget mine");
      eventually(
          () ->
              assertThat(overview(workbench).unread())
                  .extracting(Coverage.Unread::describe)
                  .anyMatch(part -> part.contains("widgets") && part.contains("only " + namespace))
                  .anyMatch(part -> part.contains("nodes")));
    }
  }
}
