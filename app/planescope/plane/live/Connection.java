package planescope.plane.live;

import io.fabric8.kubernetes.client.http.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import planescope.model.ApiVersion;
import planescope.plane.IngressRoute;
import planescope.plane.Patience;
import planescope.plane.PlaneException;
import planescope.plane.Route;
import planescope.plane.live.kubeconfig.Context;
import planescope.plane.live.login.Environment;
import planescope.plane.live.net.Response;
import planescope.plane.live.net.Transport;
import planescope.plane.live.net.Upgrade;
import planescope.plane.source.LoginListener;
import planescope.plane.source.PlaneSource;
import planescope.plane.source.RequestLog;
import planescope.schema.OpenApi;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/** One context's way to one host. An ingress has a connection, and a login, of its own. */
final class Connection implements AutoCloseable {
  /** As in client-go. */
  private static final int MAX_RETRIES = 10;

  private static final int MAX_BRIEF_RETRIES = 3;

  /** Of all this connection's planes together. */
  private static final int MAX_DISCOVERY_REQUESTS = 32;

  /** What a connection takes from its source. An ingress's is the same. */
  record Setup(
      PlaneSource.Restrictions restrictions,
      RequestLog requests,
      Environment environment,
      Supplier<LoginListener> loginListener,
      BiConsumer<String, Route> onReroute,
      Consumer<String> onNotice) {
    Setup restrictedBy(PlaneSource.Restrictions others) {
      return new Setup(others, requests, environment, loginListener, onReroute, onNotice);
    }
  }

  /** What holds from one change of route to the next. */
  record Way(Session session, Route route, ResourceVersions versions) {}

  private final Setup setup;

  /** Then it has no API root of its own, where a login could be checked. */
  private final boolean isIngress;

  private final List<Transport> transports = new CopyOnWriteArrayList<>();

  private final OpenApiCache openApi = new OpenApiCache();
  private final RetryAfterGate retryAfter = new RetryAfterGate();
  private final Semaphore discoverySlots = new Semaphore(MAX_DISCOVERY_REQUESTS, true);
  private final Map<IngressRoute, Connection> ingresses = new ConcurrentHashMap<>();
  private volatile Way way;

  Connection(Context context, Setup setup) {
    this(context, setup, false);
  }

  private Connection(Context context, Setup setup, boolean isIngress) {
    this.isIngress = isIngress;
    this.setup = setup;
    this.way = new Way(sessionOf(context), Route.FIRST, new ResourceVersions());
  }

  private Session sessionOf(Context context) {
    return new Session(context, setup, isIngress, transports);
  }

  Context context() {
    return way.session.context();
  }

  Way way() {
    return way;
  }

  Optional<OpenApi> openApi(ApiRoot root, ApiVersion version) {
    return openApi.get(this, root, version);
  }

  boolean isReadOnly() {
    return setup.restrictions().isReadOnly(context().name());
  }

  Connection via(IngressRoute ingress) {
    return ingresses.computeIfAbsent(
        ingress, _ -> new Connection(context().via(ingress), setup, true));
  }

  /** Takes up changed settings for the same address. */
  void update(Context context) {
    var changes = context.changesInRoute(context());
    var why =
        "The kubeconfig changed how %s reaches its server: %s."
            .formatted(context.name(), Words.all(changes));
    if (takeUp(context, why)) {
      setup.onReroute().accept(context.name(), way.route());
    }
  }

  /** Returns whether the route changed. */
  private synchronized boolean takeUp(Context context, String why) {
    var old = way;
    if (old.session.context().equals(context)) {
      return false;
    }
    boolean rerouted = !context.changesInRoute(old.session.context()).isEmpty();
    if (rerouted) {
      begin(sessionOf(context), why);
    } else {
      way = new Way(sessionOf(context), old.route, old.versions);
    }
    old.session.credentials().close();
    ingresses.forEach((ingress, other) -> other.takeUp(context.via(ingress), why));
    return rerouted;
  }

  /** Ends a route, unless it has ended already. The settings stay. */
  void end(Route route, String why) {
    synchronized (this) {
      if (!way.route.equals(route)) {
        return;
      }
      begin(way.session, why);
    }
    setup.onReroute().accept(context().name(), way.route());
  }

  private void begin(Session session, String why) {
    way = new Way(session, way.route.next(why), new ResourceVersions());
    transports.forEach(transport -> transport.abandonWatches("the connection settings changed"));
  }

