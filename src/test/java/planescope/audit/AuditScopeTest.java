package planescope.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.cli.Wiring;
import planescope.plane.PlanePath;
import planescope.plane.stored.StoredSource;
import planescope.plane.tree.Coverage;
import planescope.testing.ApiServer;
import planescope.testing.Cli;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Values;

/** What an audit looks at, and what it says that it covered. */
class AuditScopeTest {
  private final Path home;
  private final Pipeline pipeline;

  AuditScopeTest(@TempDir Path home) {
    this.home = home;
    this.pipeline = new Pipeline(home);
  }

  @Test
  void someoneWithRightsInOneNamespaceCanAuditIt() {
    var server = ApiServer.named("tenant", "/crds/widgets.yaml");
    var admin = server.admin();
    var user = server.newUser();
    var own = admin.newNamespace();
    admin.create(
        "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: %s}, spec: {paused: true, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: a}]}}}}"
            .formatted(own));
    admin.create(Kinds.widget(own, "one", "{}"));
    admin.grant(user, own, "*", "*", "list, get");
    var file = Kubeconfigs.write(home, server.url(), server.token(user));

    var chosen = pipeline.audit("--kubeconfig", file, "-n", own);
    assertThat(chosen.exitCode()).as(chosen.out()).isZero();
    assertThat(chosen.out()).contains("Deployment " + own + "/web", "only in the namespace " + own);

    var byContext =
        pipeline.audit(
            "--kubeconfig",
            Values.write(
                file,
                Kubeconfigs.text(Kubeconfigs.trusting(server.url()), "token: " + server.token(user))
                    .replace("user: u}", "user: u, namespace: " + own + "}")));
    assertThat(byContext.exitCode()).isEqualTo(1);
    assertThat(byContext.out())
        .contains("Deployment " + own + "/web", "give -n " + own)
        .doesNotContain("deployments.apps is forbidden");
  }

  @Test
  void aMisspeltNamespaceDoesNotPassAndRulesThatCheckedNothingAreNotListed() {
    var server = ApiServer.named("tenant", "/crds/widgets.yaml");
    var file = Kubeconfigs.write(home, server.url(), server.token("admin"));
    var typo =
        pipeline.audit("--kubeconfig", file, "-n", "no-such", "--rule", "token-audience-empty");
    assertThat(typo.exitCode()).isEqualTo(1);
    assertThat(typo.out()).contains("No plane that could be read has this namespace.");
    assertThat(pipeline.audit("--kubeconfig", file, "-n", "No Such").exitCode()).isEqualTo(2);
    assertThat(
            pipeline
                .audit("--open", pipeline.dump("prod", "shop/web"), "-n", "shop", "-o", "junit")
                .out())
        .contains("export-conflict")
        .doesNotContain("conversion-lossy", "has this namespace");
  }

  @Test
  void aDumpOfWorkspacesAndControlPlanesIsNotUnread() {
    var dump =
        Values.write(
            home.resolve("dump.yaml"),
            """
        {apiVersion: tenancy.kcp.io/v1alpha1, kind: Workspace, metadata: {name: team}, status: {phase: Ready}}
        ---
        {apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {name: net, namespace: default}}
        """);
    var zip = home.resolve("dump.zip").toString();
    assertThat(Cli.run(home, Map.of(), "", "snapshot", "--open", dump.toString(), zip).exitCode())
        .isZero();
    for (var source : List.of(dump, zip)) {
      var result = pipeline.audit("--open", source);
      assertThat(result.exitCode()).as(result.out()).isZero();
      assertThat(result.out()).contains("nothing from inside the plane");
    }
  }

  @Test
  void aPlaneThatWasNotReadIsNotCountedAsCovered() {
    try (var source = StoredSource.sample(true)) {
      var planes = Wiring.planes(source);
      var report =
          Audit.run(
              planes, Wiring.judge(planes), PlanePath.of("sample"), AuditScope.EVERYTHING, _ -> {});
      var unread =
          new Coverage.Unread(
              report.coverage().planes().getLast(), Coverage.Unread.WHOLE_PLANE, "It is down.");
      assertThat(report.reach()).endsWith(" in 17 planes");
      assertThat(report.waiving(List.of(), List.of(unread), List.of()).reach())
          .endsWith(" in 16 of 17 planes");
    }
  }
}
