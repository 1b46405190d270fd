package planescope.pause;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import org.junit.jupiter.api.Test;
import planescope.cli.Wiring;
import planescope.model.Health;
import planescope.model.Json;
import planescope.spaces.ControlPlanesBoard;
import planescope.spaces.ProvidersBoard;
import planescope.table.RowMarker;
import planescope.testing.Actions;
import planescope.testing.Front;
import planescope.testing.Panels;
import planescope.testing.PauseKinds;

/** One test for each way to pause, with its traps. */
class MechanismTest extends PauseFixture {
  private static final String CROSSPLANE = "crossplane.io/paused";
  private static final String CLUSTER_API = "cluster.x-k8s.io/paused";

  @Test
  void aControlPlaneIsReadByTheReasonOfItsCondition() {
    var path = create("spaces.upbound.io/v1beta1", "ControlPlane", "one", "{crossplane: {}}");
    assertThat(state(path)).isEmpty();
    assertThat(set(true, "", path)).contains("all providers are scaled down");
    assertThat(state(path))
        .as("with no condition yet")
        .containsExactly("Crossplane state: Pausing");
    report(path, "CrossplaneRunning", "False", "Pausing");
    assertThat(state(path)).containsExactly("Crossplane state: Pausing");
    report(path, "CrossplaneRunning", "False", "Paused");
    assertThat(state(path)).containsExactly("Crossplane state: Paused");
    assertThat(overview(path))
        .contains(
            "Requested by: " + System.getProperty("user.name"),
            "Every provider, Stops",
            "may be stale");
    set(false, "", path);
    assertThat(admin.get(path).text("spec", "crossplane", "state")).isEqualTo("Running");
    assertThat(state(path)).containsExactly("Crossplane state: Resuming");
    report(path, "CrossplaneRunning", "False", "Starting");
    assertThat(state(path)).containsExactly("Crossplane state: Resuming");
    report(path, "CrossplaneRunning", "True", "Started");
    assertThat(state(path)).isEmpty();
  }

  @Test
  void aManagedResourceNeedsExactlyTrue() {
    var path = create("cloud.demo.test/v1", "Bucket", "one", "{}");
    annotate(path, CROSSPLANE, "'True'");
    assertThat(state(path)).isEmpty();
    assertThat(set(true, "", path)).contains("a deletion waits", "never confirms");
    assertThat(state(path)).containsExactly("Managed resource annotation: Pausing");
    report(path, "Synced", "False", "ReconcilePaused");
    assertThat(state(path)).containsExactly("Managed resource annotation: Paused");
    set(false, "", path);
    assertThat(admin.get(path).annotations()).isEmpty();
    assertThat(state(path)).containsExactly("Managed resource annotation: Resuming");
  }

  @Test
  void onlyAnEmptyListOfPoliciesPauses() {
    assertThat(
            state(
                create(
                    "cloud.demo.test/v1", "Bucket", "observed", "{managementPolicies: [Observe]}")))
        .isEmpty();
    var path = create("cloud.demo.test/v1", "Bucket", "empty", "{managementPolicies: []}");
    report(path, "Synced", "False", "ReconcilePaused");
    assertThat(state(path))
        .as("the annotation is not taken to be resuming")
        .containsExactly("Empty management policies: Paused");
    assertThat(set(false, "", path)).contains("change and delete the external resource");
    assertThat(admin.get(path).json().path("spec").has("managementPolicies")).isFalse();
  }

  @Test
  void aClaimsPauseReachesNothingElse() {
    var composite = create("cloud.demo.test/v1", "XStore", "one", "{}");
    var claim =
        create(
            "cloud.demo.test/v1",
            "Store",
            "one",
            "{resourceRef: {apiVersion: cloud.demo.test/v1, kind: XStore, name: one}}");
    assertThat(set(true, "", claim)).contains("does not pause its composite");
    report(claim, "Synced", "False", "ReconcilePaused");
    assertThat(state(claim)).containsExactly("Composite annotation: Paused");
    assertThat(overview(claim)).contains("Composed resources, or a claim's composite, Continues");
    assertThat(state(composite)).isEmpty();
  }

  @Test
  void aPausedProvidersPodsCarryOnAndItsConditionsAreClearedOnResume() {
    var path =
        create(
            "pkg.crossplane.io/v1",
            "Provider",
            namespace,
            "{package: 'packages.demo.test/a/b:v1'}");
    set(true, "", path);
    report(path, "Synced", "False", "ReconcilePaused");
    assertThat(overview(path)).contains("Stage: Paused", "Its pods, Continues");
    set(false, "", path);
    admin.setStatus(path, "{conditions: null}");
    assertThat(state(path)).isEmpty();
  }

