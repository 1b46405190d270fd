package planescope.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.action.Batch;
import planescope.action.DeleteAction;
import planescope.action.Question;
import planescope.metadata.DuplicateAction;
import planescope.metadata.RemoveFinalizerAction;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.testing.Actions;
import planescope.testing.Admin;
import planescope.testing.Cluster;
import planescope.testing.Kinds;
import planescope.testing.Operator;
import planescope.testing.Values;
import planescope.testing.Workloads;

/** Each action beside the real controller-manager, which must do what the review said. */
class WorkloadActionsTest {
  private static Cluster cluster;
  private final Admin admin = cluster.server().admin();
  private final String namespace = cluster.namespace();
  @TempDir Path folder;
  @AutoClose private Operator operator;

  @BeforeAll
  static void start() {
    cluster = new Cluster();
  }

  @AfterAll
  static void stop() {
    if (cluster != null) {
      cluster.close();
    }
  }

  @BeforeEach
  void connect() {
    operator = new Operator(folder, cluster.server(), "admin");
  }

  private List<Resource> list(String resource, String app) {
    var group =
        resource.equals("pods")
            ? "/api/v1"
            : resource.equals("jobs") ? "/apis/batch/v1" : "/apis/apps/v1";
    return Json.items(
            admin
                .get(
                    group
                        + "/namespaces/"
                        + namespace
                        + "/"
                        + resource
                        + "?labelSelector=app%3D"
                        + app)
                .json(),
            "items")
        .stream()
        .map(Resource::new)
        .toList();
  }

  private String apply(String apiVersion, String kind, String name, String body) {
    return admin.apply(
        "{apiVersion: %s, kind: %s, metadata: {name: %s, namespace: %s}, %s}"
            .formatted(apiVersion, kind, name, namespace, body));
  }

  private String image(String path) {
    return admin.get(path).json().at("/spec/template/spec/containers/0/image").asString();
  }

  private static List<String> effects(Batch batch) {
    return batch.items().getFirst().details().explanation().orElseThrow().effects();
  }

  @Test
  void scalingNeedsOnlyTheRightOnScaleAndWarnsOfAnAutoscaler() {
    var web = cluster.deploy("scaled", 1);
    apply(
        "autoscaling/v2",
        "HorizontalPodAutoscaler",
        "keeper",
        "spec: {minReplicas: 1, maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: scaled}}");
    var user = cluster.server().newUser();
    admin.grant(user, namespace, "*", "*", "get, list");
    admin.grant(user, namespace, "apps", "deployments/scale", "patch");
    try (var scaler = new Operator(folder.resolve("scaler"), cluster.server(), user)) {
      assertThat(scaler.review("Scale", Map.of(), web).items().getFirst().outcome().describe())
          .isEqualTo("It has 1 replica now.");
      var batch = scaler.review("Scale", Map.of(ScaleAction.REPLICAS, "3"), web);
      assertThat(batch.warns()).isTrue();
      assertThat(batch.notes())
          .singleElement()
          .asString()
          .contains("HorizontalPodAutoscaler keeper", "between 1 and 5");
      assertThat(effects(batch)).containsExactly("This starts 2 more Pods.");

      scaler.send(batch);
    }

    eventually(() -> assertThat(list("pods", "scaled")).hasSize(3));
    assertThatThrownBy(() -> operator.review("Scale", Map.of(ScaleAction.REPLICAS, "-1"), web))
        .hasMessageContaining("whole number");
  }

  @Test
  void aCustomKindIsScaledInItsOwnFieldAndRevertedFromTheJournal() {
    admin.define(
        Kinds.crd("scale.test", "Pool", "v1")
            .replace(
                "storage: true,",
                "storage: true, subresources: {scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}},"));
    var pool = apply("scale.test/v1", "Pool", "blue", "spec: {size: 2, replicas: 7}");

    var batch = operator.review("Scale", Map.of(ScaleAction.REPLICAS, "0"), pool);
    assertThat(batch.items().getFirst().details().explanation().orElseThrow().diff().fields())
        .singleElement()
        .asString()
        .contains("spec.size", "2 → 0");
    operator.send(batch);
    assertThat(admin.get(pool).json().path("spec"))
        .isEqualTo(Values.yaml("{size: 0, replicas: 7}"));

    operator.send(operator.reviewRevertOfLast());
    assertThat(admin.get(pool).text("spec", "size")).isEqualTo("2");
  }

