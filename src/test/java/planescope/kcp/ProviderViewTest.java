package planescope.kcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.model.Json;
import planescope.plane.PlanePath;
import planescope.testing.Admin;
import planescope.testing.App;
import planescope.testing.Cli;
import planescope.testing.Front;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Panels;
import planescope.testing.Sources;

class ProviderViewTest {
  private static final PlanePath TOP = PlanePath.of("test");
  private static final List<String> TENANTS = List.of("root:shop", "root:second", "user:alex");

  @AutoClose private final Sources sources = new Sources();
  @AutoClose private final KcpRouter kcp = new KcpRouter(KcpKinds.current());
  @TempDir Path folder;

  /** Three consumers, one of them a home that no walk finds. Each has a Widget default/main. */
  @BeforeEach
  void populate() {
    ApisTest.populate(kcp, "v1alpha2");
    kcp.workspace("root:second", "universal");
    kcp.register("user:alex", "root:home");
    for (var path : TENANTS) {
      if (!path.equals("root:shop")) {
        kcp.create(
            path,
            "{apiVersion: apis.kcp.io/v1alpha2, kind: APIBinding, metadata: {name: %s}, spec: {reference: {export: {path: 'root:provider', name: widgets}}}, status: {phase: Bound, apiExportClusterName: %s}}"
                .formatted(Admin.unique("widgets"), kcp.nameOf("root:provider")));
      }
      kcp.create(
          path, Kinds.widget("default", kcp.virtual().storedName(path, "main"), "{size: 1}"));
    }
  }

  private String sizeIn(String path) {
    return kcp.admin()
        .get(
            "/apis/demo.test/v1/namespaces/default/widgets/"
                + kcp.virtual().storedName(path, "main"))
        .text("spec", "size");
  }

  private String board() {
    var addresses = new Addresses(sources.tree(kcp.kubeconfig(folder, "root:provider")));
    return Panels.text(new ApisBoard(addresses).read(addresses.planes().open(TOP), _ -> {}));
  }

  @Test
  void oneListFindsEveryConsumerAndHomesToo() {
    kcp.virtual().publish("root:provider", "widgets");

    assertThat(board()).contains("3 consumers", "user:alex", "home workspaces are included");
    assertThat(kcp.front().seen())
        .filteredOn(request -> request.url().contains("/clusters/*/"))
        .hasSize(1);
    assertThat(kcp.front().seen()).noneMatch(request -> request.url().contains("root:shop"));
  }

  @Test
  void withoutRightsOnTheContentTheWorkspacesAreWalked() {
    kcp.virtual().publish("root:provider", "widgets");
    kcp.front()
        .when(request -> request.url().contains("/services/"), Front.status(403, "access denied"));

    assertThat(board())
        .contains("2 consumers", "such as home workspaces, were not searched")
        .doesNotContain("user:alex");
  }

  @Test
  void theProviderBrowsesAndEditsOverTwoShardsAfterAgreeingToTheOtherHost() {
    kcp.virtual().moveToSecondShard("root:second");
    kcp.virtual().publish("root:provider", "widgets");
    var other = kcp.virtual().secondShard();
    try (var app =
        new App(
            folder,
            "--kubeconfig",
            kcp.kubeconfig(folder, "root:provider").toString(),
            "apiexports")) {
      app.click("Exports and bindings").sees("Needs your consent", "2 consumers");
      assertThat(other.seen()).isEmpty();
      app.click("Allow 127.0.0.1:" + other.port() + "…")
          .click("Send credentials to this host")
          .sees("3 consumers", "Allowed");

      app.click("Browse widgets").sees("root:shop", "root:second", "user:alex");
      kcp.create(
          "root:second",
          Kinds.widget("default", kcp.virtual().storedName("root:second", "late"), "{size: 1}"));
      app.sees("late")
          .click("user:alex")
          .click("YAML")
          .overtype("size: 1", "size: 3")
          .press(KeyCode.SHORTCUT, KeyCode.S)
          .sees("WHAT WILL BE STORED")
          .click("#confirm");

      eventually(() -> assertThat(TENANTS).map(this::sizeIn).containsExactly("1", "1", "3"));
    }
  }

  @Test
  void aWildcardContextKeepsTheTenantsApartInATableAndInASnapshot() {
    var kubeconfig =
        Kubeconfigs.write(
                folder,
                kcp.front().url()
                    + KcpRouter.PREFIX
                    + "/services/apiexport/"
                    + kcp.nameOf("root:provider")
                    + "/widgets/clusters/*",
                KcpKinds.current().token("admin"))
            .toString();
    try (var app = new App(folder, "--kubeconfig", kubeconfig, "-n", "default", "widgets")) {
      app.sees("root:shop", "root:second", "user:alex");
    }
    Function<String, String> snapshot =
        name -> {
          var file = folder.resolve(name).toString();
          assertThat(
                  Cli.run(
                          folder,
                          Map.of(),
                          "",
                          "snapshot",
                          "--kubeconfig",
                          kubeconfig,
                          "--kind",
                          "widgets",
                          file)
                      .exitCode())
              .isZero();
          return file;
        };
    var before = snapshot.apply("a.zip");
    kcp.admin()
        .patch(
            "/apis/demo.test/v1/namespaces/default/widgets/"
                + kcp.virtual().storedName("root:second", "main"),
            "spec: {size: 2}");

    var changes =
        Json.items(
            Json.parse(
                Cli.run(
                        folder,
                        Map.of(),
                        "",
                        "compare",
                        before,
                        snapshot.apply("b.zip"),
                        "-o",
                        "json")
                    .out()),
            "changes");

    assertThat(changes)
        .extracting(
            change -> Json.text(change, "change"),
            change -> Json.text(change, "name"),
            change -> Json.text(change, "cluster"))
        .containsExactly(tuple("changed", "main", kcp.nameOf("root:second")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://shard.demo.test/services/apiexport/c/e",
        "https://user@shard.demo.test/services/apiexport/c/e",
        "https://shard.demo.test/services/apiexport/c/../../api",
        "https://shard.demo.test/services/apiexport/c/e?x=1",
        "https://shard.demo.test/api/v1/secrets"
      })
  void anEndpointThatIsNoVirtualWorkspaceIsNotUsed(String url) {
    assertThat(VirtualWorkspace.parse(url)).isEmpty();
  }
}
