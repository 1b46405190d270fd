package planescope.kcp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlanePath;

/** A typed reading of a kcp Workspace. */
public record Workspace(Resource resource) {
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

  /** {@code holder} is the path of the workspace that holds this object. */
  Optional<TypeName> type(String holder) {
    return TypeName.of(Json.at(resource.json(), "spec", "type"), holder);
  }

  public String phase() {
    return resource.text("status", "phase");
  }

  public Optional<Health> health() {
    if (resource.isTerminating()) {
      return Optional.of(Health.TERMINATING);
    }
    return switch (phase()) {
      case "" -> Optional.empty();
      case "Ready" -> Optional.of(Health.good(phase()));
      case "Unavailable", "Inactive" -> Optional.of(Health.warning(phase()));
      default -> Optional.of(Health.busy(phase()));
    };
  }

  /** Empty for a workspace that is ready. */
  public String whyNotReady() {
    if (health().filter(health -> health.level() != Health.Level.GOOD).isEmpty()) {
      return "";
    }
    var reasons = new ArrayList<String>();
    resource.conditions().stream()
        .filter(Condition::isFalse)
        .map(Condition::explanation)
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