  @Test
  void aProviderIsScaledToZeroThroughItsSharedConfig() {
    var config = create("pkg.crossplane.io/v1beta1", "DeploymentRuntimeConfig", namespace, "{}");
    var spec =
        "{package: 'packages.demo.test/a/b:v1', runtimeConfigRef: {name: %s}}".formatted(namespace);
    var path = create("pkg.crossplane.io/v1", "Provider", namespace, spec);
    var other = create("pkg.crossplane.io/v1", "Provider", namespace + "-other", spec);
    var deployment = create("apps/v1", "Deployment", namespace + "-abc", DEPLOYMENT);
    admin.setStatus(path, "{currentRevision: %s-abc}".formatted(namespace));
    assertThat(state(path)).as("unset means one").isEmpty();

    assertThat(set(true, "Scaled to zero", path))
        .contains("is also used by " + namespace + "-other");
    assertThat(
            Json.at(admin.get(config).json(), "spec", "deploymentTemplate", "spec", "replicas")
                .asInt())
        .isZero();
    assertThat(state(path)).containsExactly("Scaled to zero: Stopping");
    assertThat(state(other))
        .as("with no Deployment to look at")
        .containsExactly("Scaled to zero: Pause requested");
    admin.patch(deployment, "spec: {replicas: 0}");
    assertThat(state(path)).containsExactly("Scaled to zero: Stopped");
    assertThat(Panels.text(new ProvidersBoard(pauses).read(catalog, _ -> {})).lines())
        .anyMatch(line -> line.startsWith(namespace + " |") && line.endsWith("| Its pods"));
    set(false, "", path);
    assertThat(state(path)).containsExactly("Scaled to zero: Starting");
    report(path, "Healthy", "False", "AwaitingActivation");
    assertThat(state(path)).as("Crossplane's own scaling is no pause").isEmpty();
  }

  private String machineDeployment(String cluster) {
    return create(
        "cluster.x-k8s.io/v1beta2",
        "MachineDeployment",
        "workers",
        "{clusterName: %s, selector: {matchLabels: {a: b}}, template: {spec: {clusterName: %s, bootstrap: {dataSecretName: s}, infrastructureRef: {apiGroup: infra.demo.test, kind: T, name: t}}}}"
            .formatted(cluster, cluster));
  }

  private String cluster() {
    return create(
        "cluster.x-k8s.io/v1beta2",
        "Cluster",
        "one",
        "{controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: heads}}");
  }

  @Test
  void aClustersPauseIsInheritedAndCannotBeLiftedOnAChild() {
    var cluster = cluster();
    var workers = machineDeployment("one");
    var heads =
        create(
            "controlplane.cluster.x-k8s.io/v1beta2",
            "KubeadmControlPlane",
            "heads",
            "{version: v1.34.0, replicas: 3, machineTemplate: {spec: {infrastructureRef: {apiGroup: infra.demo.test, kind: T, name: t}}}}");
    admin.patch(
        heads,
        "metadata: {ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: one, uid: '%s'}]}"
            .formatted(admin.get(cluster).uid()));
    set(true, "", cluster);
    report(heads, "Paused", "True", "Paused");

    assertThat(state(cluster)).containsExactly("Cluster pause: Pausing");
    assertThat(state(workers)).containsExactly("Inherited from its Cluster: Pausing");
    assertThat(state(heads)).containsExactly("Inherited from its Cluster: Paused");
    var refused = plan(false, "", false, heads);
    assertThat(refused.ready()).isEmpty();
    assertThat(Actions.failures(refused))
        .singleElement()
        .asString()
        .contains("inherits the pause from Cluster " + namespace + "/one");
    assertThat(
            Panels.text(new ControlPlanesBoard(pauses, Wiring.judge(tree)).read(catalog, _ -> {})))
        .contains("one (" + namespace + ") | Unknown | Pausing | v1.34.0 (0 of 3 ready)");
  }

  @Test
  void theClusterApiAnnotationPausesWithAnyValueAndIsNeverInherited() {
    var cluster = cluster();
    var workers = machineDeployment("one");
    annotate(cluster, CLUSTER_API, "'true'");
    assertThat(state(cluster)).containsExactly("Cluster API annotation: Pausing");
    assertThat(state(workers)).isEmpty();
    annotate(workers, CLUSTER_API, "'false'");
    report(workers, "Paused", "True", "Paused");
    assertThat(state(workers)).containsExactly("Cluster API annotation: Paused");
    set(false, "", workers);
    assertThat(admin.get(workers).annotations()).isEmpty();
    report(workers, "Paused", "False", "NotPaused");
    assertThat(state(workers)).isEmpty();
  }

  @Test
  void clusterApiV1beta1KeepsItsConditionElsewhereOrNowhere() {
    var path = create("cluster.x-k8s.io/v1beta1", "Machine", "one", "{}");
    set(true, "", path);
    assertThat(state(path)).containsExactly("Cluster API annotation: Paused");
    admin.setStatus(
        path, "{v1beta2: %s}".formatted(PauseKinds.condition("Paused", "True", "Paused")));
    assertThat(state(path)).containsExactly("Cluster API annotation: Paused");
  }

