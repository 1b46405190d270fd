package planescope.pause;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import planescope.model.Condition;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;

/** How a controller says that it has stopped. Several ways of asking can share one. */
enum PauseSignal {
  NEVER,

  /** Three of its four stages are False, so the reason is what counts. */
  CROSSPLANE_RUNNING,
  RECONCILE_PAUSED,
  RUNTIME_REPLICAS,
  CLUSTER_API_PAUSED,
  DEPLOYMENT_PAUSED,
  JOB_SUSPENDED,
  RECONCILIATION_ACTIVE,
  KAMAJI_SLEEPING,
  HIBERNATED,
  OWN_REPLICAS,
  INACTIVE_PHASE,
  ROLLOUT_PHASE,
  PAUSED_CONDITION,
  DISPATCHING;

  /** {@code remark} says why no answer will come, or why it can't be read. */
  record Observed(PauseStage stage, Optional<Instant> since, String remark) {
    static Observed silent(String why) {
      return new Observed(PauseStage.DECLARED, Optional.empty(), why);
    }

    static Observed unknown(String why) {
      return new Observed(PauseStage.REQUESTED, Optional.empty(), why);
    }

    static Observed of(PauseStage stage) {
      return new Observed(stage, Optional.empty(), "");
    }

    static Observed of(Optional<Condition> condition, Function<Condition, PauseStage> stage) {
      return new Observed(
          condition.map(stage).orElse(PauseStage.RUNNING), condition.flatMap(Condition::since), "");
    }
  }

  /** How long a controller may take to confirm. Gardener first drains and deletes every node. */
  Duration patience() {
    return this == HIBERNATED ? Duration.ofHours(1) : Duration.ofMinutes(10);
  }

  /** {@code holder} is the object that has the switch. */
  Observed read(Resource object, Resource holder, RelatedObjects related) {
    return switch (this) {
      case NEVER ->
          Observed.silent(
              "The request takes effect by itself: this kind never confirms it. Its conditions keep their last values.");
      case CROSSPLANE_RUNNING ->
          Observed.of(
              object.condition("CrossplaneRunning"),
              running ->
                  switch (running.isTrue() ? "" : running.reason()) {
                    case "Pausing" -> PauseStage.PAUSING;
                    case "Paused" -> PauseStage.PAUSED;
                    case "Starting" -> PauseStage.RESUMING;
                    default -> PauseStage.RUNNING;
                  });
      case RECONCILE_PAUSED ->
          Observed.of(
              object.condition("Synced"),
              synced -> pausedIf(synced.reason().equals("ReconcilePaused")));
      case RUNTIME_REPLICAS -> runtime(object, holder, related);
      case CLUSTER_API_PAUSED -> clusterApi(object);
      case DEPLOYMENT_PAUSED -> deployment(object);
      case JOB_SUSPENDED ->
          Stream.of("Complete", "Failed")
                  .anyMatch(end -> object.condition(end).filter(Condition::isTrue).isPresent())
              ? Observed.silent("A Job that has finished does not confirm a pause.")
              : Observed.of(
                  object.condition("Suspended"), suspended -> pausedIf(suspended.isTrue()));
      case RECONCILIATION_ACTIVE ->
          Observed.of(
              object.condition("ReconciliationActive"),
              active ->
                  pausedIf(active.isFalse() && active.reason().equals("ReconciliationPaused")));
      case KAMAJI_SLEEPING ->
          Observed.of(
              pausedIf(
                  object
                      .text("status", "kubernetesResources", "version", "status")
                      .equals("Sleeping")));
      case HIBERNATED -> Observed.of(pausedIf(Json.isTrue(object.json(), "status", "hibernated")));
      case OWN_REPLICAS -> Observed.of(ofReplicas(object));
      case INACTIVE_PHASE -> inactive(object);
      case ROLLOUT_PHASE ->
          object.text("status", "phase").equals("Degraded")
              ? Observed.silent("A Rollout that is degraded does not confirm a pause.")
              : Observed.of(pausedIf(object.text("status", "phase").equals("Paused")));
      case PAUSED_CONDITION ->
          Observed.of(object.condition("Paused"), paused -> pausedIf(paused.isTrue()));
      case DISPATCHING ->
          Observed.of(
              object.condition("Dispatching"),
              dispatching -> pausedIf(dispatching.reason().equals("SuspendDispatching")));
    };
  }

