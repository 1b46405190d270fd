package planescope.pause;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planescope.cli.Wiring;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.stored.StoredSource;
import planescope.testing.Values;
import tools.jackson.databind.JsonNode;

/** For each mechanism, an object that it finds, and one much like it that it must not. */
class EveryMechanismTest {
  private static final String CROSSPLANE = "crossplane.io/paused: 'true'";
  private static final String SYNC_PAUSED = condition("Synced", "False", "ReconcilePaused");
  private static final String CAPI_PAUSED = condition("Paused", "True", "Paused");

  /** What other objects' pauses depend on. */
  private static final String NEIGHBOURS =
      """
      {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: held, namespace: n}, spec: {paused: true}}
      ---
      {apiVersion: pkg.crossplane.io/v1beta1, kind: DeploymentRuntimeConfig, metadata: {name: zero}, spec: {deploymentTemplate: {spec: {replicas: 0}}}}
      ---
      {apiVersion: pkg.crossplane.io/v1alpha1, kind: ControllerConfig, metadata: {name: zero}, spec: {replicas: 0}}
      ---
      {apiVersion: pkg.crossplane.io/v1alpha1, kind: ControllerConfig, metadata: {name: two}, spec: {replicas: 2}}
      ---
      {apiVersion: apps/v1, kind: Deployment, metadata: {name: revision, namespace: system}, spec: {replicas: 0}}
      """;

  @TempDir Path folder;

  /**
   * {@code on} and {@code off} are an object's annotations, spec and status, with a bar between
   * them.
   */
  record Case(String how, String type, String word, String on, String off) {
    @Override
    public String toString() {
      return how + " of " + type;
    }
  }

  private static String condition(String type, String status, String reason) {
    return "conditions: [{type: %s, status: '%s', reason: %s}]".formatted(type, status, reason);
  }