  @Test
  void aRestartRollsOutUnlessRolloutsArePaused() {
    var web = cluster.deploy("restarted", 1);
    var paused = cluster.deploy("held", 1);
    admin.patch(paused, "spec: {paused: true}");
    cluster.runPods("restarted", 1, Workloads.RUNNING);

    assertThat(Actions.failures(operator.review("Restart", Map.of(), paused)))
        .singleElement()
        .asString()
        .contains("paused");
    operator.take("Restart", Map.of(), web);

    eventually(() -> assertThat(list("replicasets", "restarted")).hasSize(2));
  }

  @Test
  void aDeploymentGoesBackToTheChosenRevisionAndReusesItsReplicaSet() {
    var web = cluster.deploy("rolled", 1);
    for (int version = 2; version <= 4; version++) {
      var revision = Integer.toString(version - 1);
      eventually(
          () ->
              assertThat(admin.get(web).annotation("deployment.kubernetes.io/revision"))
                  .isEqualTo(revision));
      if (version < 4) {
        admin.kubectl(
            "",
            "set",
            "image",
            "-n",
            namespace,
            "deployment/rolled",
            "app=example.invalid/app:" + version);
      }
    }

    var offered = operator.review("Roll back", Map.of(), web);
    assertThat(((Question.Choice) offered.questions().getFirst()).options())
        .map(Question.Choice.Option::value)
        .containsExactly("2", "1");
    var batch = operator.review("Roll back", Map.of(RollBackAction.REVISION, "1"), web);
    assertThat(batch.items().getFirst().details().explanation().orElseThrow().diff().fields())
        .singleElement()
        .asString()
        .contains("image", "app:3", "app:1");
    operator.send(batch);

    eventually(
        () ->
            assertThat(admin.get(web).annotation("deployment.kubernetes.io/revision"))
                .isEqualTo("4"));
    assertThat(image(web)).isEqualTo("example.invalid/app:1");
    assertThat(list("replicasets", "rolled")).hasSize(3);
  }

  @Test
  void statefulSetsAndDaemonSetsGoBackOneRevision() {
    for (var kind : List.of("StatefulSet", "DaemonSet")) {
      var name = kind.toLowerCase(Locale.ROOT);
      var path =
          apply(
              "apps/v1",
              kind,
              name,
              "spec: {selector: {matchLabels: {app: %1$s}}, template: {metadata: {labels: {app: %1$s}}, spec: {containers: [{name: app, image: old}]}}}"
                  .formatted(name));
      eventually(() -> assertThat(list("controllerrevisions", name)).hasSize(1));
      assertThat(Actions.failures(operator.review("Roll back", Map.of(), path)))
          .singleElement()
          .asString()
          .endsWith("It has no earlier revision.");
      admin.kubectl("", "set", "env", "-n", namespace, name + "/" + name, "ADDED=later");
      eventually(() -> assertThat(list("controllerrevisions", name)).hasSize(2));

      operator.take("Roll back", Map.of(), path);

      assertThat(admin.get(path).json().path("spec").toString()).doesNotContain("ADDED");
      eventually(
          () ->
              assertThat(list("controllerrevisions", name))
                  .map(revision -> revision.text("revision"))
                  .containsExactlyInAnyOrder("2", "3"));
      admin.delete(path);
    }
  }

  @Test
  void aCronJobWithTheLongestNameRunsNowAndItsJobCanBeDuplicated() {
    var cronJob =
        apply(
            "batch/v1",
            "CronJob",
            "n".repeat(52),
            "spec: {suspend: true, schedule: '@yearly', jobTemplate: {metadata: {labels: {app: nightly}}, spec: {template: {metadata: {labels: {app: nightly}}, spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}}");

    operator.take("Run", Map.of(), cronJob);

    var job = list("jobs", "nightly").getFirst();
    assertThat(job.owners()).map(Resource.Owner::uid).containsExactly(admin.get(cronJob).uid());
    assertThat(job.annotation("cronjob.kubernetes.io/instantiate")).isEqualTo("manual");
    eventually(() -> assertThat(list("pods", "nightly")).hasSize(1));

    operator.take(
        "Duplicate",
        Map.of(DuplicateAction.NAME, "again"),
        "/apis/batch/v1/namespaces/" + namespace + "/jobs/" + job.name());
    eventually(() -> assertThat(list("pods", "nightly")).hasSize(2));
    operator.take(
        "Delete", Map.of(), cronJob, "/apis/batch/v1/namespaces/" + namespace + "/jobs/again");
  }

