package planescope.plane.live.net;

import java.net.ConnectException;
import java.net.UnknownHostException;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;
import planescope.plane.PlaneException;
import planescope.plane.PlaneException.Reason;

/** Says at which step a connection failed. The JDK's exceptions often have no message at all. */
final class ConnectionFailures {
  private ConnectionFailures() {}

  static PlaneException explain(Throwable failure, Endpoint endpoint) {
    var chain = Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(20).toList();
    Predicate<Class<?>> has = type -> chain.stream().anyMatch(type::isInstance);
    var detail =
        chain.reversed().stream()
            .map(Throwable::getMessage)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse("no reason given");
    var server = Endpoint.nameOf(endpoint.url());
    var proxy = endpoint.proxy().map(Endpoint::nameOf);
    boolean unresolved =
        has.test(UnresolvedAddressException.class) || has.test(UnknownHostException.class);
    boolean unreachable =
        unresolved
            || has.test(ConnectException.class)
            || has.test(HttpConnectTimeoutException.class);

    if (proxy.isPresent() && unreachable) {
      return new PlaneException(
          Reason.PROXY,
          "The proxy "
              + proxy.get()
              + (unresolved ? " has a name that can't be looked up." : " can't be reached."));
    } else if (proxy.isPresent() && detail.startsWith("Tunnel failed")) {
      return new PlaneException(
          Reason.PROXY,
          "The proxy " + proxy.get() + " would not connect to " + server + " (" + detail + ").");
    } else if (unresolved) {
      return new PlaneException(
          Reason.NAME_LOOKUP, "The name " + endpoint.url().getHost() + " can't be looked up.");
    } else if (unreachable) {
      return new PlaneException(
          Reason.CONNECTION,
          has.test(HttpConnectTimeoutException.class)
              ? "Connecting to " + server + " timed out."
              : "Nothing accepts connections at " + server + ".");
    } else if (has.test(SSLHandshakeException.class)
        || detail.contains("Unrecognized SSL message")) {
      return new PlaneException(
          Reason.TLS, "The TLS handshake with " + server + " failed: " + tlsDetail(detail));
    } else if (has.test(HttpTimeoutException.class) || has.test(TimeoutException.class)) {
      return new PlaneException(Reason.NO_ANSWER, server + " did not answer in time.");
    }
    return new PlaneException(
        Reason.NO_ANSWER,
        "The connection to " + server + " broke before it answered (" + detail + ").");
  }

  static PlaneException proxyRefusal(Endpoint endpoint, int status) {
    return new PlaneException(
        Reason.PROXY,
        "The proxy"
            + endpoint.proxy().map(proxy -> " " + Endpoint.nameOf(proxy)).orElse("")
            + (status == 407
                ? " wants a valid user name and password in its URL."
                : " answered HTTP " + status + "."));
  }

  private static String tlsDetail(String detail) {
    if (detail.contains("certification path")
        || detail.contains("trust anchors")
        || detail.contains("Signature does not match")) {
      return "its certificate is not signed by a trusted authority.";
    } else if (detail.contains("Unrecognized SSL message")) {
      return "it does not speak TLS.";
    }
    return detail;
  }
}
