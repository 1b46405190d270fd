package planescope.health;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.support.Ages;

/** A CronJob is as well as its last finished Job, also while the next one runs. */
public final class CronJobCheck implements HealthCheck {
  private static final KindId CRON_JOBS = KindId.CRON_JOBS;

  private record Run(String name, Instant created, Readiness result) {}

  private static final Relation<Run> RUNS =
      new Relation<>(new ResourceType(KindId.JOBS, "v1", "Job", true), CronJobCheck::index);

  private static Optional<Map.Entry<ObjectName, Run>> index(Resource job) {
    return Relative.ownerOf(job)
        .filter(owner -> owner.kind().equals("CronJob"))
        .flatMap(
            owner ->
                Workloads.ofJob(job)
                    .filter(result -> !result.isBusy())
                    .map(
                        result ->
                            Map.entry(
                                owner.name(),
                                new Run(job.name(), job.created().orElse(Instant.MIN), result))));
  }

  @Override
  public List<Relation<?>> relations() {
    return List.of(RUNS);
  }

  @Override
  public Optional<Assessment> assess(KindId kind, Resource cronJob) {
    if (!kind.equals(CRON_JOBS)) {
      return Optional.empty();
    }
    var own = Conventions.of(cronJob);
    var name = cronJob.objectName();
    // A Job that succeeded may have been cleaned up, while an earlier one that failed is kept.
    var succeeded =
        Json.instant(cronJob.json(), "status", "lastSuccessfulTime").orElse(Instant.MIN);
    if (own.filter(found -> found.health().needsAttention()).isEmpty()) {
      return Optional.of(Assessment.of(own));
    }
    return Optional.of(
        Assessment.of(
            own,
            neighbours ->
                neighbours.find(RUNS, name).orElse(List.of()).stream()
                    .max(Comparator.comparing(Run::created))
                    .filter(
                        last -> last.result().isProblem() && !last.created().isBefore(succeeded))
                    .map(
                        last ->
                            Readiness.error(
                                    "Last run failed",
                                    "Job "
                                        + last.name()
                                        + ": "
                                        + last.result().why()
                                        + (succeeded.equals(Instant.MIN)
                                            ? " No run has succeeded."
                                            : " The last run that succeeded ended at "
                                                + Ages.local(succeeded)
                                                + "."))
                                .startedAt(last.result().since()))));
  }
}
