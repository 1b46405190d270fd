package planescope.health;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;

/**
 * Whether any object does its job, and if not, why.
 *
 * @param why empty unless it is failing
 */
public record Readiness(Health health, String why) {
  /** Many other conditions are false on a healthy object. */
  private static final Pattern VITAL =
      Pattern.compile(
          ".*(Ready|Available|Healthy|Installed|Synced)|Established|Accepted|Programmed");

  /** Unknown counts against these. Of others it often means that they don't apply. */
  private static final Set<String> MUST_BE_TRUE = Set.of("Ready", "Healthy", "Available");

  private static final Set<String> BAD_PHASES =
      Set.of(
          "Pending",
          "Failed",
          "Lost",
          "Unknown",
          "Unavailable",
          "Scheduling",
          "Initializing",
          "Connecting",
          "Binding");
  private static final Set<String> GOOD_PHASES =
      Set.of("Ready", "Bound", "Active", "Running", "Available", "Succeeded");

  /** Empty for an object that does not say. */
  public static Optional<Readiness> of(Resource object) {
    if (object.isTerminating()) {
      return Optional.of(
          new Readiness(
              Health.TERMINATING,
              "Its deletion was asked for at "
                  + object.text("metadata", "deletionTimestamp")
                  + "."
                  + ofConditions(object)
                      .filter(Readiness::isFailing)
                      .map(failing -> " " + failing.why())
                      .orElse("")));
    } else if (object.kind().equals("Pod") && object.apiVersion().group().isEmpty()) {
      return Optional.of(ofPod(object));
    }
    var signs =
        Stream.of(ofConditions(object), ofReplicas(object), ofPhase(object))
            .flatMap(Optional::stream)
            .toList();
    return signs.stream()
        .filter(Readiness::isFailing)
        .findFirst()
        .or(() -> signs.stream().findFirst());
  }

  public boolean isFailing() {
    return health.needsAttention();
  }

  private static Optional<Readiness> ofConditions(Resource object) {
    var conditions = object.conditions();
    // Ready only sums up the others, which say more.
    var failing =
        conditions.stream()
            .filter(Readiness::fails)
            .min(
                Comparator.comparing((Condition each) -> each.message().isEmpty())
                    .thenComparing(each -> each.type().equals("Ready")));
    if (failing.isPresent()) {
      return failing.map(
          condition -> new Readiness(Health.warning(word(condition)), describe(condition)));
    } else if (conditions.stream()
        .anyMatch(condition -> condition.reason().equals("ReconcilePaused"))) {
      return Optional.of(new Readiness(new Health(Health.Level.PAUSED, "Paused"), ""));
    }
    return conditions.stream()
            .anyMatch(
                condition ->
                    condition.isTrue()
                        && (VITAL.matcher(condition.type()).matches()
                            || condition.type().equals("Complete")))
        ? Optional.of(new Readiness(Health.good("Ready"), ""))
        : Optional.empty();
  }

  private static boolean fails(Condition condition) {
    if (condition.isTrue()) {
      return condition.level() == Health.Level.WARNING;
    } else if (condition.type().equals("Progressing")) {
      // Many operators set it to false once all is well.
      return condition.reason().matches(".*(Exceeded|Error)");
    }
    return VITAL.matcher(condition.type()).matches()
        && !condition.reason().equals("ReconcilePaused")
        && (condition.isFalse() || MUST_BE_TRUE.contains(condition.type()));
  }

  private static String word(Condition failing) {
    if (failing.isTrue()) {
      return failing.type();
    }
    return failing.type().endsWith("Healthy")
        ? "Unhealthy"
        : failing.type().equals("Synced") ? "Not synced" : "Not ready";
  }

  private static String describe(Condition condition) {
    return condition.type()
        + " is "
        + condition.status()
        + (condition.reason().isEmpty() ? "" : " (" + condition.reason() + ")")
        + (condition.message().isEmpty() ? "." : ": " + condition.message());
  }