  static List<Case> cases() {
    return List.of(
        new Case(
            "Crossplane state",
            "spaces.upbound.io/v1beta1 ControlPlane",
            "Paused",
            "|crossplane: {state: Paused}|" + condition("CrossplaneRunning", "False", "Paused"),
            "|crossplane: {state: Running}|"),
        new Case(
            "Managed resource annotation",
            "cloud.demo.test/v1 Bucket",
            "Paused",
            CROSSPLANE + "|forProvider: {}|" + SYNC_PAUSED,
            "crossplane.io/paused: 'True'|forProvider: {}|"),
        new Case(
            "Empty management policies",
            "cloud.demo.test/v1 Bucket",
            "Paused",
            "|forProvider: {}, managementPolicies: []|" + SYNC_PAUSED,
            "|forProvider: {}, managementPolicies: [Observe]|"),
        new Case(
            "Composite annotation",
            "cloud.demo.test/v1 XStore",
            "Paused",
            CROSSPLANE + "|resourceRefs: []|" + SYNC_PAUSED,
            CROSSPLANE + "|size: 1|"),
        new Case(
            "Package annotation",
            "pkg.crossplane.io/v1 Function",
            "Paused",
            CROSSPLANE + "||" + SYNC_PAUSED,
            "||"),
        new Case(
            "Scaled to zero",
            "pkg.crossplane.io/v1 Provider",
            "Stopped",
            "|runtimeConfigRef: {name: zero}|currentRevision: revision",
            "|runtimeConfigRef: {name: zero}, controllerConfigRef: {name: two}|"),
        new Case(
            "Scaled to zero by a ControllerConfig",
            "pkg.crossplane.io/v1 Provider",
            "Stopped",
            "|controllerConfigRef: {name: zero}|currentRevision: revision",
            "|controllerConfigRef: {name: two}|"),
        new Case(
            "Operation annotation",
            "ops.crossplane.io/v1alpha1 CronOperation",
            "Paused",
            CROSSPLANE + "||" + SYNC_PAUSED,
            "||"),
        new Case(
            "Operation annotation",
            "ops.crossplane.io/v1alpha1 WatchOperation",
            "Pausing",
            CROSSPLANE + "||",
            "crossplane.io/paused: 'false'||"),
        new Case(
            "Definition annotation",
            "apiextensions.crossplane.io/v1alpha1 ManagedResourceDefinition",
            "Paused",
            CROSSPLANE + "||",
            "||"),
        new Case(
            "Cluster pause",
            "cluster.x-k8s.io/v1beta2 Cluster",
            "Paused",
            "|paused: true|" + CAPI_PAUSED,
            "|paused: false|"),
        new Case(
            "Cluster API annotation",
            "addons.cluster.x-k8s.io/v1beta2 ClusterResourceSet",
            "Paused",
            "cluster.x-k8s.io/paused: 'false'||" + CAPI_PAUSED,
            "|clusterName: held|" + condition("Paused", "False", "NotPaused")),
        new Case(
            "Inherited from its Cluster",
            "cluster.x-k8s.io/v1beta2 MachineHealthCheck",
            "Paused",
            "|clusterName: held|" + CAPI_PAUSED,
            "|clusterName: other|"),
        new Case(
            "Inherited from its Cluster",
            "controlplane.cluster.x-k8s.io/v1beta1 K0smotronControlPlane",
            "Paused",
            "|clusterName: held|v1beta2: {}",
            "|clusterName: other|"),
        new Case(
            "Rollout pause",
            "cluster.x-k8s.io/v1beta2 MachineDeployment",
            "Rollouts paused",
            "|paused: true|",
            "||"),
        new Case(
            "HyperShift pause",
            "hypershift.openshift.io/v1beta1 HostedCluster",
            "Paused",
            "|pausedUntil: 'true'|"
                + condition("ReconciliationActive", "False", "ReconciliationPaused"),
            "|pausedUntil: soon|"
                + condition("ReconciliationActive", "True", "InvalidPausedUntilValue")),
        new Case(
            "HyperShift pause",
            "hypershift.openshift.io/v1beta1 NodePool",
            "Pausing",
            "|pausedUntil: '2999-01-01T00:00:00+02:00'|",
            "|pausedUntil: '2001-01-01T00:00:00Z'|"),
        new Case(
            "Kamaji annotation",
            "kamaji.clastix.io/v1alpha1 DataStore",
            "Paused",
            "kamaji.clastix.io/paused: ''||",
            "||"),
        new Case(
            "Kamaji sleep",
            "kamaji.clastix.io/v1alpha1 TenantControlPlane",
            "Sleeping",
            "|controlPlane: {deployment: {replicas: 0}}|kubernetesResources: {version: {status: Sleeping}}",
            "|controlPlane: {deployment: {replicas: 2}}|"),
        new Case(
            "Hibernation",
            "core.gardener.cloud/v1beta1 Shoot",
            "Hibernated",
            "|hibernation: {enabled: true}|hibernated: true",
            "|hibernation: {schedules: [{start: '0 18 * * *'}]}|"),
        new Case(
            "Gardener annotation",
            "core.gardener.cloud/v1beta1 Shoot",
            "Ignored",
            "shoot.gardener.cloud/ignore: 'True'||",
            "shoot.gardener.cloud/ignore: 'no'||"),
        new Case(
            "vCluster pause",
            "apps/v1 StatefulSet",
            "Paused",
            "loft.sh/paused: 'true'|replicas: 0|",
            "loft.sh/paused: 'true'|replicas: 1|"),
        new Case(
            "Inactive workspace",
            "core.kcp.io/v1alpha1 LogicalCluster",
            "Inactive",
            "core.kcp.io/inactive: 'true'||phase: Inactive",
            "core.kcp.io/inactive: 'false'||phase: Ready"),
        new Case(
            "Inactive workspace, by the older annotation",
            "core.kcp.io/v1alpha1 LogicalCluster",
            "Inactive",
            "internal.kcp.io/inactive: 'true'||phase: Ready",
            "||phase: Ready"),
        new Case(
            "Deployment pause",
            "apps/v1 Deployment",
            "Paused",
            "|paused: true|" + condition("Progressing", "Unknown", "DeploymentPaused"),
            "|replicas: 0|"),
        new Case(
            "Job suspension", "batch/v1 Job", "Suspending", "|suspend: true|", "|suspend: false|"),
        new Case(
            "CronJob suspension",
            "batch/v1 CronJob",
            "Suspended",
            "|suspend: true|",
            "|suspend: false|"),
        new Case(
            "Argo Rollout pause",
            "argoproj.io/v1alpha1 Rollout",
            "Paused",
            "|paused: true|phase: Paused",
            "||phase: Healthy"),
        new Case(
            "Argo Rollout step",
            "argoproj.io/v1alpha1 Rollout",
            "Paused",
            "||phase: Paused, pauseConditions: [{reason: CanaryPauseStep}]",
            "||pauseConditions: []"),
        new Case(
            "KEDA annotation",
            "keda.sh/v1alpha1 ScaledJob",
            "Paused",
            "autoscaling.keda.sh/paused: please||" + condition("Paused", "True", "ScaledJobPaused"),
            "autoscaling.keda.sh/paused: 'False'||"),
        new Case(
            "KEDA fixed replicas",
            "keda.sh/v1alpha1 ScaledObject",
            "Paused",
            "autoscaling.keda.sh/paused: 'false', autoscaling.keda.sh/paused-replicas: '3'||"
                + condition("Paused", "True", "ScaledObjectPaused"),
            "autoscaling.keda.sh/paused: 'false'||"),
        new Case(
            "KEDA scale-in pause",
            "keda.sh/v1alpha1 ScaledObject",
            "Pausing",
            "autoscaling.keda.sh/paused-scale-in: 'true'||",
            "autoscaling.keda.sh/paused-scale-in: 'false'||"),
        new Case(
            "KEDA scale-out pause",
            "keda.sh/v1alpha1 ScaledObject",
            "Pausing",
            "autoscaling.keda.sh/paused-scale-out: 'true'||",
            "autoscaling.keda.sh/paused-scale-out: '0'||"),
        new Case(
            "Flux suspension",
            "source.toolkit.fluxcd.io/v1 HelmRepository",
            "Suspended",
            "|suspend: true|",
            "|suspend: true, type: oci|"),
        new Case(
            "ArtifactGenerator annotation",
            "source.extensions.fluxcd.io/v1beta1 ArtifactGenerator",
            "Reconcile disabled",
            "source.extensions.fluxcd.io/reconcile: Disabled||",
            "|suspend: true|"),
        new Case(
            "Argo CD annotation",
            "argoproj.io/v1alpha1 Application",
            "Reconcile skipped",
            "argocd.argoproj.io/skip-reconcile: 'true'||",
            "argocd.argoproj.io/skip-reconcile: 'false'||"),
        new Case(
            "Argo CD automatic sync",
            "argoproj.io/v1alpha1 Application",
            "Auto-sync off",
            "|syncPolicy: {automated: {enabled: false}}|",
            "|syncPolicy: {}|"),
        new Case(
            "Karmada dispatching",
            "policy.karmada.io/v1alpha1 PropagationPolicy",
            "Suspended",
            "|suspension: {dispatching: true}|",
            "|suspension: {dispatching: false}|"),
        new Case(
            "Karmada dispatching to some clusters",
            "policy.karmada.io/v1alpha1 ClusterPropagationPolicy",
            "Partly suspended",
            "|suspension: {dispatchingOnClusters: {clusterNames: [east]}}|",
            "|suspension: {}|"),
        new Case(
            "Karmada Work",
            "work.karmada.io/v1alpha1 Work",
            "Suspended",
            "|suspendDispatching: true|" + condition("Dispatching", "False", "SuspendDispatching"),
            "||" + condition("Dispatching", "True", "Dispatching")),
        new Case(
            "Karmada scheduling",
            "work.karmada.io/v1alpha2 ResourceBinding",
            "Suspended",
            "|suspension: {scheduling: true}|",
            "|suspension: {scheduling: false}|"),
        new Case(
            "Flux annotation",
            "v1 Service",
            "Reconcile disabled",
            "kustomize.toolkit.fluxcd.io/reconcile: disabled||",
            "kustomize.toolkit.fluxcd.io/reconcile: enabled||"));
  }

