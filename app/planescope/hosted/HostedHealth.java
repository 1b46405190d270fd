package planescope.hosted;

import java.util.Optional;
import java.util.stream.Stream;
import planescope.health.Assessment;
import planescope.health.HealthCheck;
import planescope.health.Readiness;
import planescope.health.Times;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.support.Words;

/** The health of hosted control planes whose status the conventions would misread. */
public final class HostedHealth implements HealthCheck {

  @Override
  public Optional<Assessment> assess(KindId kind, Resource object) {
    return HostedTypes.of(kind, object)
        .flatMap(type -> type.health().apply(object))
        .map(found -> Assessment.of(Optional.of(found)));
  }

  /** The history has the newest first. */
  static Optional<String> completedVersion(Resource cluster) {
    return Json.items(cluster.json(), "status", "version", "history").stream()
        .filter(entry -> Json.text(entry, "state").equals("Completed"))
        .map(entry -> Json.text(entry, "version"))
        .findFirst();
  }

  static Optional<Readiness> ofHyperShift(Resource cluster) {
    var available = cluster.condition("Available");
    if (available.isEmpty()) {
      return unreported(cluster);
    } else if (!available.get().isTrue()) {
      var why = Words.sentence(available.get().explanation());
      return Optional.of(
          completedVersion(cluster).isEmpty()
              ? Readiness.busy("Provisioning", why, available.get().since())
              : Readiness.error("Unavailable", why).startedAt(available.get().since()));
    }
    return cluster
        .condition("Degraded")
        .filter(Condition::isTrue)
        .map(degraded -> Readiness.warning("Degraded", Words.sentence(degraded.explanation())))
        .or(
            () ->
                cluster
                    .condition("ReconciliationActive")
                    .filter(active -> active.reason().equals("InvalidPausedUntilValue"))
                    .map(
                        active ->
                            Readiness.warning("Not paused", Words.sentence(active.explanation()))))
        // An upgrade can take hours, so it is never stuck by time alone.
        .or(
            () ->
                cluster
                    .condition("Progressing")
                    .filter(Condition::isTrue)
                    .map(
                        progressing ->
                            Readiness.busy(
                                "Progressing",
                                Words.sentence(progressing.explanation()),
                                Optional.empty())))
        .or(() -> Optional.of(Readiness.good("Ready")));
  }

  /** It has no conditions, and no time for its state. */
  static Optional<Readiness> ofKamaji(Resource tenant) {
    var state = tenant.text("status", "kubernetesResources", "version", "status");
    var why = "Kamaji reports the state " + state + ".";
    return switch (state) {
      case "" -> unreported(tenant);
      case "Ready" -> Optional.of(Readiness.good(state));
      case "Sleeping" -> Optional.of(new Readiness(Health.paused(state), ""));
      case "Provisioning" -> Optional.of(Readiness.busy(state, why, tenant.created()));
      case "Upgrading", "Migrating" ->
          Optional.of(Readiness.busy(state, why, Times.lastWrite(tenant)));
      case "CertificateAuthorityRotating" ->
          Optional.of(Readiness.busy("Rotating its CA", why, Times.lastWrite(tenant)));
      case "NotReady" -> Optional.of(Readiness.error("Not ready", why));
      case "WriteLimited" -> Optional.of(Readiness.warning("Writes limited", why));
      default -> Optional.of(Readiness.warning("Unknown", why));
    };
  }

  static Optional<Readiness> ofGardener(Resource shoot) {
    var operation = Json.at(shoot.json(), "status", "lastOperation");
    var state = Json.text(operation, "state");
    var why = Words.sentence(Json.text(operation, "description"));
    var since = Json.instant(operation, "lastUpdateTime");
    if (state.equals("Error") || state.equals("Failed")) {
      return Optional.of(
          Readiness.error(Json.text(operation, "type") + " failed", why).startedAt(since));
    } else if (Json.isTrue(shoot.json(), "status", "hibernated")) {
      return Optional.of(new Readiness(Health.paused("Hibernated"), ""));
    }
    var health =
        ofConditions(
            shoot,
            "APIServerAvailable",
            "ControlPlaneHealthy",
            "EveryNodeReady",
            "SystemComponentsHealthy");
    // Conditions fail for a while as a cluster is made, or goes to sleep.
    boolean isExpected =
        !Json.text(operation, "type").equals("Reconcile")
            || Json.isTrue(shoot.json(), "spec", "hibernation", "enabled");
    if (!state.isEmpty()
        && !state.equals("Succeeded")
        && (isExpected || health.filter(Readiness::isProblem).isEmpty())) {
      return Optional.of(Readiness.busy(state, why, since));
    }
    return health.or(() -> unreported(shoot));
  }

  /** v1beta1 has only status.ready, which the conventions read. */
  static Optional<Readiness> ofK0smotron(Resource cluster) {
    return ofConditions(cluster, "Available", "ControlPlaneFunctional");
  }

  /** Nothing works without the first. Empty if the object has none of them. */
  private static Optional<Readiness> ofConditions(Resource object, String vital, String... others) {
    var found =
        Stream.concat(Stream.of(vital), Stream.of(others))
            .flatMap(type -> object.condition(type).stream())
            .toList();
    var worst =
        found.stream()
            .filter(Condition::isFalse)
            .findFirst()
            .or(() -> found.stream().filter(condition -> !condition.isTrue()).findFirst());
    if (worst.isEmpty()) {
      return object.condition(vital).map(_ -> Readiness.good("Ready"));
    }
    var condition = worst.get();
    var why =
        condition.type()
            + " is "
            + condition.status()
            + (condition.message().isEmpty() ? "." : ": " + Words.sentence(condition.message()));
    if (!condition.isFalse()) {
      return Optional.of(Readiness.busy(condition.status(), why, condition.since()));
    }
    return Optional.of(
        (condition.type().equals(vital)
                ? Readiness.error("Unavailable", why)
                : Readiness.warning("Unhealthy", why))
            .startedAt(condition.since()));
  }

  /** Empty for a manifest. */
  private static Optional<Readiness> unreported(Resource object) {
    return object
        .created()
        .map(
            time ->
                Readiness.busy(
                    "Pending", "Its controller has not reported on it.", Optional.of(time)));
  }
}
