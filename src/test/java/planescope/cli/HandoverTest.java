package planescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.panel.Handover;
import planescope.panel.Intent;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneAddress;
import planescope.plane.tree.PlaneTree;
import planescope.testing.ApiServer;
import planescope.testing.Cli;
import planescope.testing.KcpRouter;
import planescope.testing.Kubeconfigs;
import planescope.testing.Programs;
import planescope.testing.Sources;
import planescope.testing.Unchecked;

/** Each command goes through a real shell, and then to the real program. */
class HandoverTest {
  private final ApiServer server = ApiServer.shared();
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path home;

  private String shell(String script) {
    var builder =
        new ProcessBuilder("bash", "-c", script).directory(home.toFile()).redirectErrorStream(true);
    builder
        .environment()
        .putAll(
            Map.of(
                "HOME",
                home.toString(),
                "LC_ALL",
                "C.UTF-8",
                "PATH",
                Programs.require("kubectl").getParent() + ":/usr/bin:/bin"));
    return Unchecked.get(() -> new String(builder.start().getInputStream().readAllBytes(), UTF_8));
  }

  private static List<String> commands(
      PlaneTree tree, PlanePath plane, KindId kind, ObjectName name) {
    var catalog = tree.open(plane);
    return new Handover(tree)
        .actions(catalog.plane(), catalog.served(kind).orElseThrow().preferred(), name).stream()
            .map(action -> ((Intent.Copy) action.intent()).text())
            .toList();
  }

  private Place opened(String command) {
    var arguments = shell("planescope() { printf '%s\\0' \"$@\"; }; " + command).split("\0");
    var started = Cli.run(home, Map.of("DISPLAY", "any"), "", arguments);
    try (var workbench = started.workbench().orElseThrow(() -> new AssertionError(started.err()))) {
      return workbench.start().orElseThrow();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "it's $(touch pwned) `touch pwned`; \"*\" !x",
        "--all",
        "a,b=c @d ~",
        "two\nlines\003'; touch pwned \\"
      })
  void anyNameIsSafeToPaste(String name) {
    var role =
        Json.object().put("apiVersion", "rbac.authorization.k8s.io/v1").put("kind", "ClusterRole");
    Json.child(role, "metadata").put("name", name);
    var uid =
        server
            .admin()
            .send("POST", "/apis/rbac.authorization.k8s.io/v1/clusterroles", role.toString())
            .ok()
            .uid();
    var kind = new KindId("rbac.authorization.k8s.io", "clusterroles");
    var commands =
        commands(
            sources.tree(
                Kubeconfigs.write(home.resolve("my 'files'"), server.url(), server.token("admin"))),
            PlanePath.of("test"),
            kind,
            new ObjectName("", name));

    assertThat(opened(commands.getFirst()))
        .isEqualTo(Place.of(PlanePath.of("test"), kind, new ObjectName("", name)));
    assertThat(shell(commands.getLast())).contains("uid: " + uid);
    assertThat(home.resolve("pwned")).doesNotExist();
    assertThat(commands)
        .allMatch(
            command ->
                command.chars().allMatch(c -> c >= ' ')
                    && !command.contains(server.token("admin")));
  }

  @Test
  void leadsIntoAWorkspace() {
    try (var kcp = new KcpRouter(server)) {
      kcp.workspace("root:team", "team");
      kcp.create(
          "root:team",
          "{apiVersion: v1, kind: ConfigMap, metadata: {name: handed-over, namespace: default}, data: {found: it}}");
      var team =
          PlanePath.of("test").then(new PlanePath.Step(PlanePath.Role.WORKSPACE, "", "team"));
      var commands =
          commands(
              sources.tree(kcp.kubeconfig(home, "root")),
              team,
              new KindId("", "configmaps"),
              new ObjectName("default", "handed-over"));

      assertThat(opened(commands.getFirst()))
          .extracting(Place::plane, place -> ((Place.Table) place).kind(), Place::namespace)
          .containsExactly(team, "configmaps.", "default");
      assertThat(shell(commands.getLast())).contains("found: it");
    }
  }

  @Test
  void everyKindOfStepSurvivesAndAMalformedOneIsRefused() {
    var path = PlanePath.of("top");
    for (var role : PlanePath.Role.values()) {
      path =
          path.then(
              new PlanePath.Step(
                  role,
                  role == PlanePath.Role.CONTROL_PLANE || role == PlanePath.Role.VIRTUAL
                      ? "a:b"
                      : "",
                  "mount=x/y 50%"));
    }
    assertThat(PlaneAddress.below(PlanePath.of("top"), PlaneAddress.of(path))).contains(path);
    assertThat(Cli.run(home, Map.of("DISPLAY", "any"), "", "--sample", "--plane", "a//b%").err())
        .contains("\"a//b%\" is not a plane path");
  }
}
