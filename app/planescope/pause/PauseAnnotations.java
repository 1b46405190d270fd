package planescope.pause;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.model.FieldManagers;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.Plane;
import planescope.plane.Write;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;

/**
 * The annotations that say who paused an object, why and until when. They go in the same patch as
 * the pause.
 */
final class PauseAnnotations {
  /** Its name in managedFields tells a window's switch from any other on the same object. */
  static final String WINDOW_MANAGER = Write.MANAGER + "-window";

  private static final String NAME = "planescope/pause-window";
  private static final String REASON = "planescope/pause-reason";
  private static final String BY = "planescope/pause-by";
  private static final String UNTIL = "planescope/pause-until";
  private static final List<String> KEYS = List.of(NAME, REASON, BY, UNTIL);

  private PauseAnnotations() {}

  /** Colleagues often share a kubeconfig's user, so the name on this computer comes first. */
  static String currentUser(Plane plane) {
    var user = plane.origin().user();
    return System.getProperty("user.name") + (user.isEmpty() ? "" : " as " + user);
  }

  static Optional<MaintenanceWindow> windowOn(Resource holder) {
    return Optional.of(holder.annotation(NAME))
        .filter(name -> !name.isBlank())
        .map(
            name ->
                new MaintenanceWindow(
                    name,
                    holder.annotation(REASON),
                    personOn(holder),
                    Json.instant(holder.json(), "metadata", "annotations", UNTIL)));
  }

  static String personOn(Resource holder) {
    return holder.annotation(BY);
  }

  static List<String> valuesOn(Resource holder) {
    return KEYS.stream().map(holder::annotation).toList();
  }

  /**
   * Whether they are about this switch. A resume with kubectl leaves them behind, and a later pause
   * by someone else must not pass for theirs.
   */
  static boolean describe(Resource holder, PauseSwitch asking) {
    if (windowOn(holder).isEmpty() && personOn(holder).isEmpty()) {
      return false;
    }
    var ours =
        authors(holder).stream()
            .map(FieldManagers.Manager::name)
            .filter(name -> name.startsWith(Write.MANAGER))
            .toList();
    var askers = asking.managers(holder);
    return ours.isEmpty()
        || askers.isEmpty()
        || askers.stream().anyMatch(asker -> ours.contains(asker.name()));
  }

  /**
   * Whether a pause left them here. A controller may copy an object's annotations to the objects
   * that it makes, and {@code kubectl rollout undo} copies them back.
   */
  static boolean areLeftBehind(Resource holder) {
    var authors = authors(holder);
    return authors.isEmpty()
        || authors.stream().anyMatch(author -> author.name().startsWith(Write.MANAGER));
  }

  private static List<FieldManagers.Manager> authors(Resource holder) {
    return PauseSwitch.managersOf(
        PauseSwitch.annotationPath(windowOn(holder).isPresent() ? NAME : BY), holder);
  }

  static JsonNode signing(JsonNode patch, Resource holder, String person) {
    return with(patch, holder, Map.of(BY, person));
  }

  static JsonNode joining(JsonNode patch, Resource holder, MaintenanceWindow window) {
    return with(
        patch,
        holder,
        Map.of(
            NAME,
            window.name(),
            REASON,
            window.reason(),
            BY,
            window.by(),
            UNTIL,
            window.until().map(PauseAnnotations::format).orElse("")));
  }

  static JsonNode removing(JsonNode patch, Resource holder) {
    return with(patch, holder, Map.of());
  }

  static JsonNode endingAt(Instant until) {
    var patch = Json.object();
    PauseSwitch.annotationPath(UNTIL).set(patch, Json.string(format(until)));
    return patch;
  }

  private static String format(Instant time) {
    return time.truncatedTo(ChronoUnit.SECONDS).toString();
  }

  /** Those without a value are removed. */
  private static JsonNode with(JsonNode patch, Resource holder, Map<String, String> values) {
    var whole = patch.deepCopy();
    for (var key : KEYS) {
      var value = values.getOrDefault(key, "");
      if (!value.isEmpty() || holder.annotations().containsKey(key)) {
        PauseSwitch.annotationPath(key)
            .set(whole, value.isEmpty() ? NullNode.getInstance() : Json.string(value));
      }
    }
    return whole;
  }
}
