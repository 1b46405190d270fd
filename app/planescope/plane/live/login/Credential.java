package planescope.plane.live.login;

import java.time.Instant;
import java.util.Optional;
import planescope.plane.live.net.ClientCertificate;

/**
 * What a request presents.
 *
 * @param authorization the header's value; empty for none
 */
public record Credential(
    String authorization, Optional<ClientCertificate> certificate, Instant expires) {
  static final Credential NONE = new Credential("", Optional.empty(), Instant.MAX);

  static String bearer(String token) {
    return token.isBlank() ? "" : "Bearer " + token.strip();
  }

  @Override
  public String toString() {
    return "a credential";
  }
}