  private static String object(String type, String name, String parts) {
    var part = parts.split("\\|", -1);
    return "---\n{apiVersion: %s, metadata: {name: %s, namespace: n, annotations: {%s}}, spec: {%s}, status: {%s}}\n"
        .formatted(type.replace(" ", ", kind: "), name, part[0], part[1], part[2]);
  }

  private List<Pause> notRunning(String objects) {
    Values.write(
        folder.resolve("objects.yaml"),
        NEIGHBOURS.replace("namespace: n}", "namespace: 'n'}")
            + objects.replace("namespace: n,", "namespace: 'n',"));
    try (var source = StoredSource.folder(folder)) {
      var search = new PauseSearch(new Pauses());
      search.read(Wiring.planes(source).open(PlanePath.of(source.contents().current())));
      assertThat(search.unread()).isEmpty();
      return search.notRunning().stream()
          .filter(pause -> !pause.subject().object().name().equals("held"))
          .toList();
    }
  }

  @Test
  void everyMechanismHasACase() {
    assertThat(cases())
        .map(Case::how)
        .containsAll(Mechanisms.ALL.stream().map(PauseMechanism::title).toList());
  }

  @ParameterizedTest
  @MethodSource("cases")
  void findsTheOneAndNotTheOtherAndItsPatchesFlipTheSwitch(Case given) {
    var found =
        notRunning(
            object(given.type(), "stopped", given.on())
                + object(given.type(), "running", given.off()));

    assertThat(found)
        .map(
            pause ->
                pause.subject().object().name() + ", " + pause.how() + ", " + pause.health().word())
        .containsExactly("stopped, " + given.how() + ", " + given.word());
    var mechanism = found.getFirst().mechanism();
    var holder = found.getFirst().holder();
    var lifted = patched(holder, mechanism.asking().patchToResume(holder.object()));
    assertThat(mechanism.asking().isOn(lifted)).isFalse();
    if (!mechanism.verb().isEmpty()) {
      assertThat(
              mechanism
                  .asking()
                  .isOn(patched(lifted, mechanism.asking().patchToPause(lifted.object()))))
          .isTrue();
    }
  }

  private static PlaneObject patched(PlaneObject before, JsonNode patch) {
    return new PlaneObject(
        before.ref(), before.kind(), new Resource(Json.patched(before.object().json(), patch)));
  }

  @Test
  void someKindsNeverInheritTheirClustersPauseWhateverTheirLabels() {
    var objects =
        Stream.of(
                "addons.cluster.x-k8s.io/v1beta2 ClusterResourceSet",
                "cluster.x-k8s.io/v1beta2 ClusterClass",
                "runtime.cluster.x-k8s.io/v1beta2 ExtensionConfig",
                "cluster.x-k8s.io/v1beta2 MachineDrainRule",
                "cluster.x-k8s.io/v1beta2 Machine")
            .map(
                type ->
                    object(type, "labelled", "||" + condition("Paused", "False", "NotPaused"))
                        .replace(
                            "annotations: {}", "labels: {cluster.x-k8s.io/cluster-name: held}"))
            .collect(joining());

    assertThat(notRunning(objects))
        .map(pause -> pause.subject().kind().name())
        .containsExactly("Machine");
  }
}
