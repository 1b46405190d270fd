package planescope.kcp;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import planescope.health.Conventions;
import planescope.health.Readiness;
import planescope.model.Condition;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlanePath;
import planescope.support.Words;

/** A typed reading of a kcp Workspace. */
public record Workspace(Resource resource) {
  private static final Duration TIME_TO_CONNECT = Duration.ofMinutes(2);

  PlanePath.Step step() {
    return new PlanePath.Step(
        isMounted() ? PlanePath.Role.MOUNT : PlanePath.Role.WORKSPACE, "", resource.name());
  }

  /** Whether its path leads to a mount's target, and not to a logical cluster of its own. */
  boolean isMounted() {
    return mount().filter(Mount::replacesWorkspace).isPresent();
  }

  public Optional<Mount> mount() {
    return Mount.of(resource);
  }

  /**
   * kcp calls a mount unavailable from its first moment, while its controller is still connecting
   * it.
   */
  public boolean isNewMount(Instant now) {
    var since =
        Stream.of(
                resource.created(),
                resource.condition("WorkspaceMountReady").flatMap(Condition::since))
            .flatMap(Optional::stream)
            .min(Comparator.naturalOrder());
    return mount().isPresent()
        && since.filter(time -> time.plus(TIME_TO_CONNECT).isAfter(now)).isPresent();
  }

  Optional<Readiness> readinessAt(Instant now) {
    return readiness()
        .map(
            own ->
                own.isProblem() && isNewMount(now)
                    ? Readiness.busy("Connecting", own.why(), resource.created())
                    : own.at(now));
  }

  public String phase() {
    return resource.text("status", "phase");
  }

  /** What the Workspace says itself. {@link KcpHealth} also follows its mount. */
  public Optional<Readiness> readiness() {
    if (resource.isTerminating()) {
      return Conventions.of(resource);
    }
    return switch (phase()) {
      case "" -> Optional.empty();
      case "Ready" -> Optional.of(Readiness.good(phase()));
      case "Unavailable" -> Optional.of(Readiness.error(phase(), whyNotReady()));
      case "Inactive" -> Optional.of(Readiness.warning(phase(), whyNotReady()));
      default -> Optional.of(Readiness.busy(phase(), whyNotReady(), resource.created()));
    };
  }

  /** Empty for a workspace that is ready. */
  public String whyNotReady() {
    if (!resource.isTerminating() && List.of("", "Ready").contains(phase())) {
      return "";
    }
    var reasons = new ArrayList<String>();
    resource.conditions().stream()
        .filter(Condition::isFalse)
        .map(condition -> Words.sentence(condition.explanation()))
        .forEach(reasons::add);
    BiConsumer<String, List<String>> waitsFor =
        (what, names) -> {
          if (!names.isEmpty()) {
            reasons.add(
                "The workspace is waiting for " + what + ": " + String.join(", ", names) + ".");
          }
        };
    if (resource.isTerminating()) {
      waitsFor.accept("terminators", Json.texts(resource.json(), "status", "terminators"));
      waitsFor.accept("finalizers", resource.finalizers());
    } else {
      waitsFor.accept("initializers", Json.texts(resource.json(), "status", "initializers"));
    }
    if (!reasons.isEmpty()) {
      return String.join(" ", reasons);
    } else if (isMounted() && !resource.isTerminating()) {
      return "kcp gives no reason. The Mounts view shows which part of the mount is broken.";
    }
    return phase().equals("Scheduling")
        ? "The workspace has not been scheduled to a shard yet."
        : "kcp gives no reason.";
  }
}
