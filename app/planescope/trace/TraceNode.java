package planescope.trace;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.health.Readiness;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.ObjectName;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;

/**
 * An object in a trace, with its children and the objects that it refers to.
 *
 * @param found empty if it is named, but is not there or can't be read
 */
public record TraceNode(
    String kind,
    ObjectName name,
    Optional<PlaneObject> found,
    Optional<Readiness> readiness,
    List<TraceNode> below) {
  static TraceNode of(PlaneObject located, Optional<Readiness> readiness, List<TraceNode> below) {
    return new TraceNode(
        located.kind().name(),
        located.object().objectName(),
        Optional.of(located),
        readiness,
        below);
  }

  static TraceNode missing(String kind, ObjectName name) {
    return new TraceNode(
        kind,
        name,
        Optional.empty(),
        Optional.of(
            new Readiness(
                Health.error("Missing"),
                "The " + kind + " " + name + " is referred to, but does not exist.")),
        List.of());
  }

  static TraceNode unread(String kind, ObjectName name, PlaneException failure) {
    return new TraceNode(
        kind,
        name,
        Optional.empty(),
        Optional.of(new Readiness(Health.neutral("Not readable"), failure.getMessage())),
        List.of());
  }

  boolean isFailing() {
    return readiness
        .filter(own -> own.health().needsAttention() && !own.why().isEmpty())
        .isPresent();
  }

  /** This node and all below it. */
  Stream<TraceNode> all() {
    return Stream.concat(Stream.of(this), below.stream().flatMap(TraceNode::all));
  }

  /** The failing node that lies deepest. Among several, an error comes before a warning. */
  Optional<TraceNode> cause() {
    Optional<TraceNode> deepest = Optional.empty();
    for (var level = List.of(this);
        !level.isEmpty();
        level = level.stream().flatMap(TraceNode::suspects).toList()) {
      var worst =
          level.stream()
              .filter(TraceNode::isFailing)
              .max(Comparator.comparing(node -> node.readiness().orElseThrow().health().level()));
      deepest = worst.isPresent() ? worst : deepest;
    }
    return deepest;
  }

  /** A Pod that has ended lingers. It explains a failure above it only if nothing else does. */
  private Stream<TraceNode> suspects() {
    var current = below.stream().filter(node -> !node.isEndedPod()).toList();
    boolean isExplained =
        !isFailing()
            || current.stream().anyMatch(TraceNode::isFailing)
            || found
                .flatMap(it -> it.object().condition("ReplicaFailure"))
                .filter(Condition::isTrue)
                .isPresent();
    return (isExplained ? current : below).stream();
  }

  private boolean isEndedPod() {
    return found
        .filter(it -> Dependents.isPod(it.kind().id()))
        .map(PlaneObject::object)
        .filter(pod -> pod.isTerminating() || pod.text("status", "phase").equals("Failed"))
        .isPresent();
  }

  @Override
  public String toString() {
    return kind + " " + name;
  }
}
