package planescope.plane.source;

import java.util.Optional;
import planescope.plane.Plane;
import planescope.plane.PlanePath;

/**
 * Control planes that the user has entered from a plane that hosts them. Each is a root of its own
 * until the app quits, so nothing that walks the host finds it, and it is read-only whenever its
 * host is.
 */
public interface EnteredPlanes {
  /** A kubeconfig from a cluster that is fit to use. Nothing has been sent to its server. */
  interface Offer {
    /** The host and port that it names. */
    String host();

    /** Its name for the user. */
    String user();

    /** Whether it names the authority that must have signed the server's certificate. */
    boolean hasAuthority();

    /**
     * Only the user's consent to {@code host} may lead here. It may differ from {@link #host}, as
     * behind a tunnel.
     */
    PlanePath accept(String host);
  }

  /**
   * Throws a {@link planescope.plane.PlaneException} unless the kubeconfig holds all that it needs
   * inline.
   */
  Offer offer(Plane host, String name, String kubeconfig);

  /** Enters an API root below the host's own URL, with the host's login. */
  PlanePath enterBelow(Plane host, String name, String path);

  /** The plane from which a root was entered; empty for any other root. */
  Optional<PlanePath> hostOf(String root);

  /** Forgets the root and its credential, and those that were entered from it. */
  void leave(String root);
}