  /** Drops the credential for good, so that a draft which is still open can't use it. */
  void logOut() {
    takeUp(context().withoutLogin(), "You have left " + context().name() + ".");
    close();
  }

  void retryLogin() {
    way.session.credentials().retry();
    retryAfter.lift();
  }

  Semaphore discoverySlots() {
    return discoverySlots;
  }

  /** After a sleep, connections that look open are dead, idle ones included. */
  void wake() {
    way.session.forgetTransport();
    transports.forEach(transport -> transport.abandonReads("the computer was asleep"));
    ingresses.values().forEach(Connection::wake);
  }

  /** Returns a successful response, or throws. Only a read is ever sent a second time. */
  Response send(Call call) {
    return send(call, Optional.empty());
  }

  /** With {@code route}, nothing is sent unless that is still the connection's. */
  Response send(Call call, Optional<Route> route) {
    if (!call.isRead()) {
      setup.restrictions().refresh();
    }
    if (isReadOnly()) {
      ReadOnlyGate.check(call);
    }
    boolean hasLoggedInAgain = false;
    for (int tries = 0; ; tries++) {
      if (call.isRead()) {
        retryAfter.await(call);
      }
      var current = way;
      if (route.isPresent() && !route.get().equals(current.route)) {
        throw new PlaneException(PlaneException.Reason.REROUTED, current.route.change());
      }
      Response response;
      try {
        response = current.session.send(call);
      } catch (PlaneException e) {
        if (!call.isRead()
            || !e.retryAfter().isPositive()
            || Patience.isBrief()
            || tries >= MAX_RETRIES) {
          throw e;
        }
        retryAfter.note(call, e);
        continue;
      }
      if (response.status() / 100 == 2) {
        if (call.isRead()) {
          Statuses.warnings(response)
              .forEach(warning -> setup.onNotice().accept("The server warns: " + warning));
        }
        return response;
      } else if (response.status() == 401 && current.session.isElsewhere(call)) {
        response.close();

        boolean wasRenewed = current.session.checkLogin();
        if (wasRenewed && !hasLoggedInAgain && call.isRead()) {
          hasLoggedInAgain = true;
          continue;
        }
        throw new PlaneException(
            PlaneException.Reason.FORBIDDEN,
            "Your login holds in the context's own workspace, but the server does not accept it here.");
      }
      PlaneException failure;
      try (response) {
        failure = Statuses.of(response);
      }
      retryAfter.note(call, failure);
      boolean loggedOut = response.status() == 401 && !hasLoggedInAgain;
      hasLoggedInAgain |= loggedOut;
      if (!call.isRead() || !(loggedOut || isWorthWaiting(response, failure.retryAfter(), tries))) {
        throw failure;
      }
      if (failure.retryAfter().compareTo(RetryAfterGate.MAX_WAIT) > 0) {
        setup
            .onNotice()
            .accept(
                "The server is busy, and asks to wait "
                    + Words.count(failure.retryAfter().toSeconds(), "second")
                    + ".");
      }
    }
  }

  /** client-go's checkWait. */
  private static boolean isWorthWaiting(Response response, Duration wait, int tries) {
    if (Patience.isBrief()) {
      return response.status() == 429
          && tries < MAX_BRIEF_RETRIES
          && wait.isPositive()
          && wait.compareTo(RetryAfterGate.MAX_WAIT) <= 0;
    }
    return (response.status() == 429 || response.status() >= 500)
        && tries < MAX_RETRIES
        && (wait.isPositive() || response.header("Retry-After").equals("0"));
  }

  /** Opens a WebSocket, or throws. The call is a GET, but what follows it can change anything. */
  WebSocket upgrade(Call call, String subprotocol, WebSocket.Listener listener) {
    setup.restrictions().refresh();
    if (isReadOnly()) {
      ReadOnlyGate.checkUpgrade(call);
    }
    for (int tries = 0; ; tries++) {
      var upgrade =
          way.session.exchange(
              call,
              (transport, request) -> transport.upgrade(request, subprotocol, listener),
              Upgrade::response);
      if (upgrade.socket().isPresent()) {
        return upgrade.socket().get();
      } else if (upgrade.response().status() != 401 || tries > 0) {
        throw Statuses.of(upgrade.response());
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
    way.session.credentials().close();
    transports.forEach(Transport::close);
    ingresses.values().forEach(Connection::close);
  }
}
