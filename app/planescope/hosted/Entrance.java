package planescope.hosted;

/** The way into a hosted control plane. */
public sealed interface Entrance {
  /**
   * A kubeconfig in a Secret of the control plane's namespace. {@code name} is empty until there is
   * one.
   */
  record InSecret(String name, String key) implements Entrance {}

  /** A kubeconfig that Gardener issues on request. */
  record Issued() implements Entrance {}

  /** An API root below the host's own URL. */
  record Below(String path) implements Entrance {}
}
