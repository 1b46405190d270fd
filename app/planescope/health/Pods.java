package planescope.health;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/** Judges a Pod by its containers, as kubectl's status column does. */
public final class Pods {
  private static final Set<String> STARTING = Set.of("", "ContainerCreating", "PodInitializing");

  private Pods() {}

  /** Empty for a manifest. */
  static Optional<Readiness> of(Resource pod) {
    var phase = pod.text("status", "phase");
    if (phase.equals("Succeeded")) {
      return Optional.of(Readiness.good("Completed"));
    } else if (phase.equals("Failed") && !pod.text("status", "reason").isEmpty()) {
      // The kubelet ended it, as by an eviction, so its containers did nothing wrong.
      return Optional.of(
          Readiness.error(pod.text("status", "reason"), pod.text("status", "message")));
    }
    var conditions = pod.conditions();
    var ready = conditions.stream().filter(each -> each.type().equals("Ready")).findFirst();
    if (phase.equals("Running") && ready.filter(Condition::isTrue).isPresent()) {
      return Optional.of(Readiness.good("Running"));
    }
    var since = ready.flatMap(Condition::since).or(pod::created);
    for (var list : List.of("initContainerStatuses", "containerStatuses")) {
      for (var container : Json.items(pod.json(), "status", list)) {
        var fault = faultOf(container);
        if (fault.isPresent()) {
          return fault.map(found -> found.startedAt(since));
        }
      }
    }
    for (var condition : conditions) {
      if (condition.type().equals("PodScheduled") && condition.isFalse()) {
        // The scheduler goes on to list what else it tried in vain.
        var why =
            Words.sentence(
                condition
                    .explanation()
                    .replaceFirst("(?s)[ ,]*(no new claims to deallocate|preemption: ).*", "")
                    .replaceFirst("\\. not found\\.?$", ""));
        var claim =
            Json.items(pod.json(), "spec", "volumes").stream()
                .map(volume -> Json.text(volume, "persistentVolumeClaim", "claimName"))
                .filter(name -> !name.isEmpty() && why.contains("unbound"))
                .findFirst()
                .map(
                    name ->
                        new Relative(
                            "", "PersistentVolumeClaim", new ObjectName(pod.namespace(), name)));
        return Optional.of(
            condition.reason().equals("SchedulingGated")
                ? Readiness.busy("SchedulingGated", why, since)
                : Readiness.error("Unschedulable", why).startedAt(since).causedBy(claim));
      }
    }
    return switch (phase) {
      case "" -> Optional.empty();
      case "Failed" -> Optional.of(Readiness.error("Failed", "The Pod has failed."));
      case "Unknown" ->
          Optional.of(Readiness.warning("Unknown", "The Pod's node has stopped reporting."));
      case "Running" ->
          Optional.of(ready.map(found -> notReady(pod, found)).orElse(Readiness.good("Running")));
      default ->
          Optional.of(
              Readiness.busy(
                  Json.items(pod.json(), "status", "containerStatuses").stream()
                      .map(each -> Json.text(each, "state", "waiting", "reason"))
                      .filter(reason -> !reason.isEmpty())
                      .findFirst()
                      .orElse(phase),
                  "The Pod's containers have not started.",
                  since));
    };
  }

  /** One container, by its entry in the Pod's status, which may be empty. */
  public static Health stateOf(JsonNode container) {
    var state = container.path("state");
    var fault = faultOf(container);
    if (fault.isPresent()) {
      return fault.get().health();
    } else if (state.has("running")) {
      return Json.isTrue(container, "ready") ? Health.good("Running") : Health.busy("Not ready");
    }
    return state.has("terminated")
        ? Health.good("Completed")
        : state.has("waiting") ? Health.busy("Starting") : Health.neutral("Not started");
  }

  private static Readiness notReady(Resource pod, Condition ready) {
    for (var container : Json.items(pod.json(), "status", "containerStatuses")) {
      // A container that crashes is briefly running between two back-offs.
      var last = Json.at(container, "lastState", "terminated");
      if (!Json.isTrue(container, "ready") && last.path("exitCode").asInt(0) != 0) {
        return Readiness.warning(
                "Restarting", nameOf(container) + " is not ready. Its last run " + ending(last))
            .startedAt(ready.since());
      }
    }
    return Readiness.busy("Not ready", Words.sentence(ready.explanation()), ready.since());
  }

  private static Optional<Readiness> faultOf(JsonNode container) {
    var waiting = Json.text(container, "state", "waiting", "reason");
    if (!STARTING.contains(waiting)) {
      var message = Json.text(container, "state", "waiting", "message");
      var last = Json.at(container, "lastState", "terminated");
      // The message of a back-off says only how long it lasts.
      return Optional.of(
          Readiness.error(
              waiting,
              nameOf(container)
                  + (last.isObject() && waiting.equals("CrashLoopBackOff")
                      ? " keeps crashing. Its last run " + ending(last)
                      : " can't start"
                          + (message.isEmpty() ? "." : ": " + Words.sentence(message)))));
    }
    var ended = Json.at(container, "state", "terminated");
    return ended.path("exitCode").asInt(0) == 0
        ? Optional.empty()
        : Optional.of(Readiness.error("Failed", nameOf(container) + " " + ending(ended)));
  }

  private static String nameOf(JsonNode container) {
    return "The container " + Json.text(container, "name");
  }

  private static String ending(JsonNode terminated) {
    var reason = Json.text(terminated, "reason");
    return "ended with exit code "
        + Json.text(terminated, "exitCode")
        + (reason.isEmpty() ? "." : " (" + reason + ").");
  }
}
