package planescope.plane.live;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planescope.model.Json;
import planescope.plane.PlaneException;
import planescope.plane.live.kubeconfig.Context;
import planescope.plane.live.kubeconfig.Section;
import planescope.plane.live.login.Credential;
import planescope.plane.live.login.Credentials;
import planescope.plane.live.net.ClientCertificate;
import planescope.plane.live.net.Endpoint;
import planescope.plane.live.net.Proxies;
import planescope.plane.live.net.Request;
import planescope.plane.live.net.Response;
import planescope.plane.live.net.Transport;
import planescope.plane.live.net.Trust;
import planescope.support.Tasks;

/** A login and its transport, which last for as long as the context's settings stay the same. */
final class Session {
  private static final Duration BETWEEN_AUTHORITY_READS = Duration.ofSeconds(1);

  /** A transport that was replaced stays open this long, for the watches and writes still on it. */
  private static final Duration RETIREMENT = Duration.ofMinutes(5);

  private final Connection.Setup setup;
  private final boolean isIngress;

  /** Shared by a connection's sessions, since a transport may outlive its own. */
  private final List<Transport> transports;

  private final Context context;
  private final Credentials credentials;
  private @Nullable Transport transport;
  private Optional<ClientCertificate> certificate = Optional.empty();
  private @Nullable Endpoint endpoint;
  private String authority = "";
  private Instant authorityRead = Instant.MIN;

  Session(Context context, Connection.Setup setup, boolean isIngress, List<Transport> transports) {
    this.setup = setup;
    this.isIngress = isIngress;
    this.transports = transports;
    this.context = context;
    this.credentials = Credentials.of(context, setup.environment(), setup.loginListener());
  }

  Context context() {
    return context;
  }

  Credentials credentials() {
    return credentials;
  }

  Response send(Call call) {
    return exchange(call, (sender, request) -> sender.send(request), response -> response);
  }

  /** A kcp token can hold in one workspace alone, and a mount's target has logins of its own. */
  boolean isElsewhere(Call call) {
    var own = context.apiRoot();
    return !isIngress
        && Stream.of("/api", "/openapi/", "/version")
            .noneMatch(start -> call.path().startsWith(own + start));
  }

  /**
   * Asks in the context's own API root. Throws if the login fails there too, and says whether it
   * had to be renewed.
   */
  boolean checkLogin() {
    for (int tries = 0; ; tries++) {
      try (var response = send(Call.get(context.apiRoot() + "/api"))) {
        if (response.status() != 401) {
          return tries > 0;
        } else if (tries > 0) {
          throw Statuses.of(response);
        }
      }
    }
  }

  /** Adds the credentials, and notes the request in the log. */
  <T> T exchange(
      Call call, BiFunction<Transport, Request, T> sending, Function<T, Response> responseOf) {
    // Settings are checked first, so that nobody logs in for a context that can't work.
    endpoint();
    var headers = new LinkedHashMap<>(Impersonation.headers(context.user()));
    var credential = credentials.get();
    headers.put("Accept", List.of(call.accept()));
    headers.put("User-Agent", List.of("planescope"));
    if (!credential.authorization().isEmpty()) {
      headers.put("Authorization", List.of(credential.authorization()));
    }
    if (wantsCompression(call)) {
      headers.put("Accept-Encoding", List.of("gzip"));
    }
    var sender = transport(credential);
    var request =
        new Request(
            call.method(),
            URI.create(context.host() + call.path()),
            headers,
            call.contentType(),
            call.body(),
            call.patience());
    var entry = setup.requests().begin(context.name(), request.method(), request.url().toString());
    try {
      var answer = sending.apply(sender, request);
      int status = responseOf.apply(answer).status();
      entry.end(Integer.toString(status));
      if (status != 401) {
        credentials.accepted();
      } else if (!isElsewhere(call)) {
        credentials.refused(credential);
      }
      return answer;
    } catch (PlaneException e) {
      entry.end("failed: " + e.reason().name().toLowerCase(Locale.ROOT).replace('_', ' '));
      throw e;
    }
  }

  /** A compressed watch or log would be held back in buffers. */
  private boolean wantsCompression(Call call) {
    return !call.path().contains("watch=true")
        && !call.path().contains("follow=true")
        && !Json.isTrue(context.cluster().json(), "disable-compression");
  }

  /** One that can't be read now, as while it is being replaced, stays as it was. */
  private boolean hasNewAuthority() {
    if (!context.usesTls()
        || !context.cluster().has("certificate-authority")
        || authorityRead.plus(BETWEEN_AUTHORITY_READS).isAfter(Instant.now())) {
      return false;
    }
    authorityRead = Instant.now();
    try {
      var now = context.cluster().inlineOrFile("certificate-authority");
      return now.contains("-----END CERTIFICATE-----") && !now.equals(authority);
    } catch (PlaneException _) {
      return false;
    }
  }

  private synchronized Endpoint endpoint() {
    if (endpoint == null || hasNewAuthority()) {
      var cluster = context.cluster();
      authority = context.usesTls() ? cluster.inlineOrFile("certificate-authority") : "";
      authorityRead = Instant.now();
      transport = null;
      boolean insecure = Json.isTrue(cluster.json(), "insecure-skip-tls-verify");
      if (insecure && !authority.isEmpty()) {
        throw Section.refusal(
            "insecure-skip-tls-verify can't be combined with a certificate authority.");
      }
      var variables = setup.environment().variables();
      endpoint =
          new Endpoint(
              context.server(),
              insecure ? Trust.anything() : Trust.of(authority, variables),
              cluster.text("tls-server-name"),
              Proxies.choose(context.server(), cluster.text("proxy-url"), variables),
              () -> Trust.of("", variables));
    }
    return endpoint;
  }

  synchronized void forgetTransport() {
    transport = null;
  }

  private synchronized Transport transport(Credential credential) {
    var target = endpoint();
    if (transport == null || !certificate.equals(credential.certificate())) {
      transport = new Transport(target, credential.certificate());
      certificate = credential.certificate();
      var replaced = List.copyOf(transports);
      transports.add(transport);
      if (!replaced.isEmpty()) {
        Tasks.later(
            RETIREMENT,
            () -> replaced.stream().filter(transports::remove).forEach(Transport::close));
      }
    }
    return transport;
  }
}
