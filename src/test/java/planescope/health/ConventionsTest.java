package planescope.health;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.model.Health;
import planescope.model.Json;
import planescope.spaces.ControlPlaneFinder;
import planescope.spaces.ControlPlaneHealth;
import planescope.testing.Cli;
import planescope.testing.Values;

class ConventionsTest {
  private static final Instant NOW = Instant.parse("2031-03-04T12:00:00Z");

  private static Optional<Readiness> judge(String apiVersion, String kind, String body) {
    var object =
        Values.resource(
            "{apiVersion: %s, kind: %s, metadata: {name: x, generation: 3, creationTimestamp: '2031-03-04T11:59:00Z'}, %s}"
                .formatted(apiVersion, kind, body));
    return Conventions.of(object).map(found -> found.at(NOW));
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      GOOD    | conditions: [{type: Ready, status: 'True'}, {type: Degraded, status: 'False'}]
      GOOD    | conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'True'}]
      GOOD    | conditions: [{type: Ready, status: 'True'}, {type: Backup, status: 'False', severity: Info}]
      GOOD    | conditions: [{type: Ready, status: 'False', reason: Error}, {type: Ready, status: 'True'}]
      GOOD    | conditions: [{type: Ready, status: 'True'}], lastRun: {state: Failed}
      GOOD    | phase: Running, error: none
      GOOD    | phase: Succeeded, conditions: [{type: Ready, status: 'False', reason: Completed}]
      WARNING | conditions: [{type: Ready, status: 'False'}]
      WARNING | conditions: [{type: Ready, status: 'True'}, {type: Degraded, status: 'True'}]
      WARNING | conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'False', reason: ReconcileError}]
      WARNING | conditions: [{type: Healthy, status: 'True'}, {type: Installed, status: 'False'}]
      WARNING | parents: [{conditions: [{type: Accepted, status: 'True'}]}, {conditions: [{type: Accepted, status: 'False', reason: NoMatchingParent}]}]
      WARNING | healthy: false
      WARNING | compliant: NonCompliant
      WARNING | conditions: [{type: Ready, status: Unknown, lastTransitionTime: '2031-03-04T11:00:00Z'}]
      ERROR   | conditions: [{type: Stalled, status: 'True'}]
      ERROR   | conditions: [{type: Ready, status: 'False', reason: InstallFailed}]
      ERROR   | conditions: [{type: Complete, status: 'True', reason: JobFailed}]
      ERROR   | conditions: [{type: Ready, status: 'True'}], failureMessage: The machine is gone.
      ERROR   | phase: Failed
      ERROR   | state: CreationError
      ERROR   | result: {status: failed}
      ERROR   | managerStatus: ERROR
      BUSY    | conditions: [{type: Reconciling, status: 'True'}]
      BUSY    | conditions: [{type: Ready, status: 'True'}], observedGeneration: 2
      BUSY    | conditions: [{type: Ready, status: 'True', observedGeneration: 2}]
      BUSY    | conditions: [{type: Ready, status: Unknown}]
      BUSY    | phase: Provisioning
      PAUSED  | conditions: [{type: Synced, status: 'False', reason: ReconcilePaused}]
      """)
  void judgesAKindThatItHasNeverSeen(Health.Level level, String status) {
    assertThat(
            judge("demo.test/v1", "Gadget", "status: {" + status + "}")
                .map(found -> found.health().level()))
        .contains(level);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "spec: {}",
        "status: {}",
        "status: {phase: Mauve}",
        "status: {conditions: [{type: Sunny, status: 'False'}]}",
        "status: 7",
        "status: {conditions: {a: b}, phase: [1]}"
      })
  void whatSaysNothingIsNeverGreen(String body) {
    assertThat(judge("demo.test/v1", "Gadget", body)).isEmpty();
  }

  @ParameterizedTest(name = "{0} {1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Deployment  | Ready          | spec: {replicas: 2}, status: {observedGeneration: 3, replicas: 2, updatedReplicas: 2, readyReplicas: 2}
      Deployment  | Rolling out    | spec: {replicas: 2}, status: {observedGeneration: 3, replicas: 3, updatedReplicas: 2, readyReplicas: 2}
      Deployment  | Reconciling    | spec: {replicas: 2}, status: {observedGeneration: 2, replicas: 2, updatedReplicas: 2, readyReplicas: 2}
      Deployment  | Rollout failed | spec: {replicas: 2}, status: {replicas: 3, readyReplicas: 2, conditions: [{type: Progressing, status: 'False'}]}
      Deployment  | Scaled to 0    | spec: {replicas: 0}, status: {observedGeneration: 3}
      StatefulSet | Ready          | spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}, status: {replicas: 3, updatedReplicas: 1, readyReplicas: 3}
      DaemonSet   | Not ready      | status: {desiredNumberScheduled: 3, updatedNumberScheduled: 3, numberReady: 2}
      """)
  void followsARolloutAsKubectlDoes(String kind, String word, String body) {
    assertThat(judge("apps/v1", kind, body).map(found -> found.health().word())).contains(word);
  }

  @Test
  void aControlPlaneThatSaysNothingOrWhoseRestoreFailedIsAProblem() {
    var judge = new Judge(List.of(new ControlPlaneHealth()));
    Function<String, Health> of =
        status ->
            judge
                .assess(
                    ControlPlaneFinder.KIND,
                    Values.resource(
                        "{apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {name: c, uid: u}, "
                            + status
                            + "}"))
                .alone(NOW)
                .orElseThrow()
                .health();
    assertThat(of.apply("")).isEqualTo(Health.warning("No status"));
    assertThat(
            of.apply(
                "status: {conditions: [{type: Ready, status: 'False', reason: RestorePending}]}"))
        .isEqualTo(Health.busy("Restoring"));
    assertThat(
            of.apply(
                "status: {conditions: [{type: Ready, status: 'False', reason: RestorePending}, {type: Restored, status: 'False', reason: Failed}]}"))
        .isEqualTo(Health.error("Restore failed"));
  }

  @Test
  void theAuditNamesWhatKcpAndMulticlusterControllersGaveUpOn(@TempDir Path home) {
    var condition = "{conditions: [{type: %s, status: 'False', severity: '%s', reason: %s}]}";
    Values.write(
        home.resolve("dump/all.yaml"),
        String.join(
            "\n---\n",
            "{apiVersion: tenancy.kcp.io/v1alpha1, kind: Workspace, metadata: {name: slow, creationTimestamp: '2020-01-01T00:00:00Z'}, status: {phase: Initializing, initializers: ['root:team']}}",
            "{apiVersion: tenancy.kcp.io/v1alpha1, kind: Workspace, metadata: {name: held, deletionTimestamp: '2020-01-01T00:00:00Z'}, status: {terminators: ['root:team']}}",
            "{apiVersion: apis.kcp.io/v1alpha2, kind: APIExport, metadata: {name: export}, status: "
                + condition.formatted("IdentityValid", "Error", "HashDiffers")
                + "}",
            "{apiVersion: multicluster.x-k8s.io/v1alpha1, kind: ServiceExport, metadata: {name: lonely, namespace: a}, status: "
                + condition.formatted("Valid", "", "NoService")
                + "}",
            "{apiVersion: multicluster.x-k8s.io/v1alpha1, kind: ServiceImport, metadata: {name: family, namespace: a}, status: "
                + condition.formatted("Ready", "", "IPFamilyNotSupported")
                + "}"));
    var report =
        Json.parse(
            Cli.run(
                    home,
                    Map.of(),
                    "",
                    "audit",
                    "--open",
                    home.resolve("dump").toString(),
                    "-o",
                    "json")
                .out());
    assertThat(Json.items(report, "findings"))
        .extracting(finding -> Json.text(finding, "rule") + " " + Json.text(finding, "name"))
        .contains(
            "not-ready slow",
            "deletion-stuck held",
            "not-ready export",
            "not-ready lonely",
            "not-ready family");
  }
}
