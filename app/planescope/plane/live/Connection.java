package planescope.plane.live;

import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.plane.Detour;
import planescope.plane.LoginListener;
import planescope.plane.PlaneException;
import planescope.plane.RequestLog;
import planescope.plane.live.kubeconfig.Context;
import planescope.plane.live.kubeconfig.Section;
import planescope.plane.live.login.Credential;
import planescope.plane.live.login.Credentials;
import planescope.plane.live.login.Environment;
import planescope.plane.live.net.ClientCertificate;
import planescope.plane.live.net.Endpoint;
import planescope.plane.live.net.Proxies;
import planescope.plane.live.net.Request;
import planescope.plane.live.net.Response;
import planescope.plane.live.net.Transport;
import planescope.plane.live.net.Trust;
import planescope.schema.OpenApi;
import tools.jackson.databind.JsonNode;

/** One context's way to one host. A detour has a connection, and a login, of its own. */
final class Connection implements AutoCloseable {
  private static final int MOST_BUSY_RETRIES = 3;

  /** Of all this connection's planes together. */
  private static final int MOST_DISCOVERY_REQUESTS = 32;

  private final BooleanSupplier readOnly;
  private final RequestLog requests;
  private final Environment environment;
  private final LoginListener loginListener;

  /** A transport that was replaced stays open this long, for the watches and writes still on it. */
  private static final Duration RETIREMENT = Duration.ofMinutes(5);

  private final List<Transport> transports = new CopyOnWriteArrayList<>();

  private final OpenApiCache openApi = new OpenApiCache();
  private final Holds holds = new Holds();
  private final Semaphore discoverySlots = new Semaphore(MOST_DISCOVERY_REQUESTS, true);
  private final Map<Detour, Connection> detours = new ConcurrentHashMap<>();
  private volatile Session session;

  Connection(
      Context context,
      BooleanSupplier readOnly,
      RequestLog requests,
      Environment environment,
      LoginListener loginListener) {
    this.requests = requests;
    this.readOnly = readOnly;
    this.environment = environment;
    this.loginListener = loginListener;
    this.session = new Session(context);
  }

  Context context() {
    return session.context;
  }

  Optional<OpenApi> openApi(ApiRoot root, ApiVersion version) {
    return openApi.get(this, root, version);
  }

  boolean isReadOnly() {
    return readOnly.getAsBoolean();
  }

  Connection via(Detour detour) {
    return detours.computeIfAbsent(
        detour,
        _ -> new Connection(context().via(detour), readOnly, requests, environment, loginListener));
  }

  /** Takes up changed settings for the same server. */
  void update(Context context) {
    var old = session;
    if (!old.context.equals(context)) {
      session = new Session(context);
      old.credentials.close();
      detours.forEach((detour, other) -> other.update(context.via(detour)));
    }
  }

  void retryLogin() {
    session.credentials.retry();
    holds.lift();
  }

  Semaphore discoverySlots() {
    return discoverySlots;
  }

  /** After a sleep, connections that look open are dead, idle ones included. */
  void wake() {
    session.forgetTransport();
    transports.forEach(transport -> transport.abandonReads("the computer was asleep"));
    detours.values().forEach(Connection::wake);
  }

  /** Returns a successful response, or throws. Only a read is ever sent a second time. */
  Response send(Call call) {
    if (isReadOnly()) {
      ReadOnlyGate.check(call);
    }
    for (int tries = 0; ; tries++) {
      if (call.isRead()) {
        holds.await(call);
      }
      var response = session.send(call);
      if (response.status() / 100 == 2) {
        return response;
      }
      PlaneException failure;
      try (response) {
        failure = Statuses.of(response);
      }
      holds.note(call, failure);
      boolean loggedOut = response.status() == 401 && tries == 0;
      boolean busy =
          response.status() == 429
              && tries < MOST_BUSY_RETRIES
              && failure.retryAfter().isPositive()
              && failure.retryAfter().compareTo(Holds.LONGEST_WAIT) <= 0;
      if (!call.isRead() || !(loggedOut || busy)) {
        throw failure;
      }
    }
  }

  JsonNode read(Call call) {
    try (var response = send(call)) {
      return Replies.whole(response);
    }
  }

  @Override
  public void close() {
    session.credentials.close();
    transports.forEach(Transport::close);
    detours.values().forEach(Connection::close);
  }

  /** What lasts for as long as the context's settings stay the same. */
  private final class Session {
    private final Context context;
    private final Credentials credentials;
    private @Nullable Transport transport;
    private Optional<ClientCertificate> certificate = Optional.empty();
    private @Nullable Endpoint endpoint;

    Session(Context context) {
      this.context = context;
      this.credentials = Credentials.of(context, environment, loginListener);
    }

    Response send(Call call) {
      // Settings are checked first, so that nobody logs in for a context that can't work.
      var target = endpoint();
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
      var response =
          logged(
              transport(target, credential),
              new Request(
                  call.method(),
                  URI.create(context.host() + call.path()),
                  headers,
                  call.contentType(),
                  call.body(),
                  call.patience()));
      if (response.status() == 401) {
        credentials.refused(credential);
      } else {
        credentials.accepted();
      }
      return response;
    }

    private Response logged(Transport way, Request request) {
      var entry = requests.begin(context.name(), request.method(), request.url().toString());
      try {
        var response = way.send(request);
        entry.end(Integer.toString(response.status()));
        return response;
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

    private synchronized Endpoint endpoint() {
      if (endpoint == null) {
        var cluster = context.cluster();
        var authority = context.usesTls() ? cluster.inlineOrFile("certificate-authority") : "";
        boolean insecure = Json.isTrue(cluster.json(), "insecure-skip-tls-verify");
        if (insecure && !authority.isEmpty()) {
          throw Section.refusal(
              "insecure-skip-tls-verify can't be combined with a certificate authority.");
        }
        var variables = environment.forConnections();
        endpoint =
            new Endpoint(
                context.server(),
                insecure ? Trust.anything() : Trust.of(authority, variables),
                cluster.text("tls-server-name"),
                Proxies.choose(context.server(), cluster.text("proxy-url"), variables));
      }
      return endpoint;
    }

    synchronized void forgetTransport() {
      transport = null;
    }

    private synchronized Transport transport(Endpoint target, Credential credential) {
      if (transport == null || !certificate.equals(credential.certificate())) {
        transport = new Transport(target, credential.certificate());
        certificate = credential.certificate();
        var replaced = List.copyOf(transports);
        transports.add(transport);
        if (!replaced.isEmpty()) {
          CompletableFuture.delayedExecutor(RETIREMENT.toSeconds(), TimeUnit.SECONDS)
              .execute(
                  () -> replaced.stream().filter(transports::remove).forEach(Transport::close));
        }
      }
      return transport;
    }
  }
}