  @Test
  void aRolloutPauseIsNotReflectedInTheCondition() {
    var workers = machineDeployment("none");
    report(workers, "Paused", "False", "NotPaused");
    assertThat(set(true, "Rollout pause", workers)).contains("Scaling continues");
    assertThat(state(workers)).containsExactly("Rollout pause: Rollouts paused");
  }

  @Test
  void fluxNeverConfirms() {
    var path =
        create(
            "kustomize.toolkit.fluxcd.io/v1",
            "Kustomization",
            "one",
            "{interval: 1m, prune: true, sourceRef: {kind: GitRepository, name: x}}");
    assertThat(send(plan(true, "", false, path))).isEmpty();
    eventually(() -> assertThat(actions.running()).isEmpty());
    assertThat(actions.reports())
        .singleElement()
        .asString()
        .isEqualTo("Suspended Kustomization " + namespace + "/one.");
    assertThat(overview(path))
        .contains("Stage: Suspended", "never confirms", "Workloads already applied, Continues");
    set(false, "", path);
    assertThat(state(path)).isEmpty();
  }

  @Test
  void aDeploymentConfirmsOnlyWithinAProgressDeadline() {
    var path = create("apps/v1", "Deployment", "one", DEPLOYMENT);
    set(true, "", path);
    assertThat(state(path)).containsExactly("Deployment pause: Pausing");
    report(path, "Progressing", "Unknown", "DeploymentPaused");
    assertThat(state(path)).containsExactly("Deployment pause: Paused");
    set(false, "", path);
    report(path, "Progressing", "Unknown", "DeploymentResumed");
    assertThat(state(path)).isEmpty();
    report(path, "Progressing", "False", "ProgressDeadlineExceeded");
    set(true, "", path);
    assertThat(overview(path)).contains("Stage: Paused", "past its progress deadline");
    assertThat(
            state(
                create(
                    "apps/v1",
                    "Deployment",
                    "endless",
                    DEPLOYMENT.replaceFirst(
                        "\\{", "{paused: true, progressDeadlineSeconds: 2147483647, "))))
        .containsExactly("Deployment pause: Paused");
  }

  @Test
  void suspendingAJobDeletesItsPodsAndAFinishedOneNeverConfirms() {
    var spec = "{" + POD.formatted("restartPolicy: Never,") + "}";
    var path = create("batch/v1", "Job", "one", spec);
    assertThat(set(true, "", path)).contains("deletes its active pods");
    report(path, "Suspended", "True", "JobSuspended");
    assertThat(state(path)).containsExactly("Job suspension: Suspended");
    assertThat(set(false, "", path)).contains("startTime is reset");
    report(path, "Suspended", "False", "JobResumed");
    assertThat(state(path)).isEmpty();

    var finished = create("batch/v1", "Job", "finished", spec);
    admin.setStatus(
        finished,
        "{startTime: '2020-01-01T00:00:00Z', conditions: [{type: FailureTarget, status: 'True'}, {type: Failed, status: 'True'}]}");
    set(true, "", finished);
    assertThat(state(finished)).containsExactly("Job suspension: Suspended");
  }

  @Test
  void aCronJobsRunningJobsContinue() {
    var path =
        create(
            "batch/v1",
            "CronJob",
            "one",
            "{schedule: '0 0 * * *', jobTemplate: {spec: {%s}}}"
                .formatted(POD.formatted("restartPolicy: Never,")));
    set(true, "", path);
    assertThat(overview(path)).contains("Stage: Suspended", "Jobs that are running, Continues");
  }

  @Test
  void manyRowsShareOneFailureToReadTheirCluster() {
    var workers = at(machineDeployment("one"));
    var marker = pauses.of(catalog, workers.kind()).orElseThrow();
    front.when(request -> request.url().contains("/clusters/one"), Front.status(500, "down"));

    for (int row = 0; row < 50; row++) {
      assertThat(marker.mark(workers.object()))
          .map(RowMarker.Mark::badge)
          .contains(Health.neutral("Pause unknown"));
    }

    assertThat(front.seen())
        .filteredOn(request -> request.url().contains("/clusters/one"))
        .hasSizeLessThan(25);
  }

  @Test
  void aChildWhoseClusterMayNotBeReadIsPausedIfItSaysSo() {
    var workers = machineDeployment("one");
    front.when(request -> request.url().contains("/clusters/one"), Front.status(403, "no"));
    admin.setStatus(
        workers,
        PauseKinds.condition("Paused", "True", "Paused")
            .replace("message: ''", "message: Cluster spec.paused is set to true"));

    assertThat(state(workers)).containsExactly("Inherited from its Cluster: Paused");
    assertThat(overview(workers)).contains("inherits the pause from Cluster " + namespace + "/one");
  }
}