  @Test
  void aCordonedNodeGetsNoPodUntilItIsUncordoned() {
    var node = "/api/v1/nodes/" + cluster.kubelet().node();
    operator.take("Cordon", Map.of(), node);
    try {
      assertThat(operator.review("Cordon", Map.of(), node).ready()).isEmpty();
      eventually(
          () ->
              assertThat(admin.get(node).json().path("spec").toString()).contains("unschedulable"));
      eventually(
          () -> {
            var probe =
                admin.create(
                    "{apiVersion: v1, kind: Pod, metadata: {generateName: waiting-, namespace: %s, labels: {app: waiting}}, spec: {containers: [{name: a, image: a}]}}"
                        .formatted(namespace));
            eventually(() -> assertThat(admin.get(probe).condition("PodScheduled")).isPresent());
            assertThat(admin.get(probe).condition("PodScheduled").orElseThrow().message())
                .contains("unschedulable");
          });
    } finally {
      operator.take("Uncordon", Map.of(), node);
    }
    eventually(
        () ->
            assertThat(list("pods", "waiting"))
                .noneMatch(pod -> pod.text("spec", "nodeName").isEmpty()));
  }

  @Test
  void aReconcileReportsWhatFluxSaysOfThisRequest() {
    admin.define(Kinds.crd("kustomize.toolkit.fluxcd.io", "Kustomization", "v1"));
    var apps =
        apply(
            "kustomize.toolkit.fluxcd.io/v1",
            "Kustomization",
            "apps",
            "status: {conditions: [{type: Ready, status: 'True', message: earlier}]}");

    operator.take("Reconcile", Map.of(), apps);
    eventually(
        () -> assertThat(operator.actions.running()).containsExactly("Waiting for 1 object"));
    admin.setStatus(
        apps,
        "{lastHandledReconcileAt: '%s', conditions: [{type: Ready, status: 'False', message: kustomize build failed}]}"
            .formatted(admin.get(apps).annotation("reconcile.fluxcd.io/requestedAt")));

    eventually(
        () ->
            assertThat(operator.actions.reports())
                .singleElement()
                .asString()
                .endsWith("kustomize build failed"));
  }

  @Test
  void aDeleteOrphansOrWaitsForWhatTheObjectOwns() {
    var orphaning = cluster.deploy("orphaning", 1);
    var waiting = cluster.deploy("foreground", 1);
    cluster.runPods("orphaning", 1, Workloads.RUNNING);
    var pod =
        "/api/v1/namespaces/"
            + namespace
            + "/pods/"
            + cluster.runPods("foreground", 1, Workloads.RUNNING).getFirst();

    operator.take("Delete", Map.of(DeleteAction.PROPAGATION, "ORPHAN"), orphaning);
    operator.take("Delete", Map.of(DeleteAction.PROPAGATION, "FOREGROUND"), waiting);

    eventually(() -> assertThat(admin.send("GET", orphaning, "").status()).isEqualTo(404));
    assertThat(list("replicasets", "orphaning"))
        .singleElement()
        .matches(set -> set.owners().isEmpty());
    // No kubelet ends the Pod, so it holds up its owners until it is deleted without grace.
    eventually(() -> assertThat(admin.get(pod).isTerminating()).isTrue());
    assertThat(admin.get(waiting).finalizers()).containsExactly("foregroundDeletion");
    operator.take("Delete", Map.of(DeleteAction.GRACE, "0"), pod);
    eventually(() -> assertThat(admin.send("GET", waiting, "").status()).isEqualTo(404));
  }

  @Test
  void aNamespaceSaysWhatItContainsAndGoesOnceTheFinalizerThatHoldsItIsRemoved() {
    var name = admin.newNamespace();
    var path = "/api/v1/namespaces/" + name;
    var held =
        admin.apply(
            "{apiVersion: v1, kind: Secret, metadata: {name: held, namespace: %s, finalizers: [demo.test/a, demo.test/b]}}"
                .formatted(name));
    admin.apply(
        "{apiVersion: v1, kind: Secret, metadata: {name: other, namespace: %s}}".formatted(name));

    var batch = operator.review("Delete", Map.of(), path);
    assertThat(batch.nameToType()).isEqualTo(name);
    assertThat(batch.notes())
        .anyMatch(note -> note.startsWith("The Namespace " + name + " contains 2 Secrets"));
    operator.send(batch);
    eventually(() -> assertThat(admin.get(held).isTerminating()).isTrue());

    operator.take("Remove finalizer", Map.of(RemoveFinalizerAction.FINALIZER, "demo.test/b"), held);
    assertThat(admin.get(held).finalizers()).containsExactly("demo.test/a");
    operator.take("Remove finalizer", Map.of(), held);
    assertThat(admin.send("GET", held, "").status()).isEqualTo(404);
  }
}
