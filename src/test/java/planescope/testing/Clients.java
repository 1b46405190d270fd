package planescope.testing;

import java.lang.invoke.MethodHandles;
import java.net.http.HttpClient;
import planescope.plane.live.net.Transport;

/** HTTP clients for the harness. */
public final class Clients {
  private Clients() {}

  public static HttpClient trustingTheTestAuthority() {
    // The JDK reads its proxy settings once, so the product must set them before any client exists.
    Unchecked.get(() -> MethodHandles.lookup().ensureInitialized(Transport.class));
    return HttpClient.newBuilder()
        .sslContext(Pki.SHARED.tls())
        .proxy(HttpClient.Builder.NO_PROXY)
        .version(HttpClient.Version.HTTP_1_1)
        .build();
  }
}
