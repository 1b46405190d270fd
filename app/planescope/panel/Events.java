package planescope.panel;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.query.Query;

/** Finds the events about an object. */
public final class Events {
  private Events() {}

  public static Query query(Kind events, String kind, ObjectName name) {
    return Query.of(events.preferred(), Query.Form.OBJECTS)
        .inNamespace(name.namespace())
        .where("involvedObject.kind", kind)
        .where("involvedObject.name", name.name());
  }

  /**
   * An earlier object with the same name had another UID. A Node's events give its name instead.
   */
  public static List<Resource> newestFirst(
      List<Resource> events, ObjectName name, String uid, int most) {
    return events.stream()
        .filter(
            event ->
                uid.isEmpty()
                    || List.of("", uid, name.name()).contains(event.text("involvedObject", "uid")))
        .sorted(
            Comparator.comparing((Resource event) -> lastSeen(event).orElse(Instant.MIN))
                .reversed())
        .limit(most)
        .toList();
  }

  public static Optional<Instant> lastSeen(Resource event) {
    var json = event.json();
    return Json.instant(json, "series", "lastObservedTime")
        .or(() -> Json.instant(json, "lastTimestamp"))
        .or(() -> Json.instant(json, "eventTime"))
        .or(event::created);
  }
}
