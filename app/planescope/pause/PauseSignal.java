package planescope.pause;

import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import planescope.model.Condition;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.PlaneObject;

/** How a controller says that it has stopped. Several ways of asking can share one. */
enum PauseSignal {
  NEVER,

  /** Three of its four stages are False, so the reason is what counts. */
  CROSSPLANE_RUNNING,
  RECONCILE_PAUSED,
  RUNTIME_REPLICAS,
  CLUSTER_API_PAUSED,
  DEPLOYMENT_PAUSED,
  JOB_SUSPENDED;

  /** {@code stage} is {@link PauseStage#REQUESTED} where no answer will come. */
  record Observed(PauseStage stage, Optional<Instant> since, String remark) {
    static Observed silent(String why) {
      return new Observed(PauseStage.REQUESTED, Optional.empty(), why);
    }

    static Observed of(Optional<Condition> condition, Function<Condition, PauseStage> stage) {
      return new Observed(
          condition.map(stage).orElse(PauseStage.RUNNING), condition.flatMap(Condition::since), "");
    }
  }

  private static final KindId DEPLOYMENTS = KindId.DEPLOYMENTS;

  /** {@code holder} is the object that has the switch. */
  Observed read(Resource object, Resource holder, RelatedObjects related) {
    return switch (this) {
      case NEVER ->
          Observed.silent(
              "This kind never confirms a pause. Its conditions keep their last values.");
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
    return Stream.of(
            config.text("spec", "deploymentTemplate", "metadata", "name"),
            pack.text("status", "currentRevision"))
        .filter(name -> !name.isEmpty() && config.json().path("spec").has("deploymentTemplate"))
        .findFirst()
        .flatMap(name -> related.find(DEPLOYMENTS, new ObjectName("", name)))
        .map(PlaneObject::object)
        .map(
            deployment ->
                new Observed(
                    !deployment.text("spec", "replicas").equals("0")
                        ? PauseStage.RUNNING
                        : Json.at(deployment.json(), "status", "replicas").asInt(0) == 0
                            ? PauseStage.PAUSED
                            : PauseStage.PAUSING,
                    Optional.empty(),
                    ""))
        .orElse(
            Observed.silent(
                "The package's Deployment can't be found, so it is not known whether its pods have stopped."));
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
    boolean willReport =
        object.json().path("status").has("v1beta2")
            || (object.apiVersion().version().equals("v1beta2")
                && (object.apiVersion().group().equals("cluster.x-k8s.io")
                    || object.kind().equals("KubeadmControlPlane")));
    return paused.isPresent() || willReport
        ? Observed.of(paused, condition -> pausedIf(condition.isTrue()))
        : Observed.silent(
            "The controller reports no Paused condition, so the pause will not be confirmed.");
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
