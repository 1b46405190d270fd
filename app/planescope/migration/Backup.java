package planescope.migration;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import planescope.edit.store.Destination;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.schema.Definition;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A copy of all objects of a kind, in each version that they may have been stored in.
 *
 * @param destination its type is the version that showed what was stored then
 * @param counts how many objects each version's file holds
 * @param masked how many objects hold a secret value, for which the backup has only a mask
 */
public record Backup(
    String id,
    Instant time,
    Reason reason,
    Destination destination,
    Definition definition,
    Map<String, Long> counts,
    long masked) {
  static final int VERSION = 1;

  /** Why it was taken. The files depend on these names. */
  public enum Reason {
    CRD_CHANGE("Before a change of the CRD"),
    MIGRATION("Before a migration");

    private final String title;

    Reason(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  public String mainVersion() {
    return destination.type().version();
  }

  public long objects() {
    return counts.getOrDefault(mainVersion(), 0L);
  }

  /** Such as "1,000 Queues in v1 and v1alpha1". */
  public String describe() {
    return destination.type().count(objects())
        + " in "
        + Words.all(counts.keySet().stream().sorted(ApiVersion.PREFERENCE).toList());
  }

  ObjectNode toJson() {
    var json =
        Json.object()
            .put("time", time.toString())
            .put("reason", reason.name())
            .put("masked", masked);
    json.set("destination", destination.toJson()).set("crd", definition.resource().json());
    counts.forEach(json.putObject("objects")::put);
    return json;
  }

  static Backup fromJson(String id, JsonNode json) {
    var counts = new HashMap<String, Long>();
    json.required("objects")
        .properties()
        .forEach(entry -> counts.put(entry.getKey(), entry.getValue().longValue()));
    return new Backup(
        id,
        Json.instant(json, "time").orElseThrow(),
        Reason.valueOf(Json.text(json, "reason")),
        Destination.fromJson(json.path("destination")),
        Definition.of(new Resource(json.path("crd"))).orElseThrow(),
        Map.copyOf(counts),
        json.path("masked").asLong(0));
  }
}