  private static PauseStage pausedIf(boolean paused) {
    return paused ? PauseStage.PAUSED : PauseStage.RUNNING;
  }

  private static Observed runtime(Resource pack, Resource config, RelatedObjects related) {
    if (pack.conditions().stream()
        .anyMatch(condition -> condition.reason().equals("AwaitingActivation"))) {
      return Observed.silent(
          "Crossplane has scaled the package down until one of its kinds is activated.");
    }
    var spec = config.json().path("spec");
    return Stream.of(
            Json.text(spec, "deploymentTemplate", "metadata", "name"),
            pack.text("status", "currentRevision"))
        .filter(name -> !name.isEmpty() && (spec.has("deploymentTemplate") || spec.has("replicas")))
        .findFirst()
        .flatMap(name -> related.find(KindId.DEPLOYMENTS, new ObjectName("", name)))
        .map(deployment -> Observed.of(ofReplicas(deployment.object())))
        .orElse(
            Observed.unknown(
                "The package's Deployment can't be found, so it is not known whether its pods have stopped."));
  }

  private static PauseStage ofReplicas(Resource workload) {
    if (!workload.text("spec", "replicas").equals("0")) {
      return PauseStage.RUNNING;
    }
    return Json.at(workload.json(), "status", "replicas").asInt(0) == 0
        ? PauseStage.PAUSED
        : PauseStage.PAUSING;
  }

  private static Observed inactive(Resource cluster) {
    boolean isInactive = cluster.text("status", "phase").equals("Inactive");
    return !isInactive && cluster.annotation(HostedMechanisms.OLDER_INACTIVE).equals("true")
        ? Observed.silent("Before v0.32, kcp does not confirm that a workspace is inactive.")
        : Observed.of(pausedIf(isInactive));
  }

  /**
   * v1beta1 keeps the newer conditions in a field of their own, and had none before Cluster API
   * 1.9.
   */
  static Optional<Condition> clusterApiCondition(Resource object) {
    return Stream.concat(
            Json.items(object.json(), "status", "v1beta2", "conditions").stream()
                .map(Condition::of),
            object.conditions().stream())
        .filter(condition -> condition.type().equals("Paused"))
        .findFirst();
  }

  private static Observed clusterApi(Resource object) {
    var paused = clusterApiCondition(object);
    // No controller of k0smotron sets the condition.
    boolean willReport =
        (object.json().path("status").has("v1beta2") && !object.kind().startsWith("K0s"))
            || (object.apiVersion().version().equals("v1beta2")
                && (object.apiVersion().group().equals("cluster.x-k8s.io")
                    || object.kind().equals("KubeadmControlPlane")));
    return paused.isPresent() || willReport
        ? Observed.of(paused, condition -> pausedIf(condition.isTrue()))
        : Observed.silent(
            "The request takes effect by itself: this controller reports no Paused condition.");
  }

  private static Observed deployment(Resource object) {
    var progressing = object.condition("Progressing");
    if (object
        .text("spec", "progressDeadlineSeconds")
        .equals(Integer.toString(Integer.MAX_VALUE))) {
      return Observed.silent("A Deployment with no progress deadline does not confirm a pause.");
    }
    return progressing
            .filter(condition -> condition.reason().equals("ProgressDeadlineExceeded"))
            .isPresent()
        ? Observed.silent(
            "A Deployment that is past its progress deadline does not confirm a pause.")
        : Observed.of(
            progressing, condition -> pausedIf(condition.reason().equals("DeploymentPaused")));
  }
}
