package planescope.health;

import java.util.List;
import java.util.Optional;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.support.Words;

/** Judges the built-in workloads by their status. Rollouts follow kubectl's rollout_status.go. */
public final class Workloads {

  private Workloads() {}

  /** For a Deployment, ReplicaSet, ReplicationController, StatefulSet or DaemonSet. */
  static Optional<Readiness> ofReplicated(Resource workload) {
    var status = workload.json().path("status");
    boolean isDaemon = workload.kind().equals("DaemonSet");
    // A manifest has no status, and says nothing about what runs.
    if (!status.has(isDaemon ? "desiredNumberScheduled" : "replicas")
        && !status.has("observedGeneration")) {
      return workload
          .created()
          .map(
              time ->
                  Readiness.busy(
                      "Pending", "Its controller has not reported on it.", Optional.of(time)));
    }
    long wanted = wanted(workload);
    long ready = status.path(isDaemon ? "numberReady" : "readyReplicas").asLong(0);
    var replicas = Replicas.describe(ready, wanted);
    for (var condition : workload.conditions()) {
      if (condition.type().equals("ReplicaFailure") && condition.isTrue()) {
        return Optional.of(
            Readiness.error("ReplicaFailure", Words.sentence(condition.explanation()))
                .startedAt(condition.since()));
      } else if (condition.type().equals("Progressing") && condition.isFalse()) {
        return Optional.of(
            Readiness.error(
                    "Rollout failed",
                    Words.sentence(condition.explanation())
                        + " "
                        + rolloutOf(workload).orElse(replicas))
                .startedAt(condition.since()));
      }
    }
    var since = Times.lastWrite(workload);
    var rollout =
        Json.isTrue(workload.json(), "spec", "paused")
            ? Optional.<String>empty()
            : rolloutOf(workload);
    if (rollout.isPresent()) {
      return Optional.of(Readiness.busy("Rolling out", rollout.get(), since));
    } else if (ready < wanted) {
      return Optional.of(Readiness.busy("Not ready", replicas, since));
    }
    return StatusFields.ofStaleGeneration(workload)
        .or(
            () ->
                Optional.of(
                    wanted == 0
                        ? new Readiness(Health.neutral("Scaled to 0"), "")
                        : Readiness.good("Ready")));
  }

  private static long wanted(Resource workload) {
    return workload.kind().equals("DaemonSet")
        ? Json.at(workload.json(), "status", "desiredNumberScheduled").asLong(0)
        : Json.at(workload.json(), "spec", "replicas").asLong(1);
  }

  /** How far a rollout has come; empty if none is under way. */
  public static Optional<String> rolloutOf(Resource workload) {
    var status = workload.json().path("status");
    var strategy = Json.at(workload.json(), "spec", "updateStrategy");
    if (!List.of("Deployment", "StatefulSet", "DaemonSet").contains(workload.kind())
        || Json.text(strategy, "type").equals("OnDelete")) {
      return Optional.empty();
    }
    long updated =
        status
            .path(
                workload.kind().equals("DaemonSet") ? "updatedNumberScheduled" : "updatedReplicas")
            .asLong(0);
    long due = wanted(workload) - Json.at(strategy, "rollingUpdate", "partition").asLong(0);
    boolean hasOneRevision =
        status.has("updateRevision")
            && status.path("updateRevision").equals(status.path("currentRevision"));
    if (updated < due && !hasOneRevision) {
      return Optional.of(updated + " of " + Words.count(due, "replica") + " updated.");
    }
    long old = status.path("replicas").asLong(0) - updated;
    return workload.kind().equals("Deployment") && old > 0
        ? Optional.of(Words.count(old, "old replica") + " still running.")
        : Optional.empty();
  }

  static Optional<Readiness> ofJob(Resource job) {
    for (var condition : job.conditions()) {
      if (condition.isTrue() && List.of("Failed", "FailureTarget").contains(condition.type())) {
        return Optional.of(
            Readiness.error("Failed", Words.sentence(condition.explanation()))
                .startedAt(condition.since()));
      } else if (condition.isTrue()
          && List.of("Complete", "SuccessCriteriaMet").contains(condition.type())) {
        return Optional.of(Readiness.good("Complete"));
      }
    }
    if (Json.isTrue(job.json(), "spec", "suspend")) {
      return Optional.of(new Readiness(Health.paused("Suspended"), ""));
    }
    if (job.json().path("status").has("startTime")
        && Json.at(job.json(), "status", "active").asInt(0) == 0) {
      return Optional.of(
          Readiness.busy(
              "Pending",
              "The Job has no Pod. Its events say whether one was refused.",
              Times.lastWrite(job)));
    }
    // A Job may run for days, so it is never stuck by time alone.
    return job.json().path("status").isEmpty()
        ? Optional.empty()
        : Optional.of(Readiness.busy("Running", "", Optional.empty()));
  }

  static Optional<Readiness> ofCronJob(Resource cronJob) {
    var scheduled = Json.instant(cronJob.json(), "status", "lastScheduleTime");
    var succeeded = Json.instant(cronJob.json(), "status", "lastSuccessfulTime");
    if (Json.isTrue(cronJob.json(), "spec", "suspend")) {
      return Optional.of(new Readiness(Health.paused("Suspended"), ""));
    } else if (!Json.items(cronJob.json(), "status", "active").isEmpty()) {
      return Optional.of(Readiness.busy("Running", "", Optional.empty()));
    } else if (scheduled.isEmpty()) {
      return cronJob.created().map(_ -> new Readiness(Health.neutral("Not run yet"), ""));
    }
    return Optional.of(
        succeeded.filter(time -> !time.isBefore(scheduled.get())).isPresent()
            ? Readiness.good("Succeeded")
            : Readiness.error("Last run failed", "The last scheduled Job did not succeed.")
                .startedAt(scheduled));
  }
}
