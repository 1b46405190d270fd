package planescope.plane;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Names a plane: a context or a stored source, then each child on the way down. */
public record PlanePath(String root, List<Step> steps) {
  /** How a child hangs below its parent. */
  public enum Role {
    WORKSPACE,
    MOUNT,
    CONTROL_PLANE,
    /** A logical cluster on the parent's server, reached by its name and not from its parent. */
    LOGICAL_CLUSTER,
    /**
     * One shard's virtual workspace for an APIExport, with the objects of all its consumers there.
     */
    VIRTUAL
  }

  /**
   * One child. {@code group} is the namespace that holds it, a virtual workspace's URL, the path of
   * a logical cluster in one, or empty.
   */
  public record Step(Role role, String group, String name) {
    public List<String> names() {
      if (group.isEmpty() || role == Role.VIRTUAL) {
        return List.of(name);
      }
      return role == Role.LOGICAL_CLUSTER ? List.of(group) : List.of(group, name);
    }

    /** Its place in a snapshot or a folder. Encoded, so that no name can lead out of either. */
    public String folder() {
      return names().stream().map(part -> "planes/" + Urls.fileName(part) + "/").collect(joining());
    }
  }

  public PlanePath {
    steps = List.copyOf(steps);
  }

  public static PlanePath of(String root) {
    return new PlanePath(root, List.of());
  }

  public PlanePath then(Step step) {
    return new PlanePath(root, Stream.concat(steps.stream(), Stream.of(step)).toList());
  }

  /** The plane that lies {@code depth} steps below the root. */
  public PlanePath ancestor(int depth) {
    return new PlanePath(root, steps.subList(0, depth));
  }

  public Optional<Step> last() {
    return steps.isEmpty() ? Optional.empty() : Optional.of(steps.getLast());
  }

  public boolean isAtOrBelow(PlanePath top) {
    return root.equals(top.root)
        && steps.size() >= top.steps.size()
        && steps.subList(0, top.steps.size()).equals(top.steps);
  }

  public boolean is(Role role) {
    return last().filter(step -> step.role() == role).isPresent();
  }

  /** Whether it is a control plane in none of these namespaces. No namespaces stand for all. */
  public boolean isOutside(List<String> namespaces) {
    return is(Role.CONTROL_PLANE)
        && !namespaces.isEmpty()
        && !namespaces.contains(steps.getLast().group());
  }

  public String seenFrom(PlanePath top) {
    return equals(top) ? top.name() : below(top, " › ");
  }

  /** The way here from a plane above, as in team:payments. */
  public String below(PlanePath top, String separator) {
    return steps.stream()
        .skip(top.steps().size())
        .flatMap(step -> step.names().stream())
        .collect(joining(separator));
  }

  public String name() {
    return last().map(step -> step.names().getLast()).orElse(root);
  }

  public String join(String separator) {
    return Stream.concat(Stream.of(root), steps.stream().flatMap(step -> step.names().stream()))
        .collect(joining(separator));
  }

  @Override
  public String toString() {
    return join("/");
  }

  /** The root is its own parent. */
  public PlanePath parent() {
    return ancestor(Math.max(0, steps.size() - 1));
  }
}
