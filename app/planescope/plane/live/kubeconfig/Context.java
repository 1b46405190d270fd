package planescope.plane.live.kubeconfig;

import java.net.URI;
import planescope.plane.Origin;

/** A context with its cluster and user looked up. Equal contexts connect in the same way. */
public record Context(
    String name, URI server, String namespace, String userName, Section cluster, Section user) {
  /** The server's path, without a final slash. Every request starts with it. */
  public String apiRoot() {
    return server.getRawPath().replaceFirst("/+$", "");
  }

  /** The scheme, host and port: the only place that this context's credentials go. */
  public String host() {
    return server.getScheme()
        + "://"
        + server.getHost()
        + (server.getPort() < 0 ? "" : ":" + server.getPort());
  }

  public boolean usesTls() {
    return server.getScheme().equals("https");
  }

  /** Who the server will take us for. */
  public String identity() {
    return user.has("as") ? user.text("as") + " (impersonated by " + userName + ")" : userName;
  }

  public Origin origin() {
    return new Origin(Origin.Type.SERVER, host() + apiRoot(), identity());
  }
}
