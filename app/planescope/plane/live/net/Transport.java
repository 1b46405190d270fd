package planescope.plane.live.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabric8.kubernetes.client.http.WebSocket;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import okhttp3.ConnectionPool;
import okhttp3.ConnectionSpec;
import okhttp3.Dispatcher;
import okhttp3.Headers;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.RequestBody;
import okio.BufferedSink;
import planescope.plane.Authority;
import planescope.plane.PlaneException;
import planescope.plane.live.kubeconfig.Section;

/** Sends requests to one endpoint. A write is sent once, and redirects are never followed. */
public final class Transport implements AutoCloseable {
  static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);

  static {
    System.setProperty("kubernetes.disable.autoConfig", "true");
  }

  private final Endpoint endpoint;
  private final OkHttpClient reader;
  private final OkHttpClient writer;
  private final Set<Exchange> open = ConcurrentHashMap.newKeySet();
  private final Dispatcher webSockets = new Dispatcher();
  private volatile boolean closed;

  public Transport(Endpoint endpoint, Optional<ClientCertificate> certificate) {
    this.endpoint = endpoint;
    var tls = new Tls(endpoint.certifiedName(), List.of(endpoint.trust()), certificate);
    webSockets.setMaxRequests(Integer.MAX_VALUE);
    var builder =
        new OkHttpClient.Builder()
            // With a connection for each request, a watch that has gone silent takes no other with
            // it.
            .protocols(List.of(Protocol.HTTP_1_1))
            .connectionSpecs(
                List.of(
                    new ConnectionSpec.Builder(ConnectionSpec.MODERN_TLS)
                        .allEnabledCipherSuites()
                        .build(),
                    ConnectionSpec.CLEARTEXT))
            .sslSocketFactory(tls.sockets(), tls.trustManager())
            // The trust manager has checked the name, which may not be the URL's.
            .hostnameVerifier((_, _) -> true)
            .socketFactory(new NewSockets(Socket::new))
            .followRedirects(false)
            .connectTimeout(CONNECT_TIMEOUT)
            // Each request has a patience of its own, which its reader keeps.
            .readTimeout(Duration.ZERO)
            .writeTimeout(Duration.ZERO)
            .connectionPool(new ConnectionPool(64, 90, TimeUnit.SECONDS))
            .dispatcher(webSockets)
            .proxy(Proxy.NO_PROXY);
    endpoint.proxy().ifPresent(proxy -> useProxy(builder, proxy, certificate));
    this.reader = builder.build();
    // A gateway may close an idle connection at any time. A read is then sent again, but a write
    // can't be.
    this.writer =
        reader.newBuilder().connectionPool(new ConnectionPool(8, 1, TimeUnit.SECONDS)).build();
  }

  private void useProxy(
      OkHttpClient.Builder builder, URI proxy, Optional<ClientCertificate> certificate) {
    if (proxy.getScheme().startsWith("socks")) {
      // The proxy looks the server's name up, so this address is never dialled.
      builder
          .dns(_ -> List.of(InetAddress.getLoopbackAddress()))
          .socketFactory(new NewSockets(() -> new SocksSocket(proxy, endpoint.url())));
      return;
    }
    builder.proxy(
        new Proxy(
            Proxy.Type.HTTP,
            InetSocketAddress.createUnresolved(Authority.bareHost(proxy), Authority.port(proxy))));
    if (proxy.getScheme().equals("https")) {
      builder.socketFactory(
          new NewSockets(
              new Tls(
                      Authority.bareHost(proxy),
                      List.of(endpoint.trust(), endpoint.systemTrust().get()),
                      certificate)
                  ::unconnected));
    }
    Authority.login(proxy)
        .map(login -> basicAuthorization(login.getKey() + ":" + login.getValue()))
        .ifPresent(
            password ->
                builder.proxyAuthenticator(
                    (_, challenge) ->
                        challenge.request().header("Proxy-Authorization") != null
                            ? null
                            : challenge
                                .request()
                                .newBuilder()
                                .header("Proxy-Authorization", password)
                                .build()));
  }

  public static String basicAuthorization(String userAndPassword) {
    return "Basic " + Base64.getEncoder().encodeToString(userAndPassword.getBytes(UTF_8));
  }

  private okhttp3.Request.Builder prepare(Request request) {
    if (closed) {
      throw new PlaneException(PlaneException.Reason.CANCELLED, "The connection was closed.");
    }
    var headers = new Headers.Builder();
    request
        .headers()
        .forEach(
            (name, values) ->
                values.forEach(
                    value -> {
                      if (value
                          .chars()
                          .anyMatch(each -> (each < ' ' && each != '\t') || each == 0x7F)) {
                        throw Section.refusal(
                            "The token holds a character that HTTP does not allow, such as a line break.");
                      }
                      headers.addUnsafeNonAscii(name, value);
                    }));
    return new okhttp3.Request.Builder().url(request.url().toString()).headers(headers.build());
  }

  /** Returns once the headers are in, whatever the status. */
  public Response send(Request request) {
    var builder = prepare(request);
    if (!request.headers().containsKey("Accept-Encoding")) {
      builder.header("Accept-Encoding", "identity");
    }
    boolean isRead = request.method().equals("GET");
    if (!isRead) {
      builder.method(request.method(), new OneShotBody(request));
    }
    var exchange =
        new Exchange((isRead ? reader : writer).newCall(builder.build()), request, open::remove);
    open.add(exchange);
    try {
      var response = exchange.start();
      if (response.status() == 407) {
        response.close();
        throw ConnectionFailures.proxyRefusal(endpoint);
      }
      return response;
    } catch (IOException e) {
      throw ConnectionFailures.explain(e, endpoint);
    }
  }

  /** Asks for a WebSocket, and returns once the server has answered, whatever the status. */
  public Upgrade upgrade(Request request, String subprotocol, WebSocket.Listener listener) {
    var socket = new PacedSocket(listener);
    var actual =
        writer.newWebSocket(
            prepare(request).header("Sec-WebSocket-Protocol", subprotocol).build(), socket);
    try {
      return socket.upgrade().get(request.patience().toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException _) {
      actual.cancel();
      throw PlaneException.cancelled();
    } catch (ExecutionException | TimeoutException e) {
      actual.cancel();
      throw ConnectionFailures.explain(e, endpoint);
    }
  }

  /** Fails the reads that are under way. A write is left to find out for itself. */
  public void abandonReads(String why) {
    open.stream().filter(Exchange::isRead).forEach(exchange -> exchange.abandon(why));
  }

  public void abandonWatches(String why) {
    open.stream().filter(Exchange::isWatch).forEach(exchange -> exchange.abandon(why));
  }

  @Override
  public void close() {
    closed = true;
    open.forEach(exchange -> exchange.abandon("the connection was closed"));
    webSockets.cancelAll();
    reader.connectionPool().evictAll();
    writer.connectionPool().evictAll();
  }

  /** OkHttp sends any other body again, after a broken connection, a 408 or a 503. */
  private static final class OneShotBody extends RequestBody {
    private final String type;
    private final byte[] content;

    OneShotBody(Request request) {
      this.type = request.contentType();
      this.content = request.body().getBytes(UTF_8);
    }

    @Override
    public MediaType contentType() {
      return MediaType.get(type);
    }

    @Override
    public long contentLength() {
      return content.length;
    }

    @Override
    public boolean isOneShot() {
      return true;
    }

    @Override
    public void writeTo(BufferedSink sink) throws IOException {
      sink.write(content);
    }
  }
}
