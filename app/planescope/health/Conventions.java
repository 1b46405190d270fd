package planescope.health;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.support.Words;

/** Judges any object from what it says itself. {@link Judge} adds what its neighbours say. */
public final class Conventions {
  private Conventions() {}

  /**
   * Empty for an object that does not say. Work under way is not yet measured against the clock.
   */
  public static Optional<Readiness> of(Resource object) {
    if (object.isTerminating()) {
      return Optional.of(ofDeletion(object));
    }
    return switch (object.apiVersion().group() + "/" + object.kind()) {
      case "/Pod" -> Pods.of(object);
      case "apps/Deployment",
          "apps/ReplicaSet",
          "apps/StatefulSet",
          "apps/DaemonSet",
          "/ReplicationController" ->
          Workloads.ofReplicated(object);
      case "batch/Job" -> Workloads.ofJob(object);
      case "batch/CronJob" -> Workloads.ofCronJob(object);
      case "/Node" -> ofNode(object);
      case "/Event", "events.k8s.io/Event" ->
          Optional.of(
              object.text("type").equals("Warning")
                  ? Readiness.warning("Warning", "")
                  : new Readiness(Health.neutral("Normal"), ""));
      // A budget that allows no disruption is doing its job, and its Pods speak for themselves.
      case "policy/PodDisruptionBudget" -> Optional.empty();
      default -> ofAnyKind(object);
    };
  }

  /** Whether it has run to its end, and stays only as a record. */
  public static boolean hasEnded(Resource object) {
    return switch (object.apiVersion().group() + "/" + object.kind()) {
      case "/Pod" -> List.of("Failed", "Succeeded").contains(object.text("status", "phase"));
      case "batch/Job" -> object.condition("Failed").filter(Condition::isTrue).isPresent();
      default -> false;
    };
  }

  private static Optional<Readiness> ofAnyKind(Resource object) {
    if (!object.json().has("status")) {
      return Optional.empty();
    }
    var signs = new ArrayList<>(Conditions.signsOf(object));
    signs.addAll(StatusFields.signsOf(object));
    boolean isPaused =
        signs.stream().anyMatch(sign -> sign.health().level() == Health.Level.PAUSED);
    boolean isSuspended =
        Json.isTrue(object.json(), "spec", "suspend")
            || Json.isTrue(object.json(), "spec", "suspended");
    if (isPaused || isSuspended || Json.isTrue(object.json(), "spec", "paused")) {
      // Nothing moves while it is paused, so nothing is late.
      signs.removeIf(Readiness::isBusy);
      signs.add(new Readiness(Health.paused(isSuspended ? "Suspended" : "Paused"), ""));
    } else {
      StatusFields.ofStaleGeneration(object).ifPresent(signs::add);
    }
    return signs.stream()
        .max(Readiness.BY_LEVEL)
        .map(
            worst ->
                worst.isBusy() && worst.since().isEmpty()
                    ? worst.startedAt(Times.lastWrite(object))
                    : worst);
  }

  private static Optional<Readiness> ofNode(Resource node) {
    var ready = node.condition("Ready").filter(condition -> !condition.isTrue());
    if (ready.isPresent()) {
      return ready.map(
          condition ->
              Readiness.error("Not ready", Words.sentence(condition.explanation()))
                  .startedAt(condition.since()));
    }
    return ofAnyKind(node)
        .map(
            own ->
                !own.isProblem() && Json.isTrue(node.json(), "spec", "unschedulable")
                    ? new Readiness(Health.paused("Cordoned"), "")
                    : own);
  }

  private static Readiness ofDeletion(Resource object) {
    var since = Json.instant(object.json(), "metadata", "deletionTimestamp");
    // The namespace controller sets these once it has deleted all that it can.
    var held =
        object.conditions().stream()
            .filter(
                each ->
                    each.isTrue()
                        && each.type().matches("Namespace(FinalizersRemaining|.*Failure)"))
            .map(each -> Words.sentence(each.explanation()))
            .collect(Collectors.joining(" "));
    if (!held.isEmpty()) {
      return Readiness.warning(Health.TERMINATING.word() + " (stuck)", held).startedAt(since);
    }
    var awaited = new ArrayList<>(Json.texts(object.json(), "status", "terminators"));
    awaited.addAll(object.finalizers());
    awaited.addAll(Json.texts(object.json(), "spec", "finalizers"));
    var failure =
        Conditions.signsOf(object).stream().filter(Readiness::isProblem).max(Readiness.BY_LEVEL);
    return Readiness.busy(
        Health.TERMINATING.word(),
        (awaited.isEmpty()
                ? "No finalizer holds its deletion."
                : "Its deletion waits for " + Words.all(awaited) + ".")
            + failure.map(sign -> " " + sign.why()).orElse(""),
        since);
  }
}
