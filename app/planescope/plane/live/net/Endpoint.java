package planescope.plane.live.net;

import java.net.URI;
import java.util.Optional;

/**
 * How to reach one host.
 *
 * @param tlsServerName the name that its certificate must have; empty for the URL's host
 */
public record Endpoint(URI url, Trust trust, String tlsServerName, Optional<URI> proxy) {
  /** The host and port, without any password that a URL may hold. */
  static String nameOf(URI url) {
    return url.getHost() + (url.getPort() < 0 ? "" : ":" + url.getPort());
  }
}
