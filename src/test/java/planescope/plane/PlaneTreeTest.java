package planescope.plane;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.plane.tree.Child;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Sources;

/** kcp and Spaces as a front proxy presents them: real servers, told apart by path. */
class PlaneTreeTest {
  private static final PlanePath ROOT = PlanePath.of("test");

  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  @AutoClose private final Sources sources = new Sources();
  @AutoClose private final Front front = new Front("127.0.0.1");
  @TempDir Path folder;

  private String workspace(String spec) {
    var name = Admin.unique("ws");
    admin.create(
        "{apiVersion: tenancy.kcp.io/v1alpha1, kind: Workspace, metadata: {name: %s}, spec: %s}"
            .formatted(name, spec));
    return name;
  }

  @Test
  void entersWorkspacesAndMountsByPathAndKeepsFailuresOnTheirNode() {
    try (var mountTarget = new Front("127.0.0.1")) {
      var healthy =
          ROOT.then(
              new PlanePath.Step(
                  PlanePath.Role.WORKSPACE,
                  "",
                  workspace("{URL: 'https://shard.demo.test/clusters/x'}")));
      var denied = ROOT.then(new PlanePath.Step(PlanePath.Role.WORKSPACE, "", workspace("{}")));
      var mount =
          ROOT.then(
              new PlanePath.Step(
                  PlanePath.Role.MOUNT,
                  "",
                  workspace(
                      "{URL: '%s', mount: {ref: {apiVersion: v1, kind: X, name: x}}}"
                          .formatted(mountTarget.url()))));
      Stream.of("", ":" + healthy.name(), ":" + mount.name())
          .forEach(below -> front.route("/edge/clusters/root" + below, server));
      front.when(
          request -> request.url().contains(":" + denied.name() + "/"),
          Front.status(403, "access denied"));
      var tree =
          sources.tree(
              Kubeconfigs.write(
                  folder, front.url() + "/edge/clusters/root", server.token("admin")));

      assertThat(tree.children(ROOT).planesBelow(ROOT)).contains(healthy, denied, mount);
      assertThat(front.seen())
          .as("children are not read before they are opened")
          .noneMatch(request -> request.url().contains("root:"));
      assertThat(tree.children(denied).failures())
          .extracting(PlaneException::reason)
          .containsExactly(PlaneException.Reason.FORBIDDEN);
      assertThat(Kinds.probe(tree.open(healthy).plane())).isEqualTo("default");
      assertThat(Kinds.probe(tree.open(mount).plane())).isEqualTo("default");
      assertThat(tree.children(mount).found())
          .as("the mount serves Workspaces too, but is a leaf")
          .isEmpty();
      assertThat(mountTarget.seen()).isEmpty();
    }
  }

  @Test
  void groupsControlPlanesAndEntersOneOnTheKubeconfigsHost() {
    var group = admin.newNamespace();
    var emptyGroup = admin.newNamespace();
    admin.patch(
        "/api/v1/namespaces/" + emptyGroup,
        "metadata: {labels: {spaces.upbound.io/group: 'true'}}");
    admin.create(
        "{apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {name: inner, namespace: %s}, spec: {}}"
            .formatted(group));
    front
        .route("", server)
        .route(
            "/apis/spaces.upbound.io/v1beta1/namespaces/" + group + "/controlplanes/inner/k8s",
            server);
    var tree = sources.tree(Kubeconfigs.write(folder, front.url(), server.token("admin")));
    var inner = ROOT.then(new PlanePath.Step(PlanePath.Role.CONTROL_PLANE, group, "inner"));

    var children = tree.children(ROOT);
    assertThat(children.found())
        .filteredOn(Child.Group.class::isInstance)
        .extracting(child -> ((Child.Group) child).namespace())
        .contains(group, emptyGroup);
    assertThat(children.planesBelow(ROOT)).contains(inner);
    assertThat(inner).hasToString("test/" + group + "/inner");
    assertThat(Kinds.probe(tree.open(inner).plane())).isEqualTo("default");
    assertThat(front.seen().getLast().url()).endsWith("/inner/k8s/api/v1/namespaces/default");
  }
}
