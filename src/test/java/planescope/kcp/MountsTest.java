package planescope.kcp;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.cli.Wiring;
import planescope.panel.Diagram;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.stored.StoredSource;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.testing.Failures;
import planescope.testing.Front;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Panels;
import planescope.testing.Sources;
import planescope.testing.Values;
import planescope.testing.Writes;

class MountsTest {
  private static final PlanePath TOP = PlanePath.of("test");
  private static final String READY = "{phase: Ready, URL: 'https://edge.demo.test'}";

  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;

  private static void edge(KcpRouter kcp, String name, String status) {
    kcp.create(
        "root",
        "{apiVersion: mounts.shop.example/v1, kind: EdgeCluster, metadata: {name: %s}, spec: {site: x}, status: %s}"
            .formatted(name, status));
  }

  private static void mount(KcpRouter kcp, String name, String kind, String url) {
    kcp.workspace(
        "root:" + name,
        "{URL: '%s', mount: {ref: {apiVersion: mounts.shop.example/v1, kind: %s, name: %s}}}"
            .formatted(url, kind, name),
        "{phase: Ready, conditions: [{type: WorkspaceMountReady, status: 'True', lastTransitionTime: '2020-01-01T00:00:00Z'}]}");
  }

  private static void annotated(KcpRouter kcp, String name, String annotation) {
    kcp.create(
        "root",
        "{apiVersion: tenancy.kcp.io/v1alpha1, kind: Workspace, metadata: {name: %s, annotations: {%s: '%s'}}, spec: {URL: 'https://shard.demo.test'}}"
            .formatted(name, Mount.ANNOTATION, annotation));
  }

  private static Map<String, MountChain.State> states(PlaneTree tree, PlanePath plane) {
    var catalog = tree.open(plane);
    return catalog.objects(Kcp.WORKSPACES).stream()
        .flatMap(
            workspace ->
                MountChain.follow(new Addresses(tree), catalog, new Workspace(workspace)).stream())
        .collect(toMap(chain -> chain.workspace().resource().name(), MountChain::state));
  }

  @Test
  void namesTheBrokenLinkAndNeverDialsAUrl() {
    try (var kcp = new KcpRouter(KcpKinds.current());
        var target = new Front("127.0.0.1")) {
      edge(kcp, "sound", "{phase: Ready, URL: '%s'}".formatted(target.url()));
      Stream.of("moved", "gate-off", "legacy").forEach(name -> edge(kcp, name, READY));
      edge(kcp, "slow", "{phase: Connecting}");
      edge(kcp, "mute", "{phase: Ready}");
      Map.of(
              "sound",
              target.url(),
              "moved",
              "https://u:hunter2@old.demo.test",
              "gate-off",
              "",
              "slow",
              "",
              "mute",
              "",
              "gone",
              target.url())
          .forEach((name, url) -> mount(kcp, name, "EdgeCluster", url));
      mount(kcp, "alien", "Tunnel", "");
      edge(kcp, "new", "{phase: Connecting}");
      kcp.workspace(
          "root:new",
          "{mount: {ref: {apiVersion: mounts.shop.example/v1, kind: EdgeCluster, name: new}}}",
          "{phase: Unavailable}");
      annotated(
          kcp,
          "legacy",
          "{\"spec\":{\"ref\":{\"apiVersion\":\"mounts.shop.example/v1\",\"kind\":\"EdgeCluster\",\"name\":\"legacy\"}},\"status\":{\"url\":\"https://edge.demo.test\"}}");
      annotated(kcp, "garbled", "{not json");
      kcp.workspace("root:plain", "universal");
      var tree = sources.tree(kcp.kubeconfig(folder, "root"));

      assertThat(states(tree, TOP))
          .isEqualTo(
              Map.of(
                  "sound",
                  MountChain.State.SOUND,
                  "legacy",
                  MountChain.State.SOUND,
                  "moved",
                  MountChain.State.URL_DISAGREES,
                  "gate-off",
                  MountChain.State.NO_URL,
                  "new",
                  MountChain.State.CONNECTING,
                  "mute",
                  MountChain.State.NO_URL,
                  "slow",
                  MountChain.State.NOT_READY,
                  "gone",
                  MountChain.State.OBJECT_MISSING,
                  "alien",
                  MountChain.State.KIND_NOT_SERVED,
                  "garbled",
                  MountChain.State.BAD_REFERENCE));
      assertThat(Panels.text(new MountsBoard(new Addresses(tree)).read(tree.open(TOP), _ -> {})))
          .contains("10 mounts, 7 broken", "WorkspaceMounts", "old.demo.test")
          .doesNotContain("hunter2");
      assertThat(target.seen()).isEmpty();

      kcp.front()
          .when(
              request -> request.url().contains("/edgeclusters/sound"),
              Front.status(403, "access denied"));
      assertThat(states(tree, TOP))
          .containsEntry("sound", MountChain.State.UNKNOWN)
          .containsEntry("legacy", MountChain.State.SOUND);
    }
  }

