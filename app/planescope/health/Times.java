package planescope.health;

import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Resource;

/** When an object last moved, for a state that carries no time of its own. */
public final class Times {
  private Times() {}

  static Optional<Instant> lastTransition(Resource object) {
    return Json.items(object.json(), "status", "conditions").stream()
        .flatMap(
            each ->
                Stream.of(
                    Json.instant(each, "lastTransitionTime"), Json.instant(each, "lastUpdateTime")))
        .flatMap(Optional::stream)
        .max(Comparator.naturalOrder());
  }

  /** The latest time that the object gives for any write to it. */
  public static Optional<Instant> lastWrite(Resource object) {
    var writes =
        Json.items(object.json(), "metadata", "managedFields").stream()
            .map(entry -> Json.instant(entry, "time"));
    return Stream.concat(writes, Stream.of(lastTransition(object), object.created()))
        .flatMap(Optional::stream)
        .max(Comparator.naturalOrder());
  }
}
