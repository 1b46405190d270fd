package planescope.kcp;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import planescope.health.Readiness;
import planescope.health.Times;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.support.Words;

/** The state of shards, endpoint slices, cached resources and migrations. */
final class KcpStates {
  private KcpStates() {}

  /** Empty for another kind, and where the object does not say. */
  static Optional<Readiness> of(KindId kind, Resource object) {
    if (kind.equals(Kcp.SHARDS)) {
      return Optional.of(new Shard(object).readiness());
    } else if (kind.equals(Kcp.MIGRATIONS)) {
      return ofMigration(object);
    } else if (kind.equals(Kcp.ENDPOINT_SLICES)) {
      return failureOf(object).or(() -> ofEndpoints(object));
    } else if (kind.equals(Kcp.CACHED) || kind.equals(Kcp.CLUSTER_CACHED)) {
      return failureOf(object).or(() -> ofCache(object));
    }
    return Optional.empty();
  }

  private static Optional<Readiness> failureOf(Resource object) {
    return object.conditions().stream()
        .filter(condition -> condition.isFalse() && condition.type().endsWith("Valid"))
        .findFirst()
        .map(
            condition ->
                Readiness.error("Invalid", Words.sentence(condition.explanation()))
                    .startedAt(condition.since()));
  }

  /** A shard lists itself only while it holds a binding, so an empty list is no fault. */
  private static Optional<Readiness> ofEndpoints(Resource slice) {
    int count = Json.items(slice.json(), "status", "endpoints").size();
    return slice
        .condition("APIExportValid")
        .filter(Condition::isTrue)
        .map(
            _ ->
                count == 0
                    ? new Readiness(Health.neutral("No consumers"), "")
                    : Readiness.good(Words.count(count, "endpoint")));
  }

  private static Optional<Readiness> ofCache(Resource cached) {
    var local = Json.at(cached.json(), "status", "resourceCounts", "local").asLong(0);
    var copies = Json.at(cached.json(), "status", "resourceCounts", "cache").asLong(0);
    return cached.text("status", "phase").equals("Ready") && local != copies
        ? Optional.of(
            Readiness.busy(
                "Replicating",
                "The cache holds " + copies + " of " + Words.count(local, "object") + ".",
                Times.lastWrite(cached)))
        : Optional.empty();
  }

  private static Optional<Readiness> ofMigration(Resource migration) {
    var phase = migration.text("status", "phase");
    var said =
        migration.conditions().stream()
            .filter(Condition::isFalse)
            .map(condition -> Words.sentence(condition.explanation()))
            .collect(joining(" "));
    return switch (phase) {
      case "" -> Optional.empty();
      case "Completed" -> Optional.of(Readiness.good(phase));
      case "Failed" ->
          Optional.of(Readiness.error(phase, said.isEmpty() ? "kcp gives no reason." : said));
      default ->
          Optional.of(
              Readiness.busy(
                  phase,
                  "The logical cluster refuses requests until it has moved.",
                  Times.lastWrite(migration)));
    };
  }
}