  private static Optional<Readiness> ofReplicas(Resource object) {
    var status = object.json().path("status");
    boolean daemon = object.kind().equals("DaemonSet");
    var wanted =
        daemon ? status.path("desiredNumberScheduled") : Json.at(object.json(), "spec", "replicas");
    // A manifest has no status, and says nothing about what runs.
    if (!object.apiVersion().group().equals("apps")
        || !wanted.isNumber()
        || !(daemon || status.has("replicas") || status.has("observedGeneration"))) {
      return Optional.empty();
    }
    int ready = status.path(daemon ? "numberReady" : "readyReplicas").asInt(0);
    return Optional.of(
        ready < wanted.asInt()
            ? new Readiness(
                Health.warning("Not ready"),
                ready + " of " + wanted.asInt() + " replicas are ready.")
            : new Readiness(
                wanted.asInt() == 0 ? Health.neutral("Scaled to 0") : Health.good("Ready"), ""));
  }

  private static Optional<Readiness> ofPhase(Resource object) {
    var phase = object.text("status", "phase");
    if (BAD_PHASES.contains(phase)) {
      var message = object.text("status", "message");
      return Optional.of(
          new Readiness(
              Health.warning(phase), message.isEmpty() ? "Its phase is " + phase + "." : message));
    }
    return GOOD_PHASES.contains(phase)
        ? Optional.of(new Readiness(Health.good(phase), ""))
        : Optional.empty();
  }

  private static Readiness ofPod(Resource pod) {
    if (pod.text("status", "phase").equals("Succeeded")) {
      return new Readiness(Health.good("Completed"), "");
    } else if (pod.text("status", "phase").equals("Failed")
        && !pod.text("status", "reason").isEmpty()) {
      // The kubelet ended it, as by an eviction, so its containers did nothing wrong.
      return new Readiness(
          Health.error(pod.text("status", "reason")), pod.text("status", "message"));
    }
    return Stream.of("initContainerStatuses", "containerStatuses")
        .flatMap(list -> Json.items(pod.json(), "status", list).stream())
        .flatMap(container -> ofContainer(container).stream())
        .findFirst()
        .or(
            () ->
                pod.condition("PodScheduled")
                    .filter(Condition::isFalse)
                    .map(
                        condition ->
                            new Readiness(Health.error("Unschedulable"), describe(condition))))
        .or(() -> ofPhase(pod).filter(Readiness::isFailing))
        .or(() -> ofConditions(pod))
        .or(() -> ofPhase(pod))
        .orElse(new Readiness(Health.neutral("Unknown"), ""));
  }

  private static Optional<Readiness> ofContainer(JsonNode container) {
    var name = "The container " + Json.text(container, "name");
    var waiting = Json.text(container, "state", "waiting", "reason");
    if (!List.of("", "ContainerCreating", "PodInitializing").contains(waiting)) {
      var message = Json.text(container, "state", "waiting", "message");
      var last = Json.at(container, "lastState", "terminated");
      return Optional.of(
          new Readiness(
              Health.error(waiting),
              name
                  + " is waiting"
                  + (message.isEmpty() ? "." : ": " + message + (message.endsWith(".") ? "" : "."))
                  + (last.isObject() ? " Its last run " + ending(last) : "")));
    }
    var ended = Json.at(container, "state", "terminated");
    return ended.path("exitCode").asInt(0) == 0
        ? Optional.empty()
        : Optional.of(new Readiness(Health.error("Failed"), name + " " + ending(ended)));
  }

  private static String ending(JsonNode terminated) {
    var reason = Json.text(terminated, "reason");
    return "ended with exit code "
        + Json.text(terminated, "exitCode")
        + (reason.isEmpty() ? "." : " (" + reason + ").");
  }

  /** The badge of an object whose kind has no columns of its own. */
  public static Optional<Health> badgeOf(Resource object) {
    return Health.ofReady(object)
        .filter(Health::needsAttention)
        .filter(_ -> !object.kind().equals("Pod"))
        .or(() -> of(object).map(Readiness::health));
  }
}
