package planescope.kcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.plane.PlanePath;
import planescope.testing.Cli;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Panels;
import planescope.testing.Sources;
import planescope.testing.Values;

/** Contexts that are not an administrator's. */
class LoginsTest {
  private static final PlanePath TOP = PlanePath.of("test");

  @AutoClose private final Sources sources = new Sources();
  @AutoClose private final KcpRouter kcp = new KcpRouter(KcpKinds.current());
  @TempDir Path folder;

  @Test
  void aLoginThatHoldsInOneWorkspaceValidatesWithOpenApi() {
    ApisTest.populate(kcp, "v1alpha2");
    kcp.acceptOnlyIn("root:shop", KcpKinds.current().token("admin"));
    var file =
        Values.write(folder.resolve("widget.yaml"), Kinds.widget("default", "a", "{size: many}"));

    var result =
        Cli.run(
            folder,
            Map.of(),
            "",
            "validate",
            "--kubeconfig",
            kcp.kubeconfig(folder, "root:shop").toString(),
            file.toString());

    assertThat(result.exitCode()).as(result.err()).isEqualTo(1);
    assertThat(result.out()).contains("spec.size");
  }

  @Test
  void aRefusalElsewhereDoesNotDropThePluginsCredential() throws IOException {
    ApisTest.populate(kcp, "v1alpha2");
    var token = KcpKinds.current().token("admin");
    kcp.acceptOnlyIn("root:shop", token);
    var runs = folder.resolve("runs");
    var plugin =
        Values.write(
            folder.resolve("login.sh"),
            "echo run >>'%s'\necho '{\"apiVersion\":\"client.authentication.k8s.io/v1\",\"kind\":\"ExecCredential\",\"status\":{\"token\":\"%s\"}}'"
                .formatted(runs, token));
    var addresses =
        new Addresses(
            sources.tree(
                Values.write(
                    folder.resolve("kubeconfig"),
                    Kubeconfigs.text(
                        Kubeconfigs.trusting(
                            kcp.front().url() + KcpRouter.PREFIX + "/clusters/root:shop"),
                        "exec: {apiVersion: client.authentication.k8s.io/v1, interactiveMode: Never, command: /bin/sh, args: ['%s']}"
                            .formatted(plugin)))));
    var shop = addresses.planes().open(TOP);

    assertThat(Panels.text(new ApisBoard(addresses).read(shop, _ -> {})))
        .contains("The APIExport can't be read");

    assertThat(shop.objects(Kcp.BINDINGS)).hasSize(1);
    assertThat(Files.readAllLines(runs)).hasSize(1);
  }

  @Test
  void theBaseContextIsToldWhatItsUrlLacks() {
    var tree =
        sources.tree(
            Kubeconfigs.write(
                folder, kcp.front().url() + KcpRouter.PREFIX, KcpKinds.current().token("admin")));

    assertThatThrownBy(() -> tree.open(TOP).all())
        .hasMessageContaining("names no workspace")
        .hasMessageContaining("/clusters/root");
  }
}
