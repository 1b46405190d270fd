package planescope.plane.live.net;

import java.io.EOFException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.cert.CertificateParsingException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import planescope.plane.Authority;
import planescope.plane.PlaneException;
import planescope.plane.PlaneException.Reason;
import planescope.support.Words;

/** Names the step at which a connection failed. */
final class ConnectionFailures {
  static final String WANTS_LOGIN = "wants a valid user name and password in its URL";

  /** client-go treats a reset connection as if the server had asked for this wait. */
  private static final Duration AFTER_RESET = Duration.ofSeconds(1);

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
    var proxy = endpoint.proxy().map(url -> "The proxy " + Endpoint.nameOf(url)).orElse("");
    boolean unresolved = has.test(UnknownHostException.class);
    boolean timedOut = has.test(SocketTimeoutException.class) || has.test(TimeoutException.class);
    boolean unanswered = timedOut && detail.contains("timed out");
    boolean unreachable =
        unresolved
            || unanswered
            || has.test(ConnectException.class)
            || has.test(NoRouteToHostException.class)
            || detail.contains("Network is unreachable");
    boolean wasReset =
        has.test(EOFException.class)
            || detail.matches("(?s).*(Connection reset|Broken pipe|unexpected end of stream).*");

    if (has.test(SocksSocket.Refusal.class)) {
      return new PlaneException(Reason.PROXY, proxy + " " + detail + ".");
    } else if (!proxy.isEmpty() && unreachable) {
      return new PlaneException(
          Reason.PROXY,
          proxy
              + (unresolved
                  ? " has a name that can't be looked up."
                  : unanswered
                      ? " did not connect to " + server + " in time."
                      : " can't be reached."));
    } else if (detail.contains("authenticate with proxy")) {
      return proxyRefusal(endpoint);
    } else if (detail.contains("response code for CONNECT")) {
      return new PlaneException(
          Reason.PROXY,
          proxy
              + " answered HTTP "
              + detail.replaceAll("\\D", "")
              + ", and would not connect to "
              + server
              + ".");
    } else if (unresolved) {
      return new PlaneException(
          Reason.NAME_LOOKUP,
          "The name " + Authority.bareHost(endpoint.url()) + " can't be looked up.");
    } else if (unreachable) {
      return new PlaneException(
          Reason.CONNECTION,
          unanswered
              ? "Connecting to " + server + " timed out."
              : "Nothing accepts connections at " + server + ".");
    } else if (has.test(SSLException.class) && !wasReset) {
      boolean mayBeProxy =
          endpoint.proxy().filter(url -> url.getScheme().equals("https")).isPresent();
      return new PlaneException(
          Reason.TLS,
          "The TLS handshake with "
              + server
              + (mayBeProxy ? ", or with its proxy," : "")
              + " failed: "
              + tlsDetail(detail, has.test(CertificateParsingException.class)));
    } else if (timedOut) {
      return new PlaneException(Reason.NO_ANSWER, server + " did not answer in time.");
    }
    // The library's own words may quote what a stranger has sent.
    return wasReset
        ? new PlaneException(
            Reason.NO_ANSWER,
            "The connection to " + server + " broke before it answered.",
            List.of(),
            AFTER_RESET)
        : new PlaneException(
            Reason.NO_ANSWER,
            "The connection to "
                + server
                + " broke before it answered ("
                + Words.shorten(detail.replaceFirst("(?s):.*", ""), 120)
                + ").");
  }

  static PlaneException proxyRefusal(Endpoint endpoint) {
    return new PlaneException(
        Reason.PROXY,
        "The proxy"
            + endpoint.proxy().map(proxy -> " " + Endpoint.nameOf(proxy)).orElse("")
            + " "
            + WANTS_LOGIN
            + ".");
  }

  private static String tlsDetail(String detail, boolean isUnparsed) {
    if (isUnparsed) {
      return "Java can't read its certificate, though kubectl may (" + detail + ").";
    }
    return detail.contains("nrecognized SSL message") ? "it does not speak TLS." : detail;
  }
}