  @Test
  void aTypedPathStopsAtAMount() {
    try (var kcp = new KcpRouter(KcpKinds.current())) {
      mount(kcp, "door", "EdgeCluster", "https://edge.demo.test");
      kcp.mount("root:door", "root");
      var addresses = new Addresses(sources.tree(kcp.kubeconfig(folder, "root")));

      assertThat(PlaneTree.isLeaf(addresses.open(TOP, "root:door"))).isTrue();
      Failures.assertFails(
          () -> addresses.open(TOP, "root:door:door"),
          PlaneException.Reason.INVALID,
          "root:door is a mount");
    }
  }

  @Test
  void inTheProposalTheTypeGivesTheKindBothWhenReadingAndWhenCreating() {
    try (var kcp = new KcpRouter(KcpKinds.older())) {
      kcp.create(
          "root",
          "{apiVersion: tenancy.kcp.io/v1alpha1, kind: WorkspaceType, metadata: {name: site}, spec: {mount: {apiVersion: mounts.shop.example/v1, kind: EdgeCluster}}}");
      edge(kcp, "oslo", READY);
      kcp.workspace("root:typeless", "{type: {name: absent}, mount: {name: oslo}}", "{}");
      var tree = sources.tree(kcp.kubeconfig(folder, "root"));
      var catalog = tree.open(TOP);
      var kind = catalog.served("mounts.shop.example", "EdgeCluster").orElseThrow().preferred();

      assertThat(new WorkspaceTypes(new Addresses(tree), TOP).forOrdinaryChildren().allowed())
          .isEmpty();
      var created =
          Writes.save(
              folder,
              catalog,
              NewWorkspace.mounted(new Addresses(tree), catalog, "north", kind, Kcp.named("oslo")));
      assertThat(created.json().path("spec"))
          .isEqualTo(Values.yaml("{type: {name: site, path: root}, mount: {name: oslo}}"));
      kcp.admin()
          .patch(
              "/apis/tenancy.kcp.io/v1alpha1/workspaces/north",
              "spec: {URL: 'https://edge.demo.test'}");

      assertThat(states(tree, TOP))
          .isEqualTo(
              Map.of("north", MountChain.State.SOUND, "typeless", MountChain.State.BAD_REFERENCE));
    }
  }

  @Test
  void theSampleHasEachShapeAndEachBreak() {
    var tree = Wiring.planes(StoredSource.sample(true));
    var warehouses = new Addresses(tree).open(PlanePath.of("sample"), "root:warehouses");

    assertThat(
            tree.open(warehouses).objects(Kcp.WORKSPACES).stream()
                .map(object -> Mount.of(object).orElseThrow().shape()))
        .contains(Mount.Shape.values());
    assertThat(states(tree, warehouses).values())
        .containsOnly(
            MountChain.State.SOUND,
            MountChain.State.OBJECT_MISSING,
            MountChain.State.KIND_NOT_SERVED,
            MountChain.State.NOT_READY,
            MountChain.State.NO_URL,
            MountChain.State.URL_DISAGREES);
  }

  @Test
  void aMountListedInsideAMountCannotBeEntered() {
    try (var kcp = new KcpRouter(KcpKinds.current())) {
      mount(kcp, "door", "EdgeCluster", "https://edge.demo.test");
      kcp.mount("root:door", "root");
      var addresses = new Addresses(sources.tree(kcp.kubeconfig(folder, "root")));
      var door = addresses.open(TOP, "root:door");

      assertThat(
              new MountsBoard(addresses)
                  .read(addresses.planes().open(door), _ -> {})
                  .getLast()
                  .blocks()
                  .getFirst())
          .isInstanceOfSatisfying(
              Diagram.class,
              diagram ->
                  assertThat(diagram.columns().getLast().boxes().getFirst().place()).isEmpty());
    }
  }

  @Test
  void anAnnotationWithoutAUrlHidesNothingBelowItsWorkspace() {
    try (var kcp = new KcpRouter(KcpKinds.current())) {
      annotated(kcp, "old", "{\"spec\":{\"ref\":{\"kind\":\"EdgeCluster\",\"name\":\"old\"}}}");
      kcp.register("root:old", "root:universal");
      kcp.workspace("root:old:team", "universal");
      var tree = sources.tree(kcp.kubeconfig(folder, "root"));

      assertThat(PlaneWalk.workspaces(tree).run(TOP, _ -> {}, _ -> {}).planes())
          .extracting(PlanePath::toString)
          .containsExactly("test", "test/old", "test/old/team");
    }
  }
}
