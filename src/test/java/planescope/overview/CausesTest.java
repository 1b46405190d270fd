package planescope.overview;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.plane.PlanePath;
import planescope.testing.App;
import planescope.testing.Values;
import planescope.testing.Workloads;

class CausesTest {
  private static String ownedBy(String apiVersion, String kind, String name) {
    return "ownerReferences: [{apiVersion: %s, kind: %s, name: %s, controller: true}]"
        .formatted(apiVersion, kind, name);
  }

  @Test
  void oneCauseIsNamedOnceThroughClaimsRunsAndOldPods(@TempDir Path home) {
    var unbound =
        "{conditions: [{type: PodScheduled, status: 'False', message: 'pod has unbound immediate PersistentVolumeClaims. not found'}]}";
    Values.write(
        home.resolve("dump/all.yaml"),
        String.join(
            "\n---\n",
            "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: a, creationTimestamp: '2020-01-01T00:00:00Z'}, status: {phase: Pending}}",
            "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: a}, status: {replicas: 1, updatedReplicas: 1}}",
            "{apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: a, "
                + ownedBy("apps/v1", "StatefulSet", "db")
                + "}, spec: {volumes: [{persistentVolumeClaim: {claimName: data}}]}, status: "
                + unbound
                + "}",
            "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: mended, namespace: a}, status: {replicas: 1, currentRevision: old, updateRevision: new}}",
            "{apiVersion: v1, kind: Pod, metadata: {name: mended-0, namespace: a, labels: {controller-revision-hash: old}, "
                + ownedBy("apps/v1", "StatefulSet", "mended")
                + "}, status: "
                + Workloads.CRASHING
                + "}",
            "{apiVersion: apps/v1, kind: Deployment, metadata: {name: late, namespace: a}, status: {replicas: 2, updatedReplicas: 1, readyReplicas: 1, conditions: [{type: Progressing, status: 'False'}]}}",
            "{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: late-x, namespace: a, "
                + ownedBy("apps/v1", "Deployment", "late")
                + "}}",
            "{apiVersion: v1, kind: Pod, metadata: {name: late-x-1, namespace: a, labels: {pod-template-hash: x}, "
                + ownedBy("apps/v1", "ReplicaSet", "late-x")
                + "}, status: "
                + Workloads.CRASHING
                + "}",
            "{apiVersion: batch/v1, kind: CronJob, metadata: {name: report, namespace: a}, status: {active: [{name: report-2}]}}",
            "{apiVersion: batch/v1, kind: Job, metadata: {name: report-1, namespace: a, "
                + ownedBy("batch/v1", "CronJob", "report")
                + "}, status: {conditions: [{type: Failed, status: 'True', message: Too many tries}]}}",
            "{apiVersion: batch/v1, kind: Job, metadata: {name: refused, namespace: a, creationTimestamp: '2020-01-01T00:00:00Z'}, status: {startTime: '2020-01-01T00:00:00Z'}}",
            "{apiVersion: batch/v1, kind: Job, metadata: {name: retrying, namespace: a}, status: {active: 1}}",
            "{apiVersion: v1, kind: Pod, metadata: {name: retrying-x, namespace: a, "
                + ownedBy("batch/v1", "Job", "retrying")
                + "}, status: "
                + Workloads.CRASHING
                + "}",
            "{apiVersion: apps/v1, kind: Deployment, metadata: {name: idle, namespace: a}, spec: {replicas: 0, template: {metadata: {labels: {app: idle}}}}}",
            "{apiVersion: v1, kind: Pod, metadata: {name: evicted, namespace: a, "
                + ownedBy("apps/v1", "Deployment", "idle")
                + "}, status: {phase: Failed, reason: Evicted}}",
            "{apiVersion: v1, kind: Service, metadata: {name: idle, namespace: a}, spec: {selector: {app: idle}}}",
            "{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: idle-x, namespace: a, labels: {kubernetes.io/service-name: idle}}}"));
    try (var workbench = App.workbench(home, Map.of(), "--open", home.resolve("dump").toString())) {
      var top = PlanePath.of("dump");
      workbench.monitor().focusOn(top);
      eventually(
          () ->
              assertThat(Overview.of(workbench.monitor().survey(), top, List.of()).attention())
                  .extracting(Attention::describe)
                  .satisfiesExactlyInAnyOrder(
                      claim ->
                          assertThat(claim)
                              .startsWith("PersistentVolumeClaim a/data")
                              .endsWith("This also breaks StatefulSet db."),
                      set ->
                          assertThat(set)
                              .startsWith("StatefulSet a/mended")
                              .contains("with the previous template"),
                      late ->
                          assertThat(late)
                              .startsWith("Deployment a/late: Rollout failing. 1 Pod is failing.")
                              .endsWith("1 old replica still running."),
                      cron ->
                          assertThat(cron)
                              .startsWith(
                                  "CronJob a/report: Last run failed. Job report-1: Too many tries."),
                      job ->
                          assertThat(job)
                              .startsWith("Job a/retrying: CrashLoopBackOff. 1 Pod is failing."),
                      job ->
                          assertThat(job)
                              .startsWith("Job a/refused: Pending (stuck). The Job has no Pod.")));
    }
  }
}
