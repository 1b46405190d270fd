package planescope.plane.live.login;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.plane.PlaneException;
import planescope.plane.live.kubeconfig.Section;
import planescope.plane.live.net.ClientCertificate;
import planescope.plane.live.net.Transport;

/** A token, password or client certificate in the kubeconfig or in files that it names. */
record StaticLogin(Section user) implements Login {
  /** Files are read again this often, as other tools rotate them. */
  private static final Duration REREAD = Duration.ofMinutes(1);

  boolean isConfigured() {
    return Stream.of(
            "token", "tokenFile", "username", "client-certificate", "client-certificate-data")
        .anyMatch(user::has);
  }

  @Override
  public Credential obtain(boolean rejected) {
    var chain = user.inlineOrFile("client-certificate");
    var certificate =
        chain.isEmpty()
            ? Optional.<ClientCertificate>empty()
            : Optional.of(new ClientCertificate(chain, user.inlineOrFile("client-key")));
    var authorization = Credential.bearer(token());
    if (authorization.isEmpty() && user.has("username")) {
      authorization =
          Transport.basicAuthorization(user.text("username") + ":" + user.text("password"));
    }
    return new Credential(authorization, certificate, Instant.now().plus(REREAD));
  }

  private String token() {
    try {
      return user.has("tokenFile") ? user.file("tokenFile") : user.text("token");
    } catch (PlaneException e) {
      if (user.has("token")) {
        return user.text("token");
      }
      throw e;
    }
  }
}
