package planescope.plane.live.net;

import java.net.URI;
import java.util.Optional;
import java.util.function.Supplier;
import planescope.plane.Authority;

/**
 * How to reach one host.
 *
 * @param tlsServerName the name that its certificate must have; empty for the URL's host
 * @param systemTrust for an https proxy, and slow to read
 */
public record Endpoint(
    URI url, Trust trust, String tlsServerName, Optional<URI> proxy, Supplier<Trust> systemTrust) {
  /** The host and port, without any password that a URL may hold. */
  static String nameOf(URI url) {
    return Authority.hostAndPort(url);
  }

  String certifiedName() {
    return tlsServerName.isEmpty() ? Authority.bareHost(url) : tlsServerName;
  }
}
