package planescope.plane.live.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabric8.kubernetes.client.RequestConfigBuilder;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.WebSocket;
import io.fabric8.kubernetes.client.jdkhttp.JdkHttpClientFactory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.WebSocketHandshakeException;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Base64;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import planescope.plane.PlaneException;
import planescope.plane.live.kubeconfig.Section;

/** Sends requests to one endpoint, once each. Redirects are never followed. */
public final class Transport implements AutoCloseable {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);

  static {
    System.setProperty("kubernetes.disable.autoConfig", "true");
    // By default the JDK drops a proxy's password from CONNECT, even when the user gave one.
    System.setProperty("jdk.http.auth.tunneling.disabledSchemes", "");
  }

  private final Endpoint endpoint;
  private final HttpClient client;
  private final Set<BodyStream> reads =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private final Set<BodyStream> watches =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  public Transport(Endpoint endpoint, Optional<ClientCertificate> certificate) {
    this.endpoint = endpoint;
    var tls = tls(endpoint, certificate);
    var factory =
        new JdkHttpClientFactory() {
          @Override
          protected void additionalConfig(java.net.http.HttpClient.Builder jdk) {
            jdk.sslContext(tls);
          }
        };
    HttpClient.Builder builder = ((HttpClient.Factory) factory).newBuilder();
    // With a connection for each request, a watch that has gone silent takes no other with it.
    builder.preferHttp11().connectTimeout(CONNECT_TIMEOUT.toSeconds(), TimeUnit.SECONDS);
    // fabric8 would otherwise send a failed request up to ten more times, writes included.
    builder.tag(new RequestConfigBuilder().withRequestRetryBackoffLimit(0).build());
    endpoint
        .proxy()
        .ifPresentOrElse(
            proxy -> useProxy(builder, proxy),
            () -> builder.proxyType(HttpClient.ProxyType.DIRECT));
    this.client = builder.build();
  }

  private static SSLContext tls(Endpoint endpoint, Optional<ClientCertificate> certificate) {
    try {
      var tls = SSLContext.getInstance("TLS");
      tls.init(
          certificate.map(ClientCertificate::keyManager).stream().toArray(KeyManager[]::new),
          endpoint.trust().managers(),
          null);
      return endpoint.tlsServerName().isEmpty()
          ? tls
          : RenamedTls.of(tls, endpoint.tlsServerName());
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void useProxy(HttpClient.Builder builder, URI proxy) {
    builder.proxyAddress(
        InetSocketAddress.createUnresolved(
            proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort()));
    var user = proxy.getUserInfo();
    if (user != null) {
      builder.proxyAuthorization(basicAuthorization(user.contains(":") ? user : user + ":"));
    }
  }

  public static String basicAuthorization(String userAndPassword) {
    return "Basic " + Base64.getEncoder().encodeToString(userAndPassword.getBytes(UTF_8));
  }

  /** Returns once the headers are in, whatever the status. */
  public Response send(Request request) {
    var builder = client.newHttpRequestBuilder().uri(request.url());
    request
        .headers()
        .forEach((name, values) -> values.forEach(value -> builder.header(name, value)));
    if (!request.method().equals("GET")) {
      builder.method(request.method(), request.contentType(), request.body());
    }
    builder.timeout(request.patience().toMillis(), TimeUnit.MILLISECONDS);
    var body = new BodyStream(request.patience());
    if (request.method().equals("GET")) {
      reads.add(body);
      if (String.valueOf(request.url().getRawQuery()).contains("watch=true")) {
        watches.add(body);
      }
    }
    var answer = starting(() -> client.consumeBytes(builder.build(), body));
    try {
      var head = answer.get();
      // A refused CONNECT comes back as a response with no body.
      if (head.body() != null) {
        body.start(head.body());
      }
      if (head.code() == 407 || head.body() == null) {
        body.close();
        throw ConnectionFailures.proxyRefusal(endpoint, head.code());
      }
      var response = new Response(head.code(), head.headers(), body);
      return response.header("Content-Encoding").equals("gzip")
          ? new Response(head.code(), head.headers(), new GZIPInputStream(body, 1 << 16))
          : response;
    } catch (InterruptedException _) {
      // fabric8 drops the connection when the answer to a cancelled request comes.
      answer.cancel(true);
      throw PlaneException.cancelled();
    } catch (ExecutionException | IOException e) {
      body.close();
      throw ConnectionFailures.explain(e, endpoint);
    }
  }

  /** Asks for a WebSocket, and returns once the server has answered, whatever the status. */
  public Upgrade upgrade(Request request, String subprotocol, WebSocket.Listener listener) {
    var builder =
        client
            .newWebSocketBuilder()
            .uri(request.url())
            .subprotocol(subprotocol)
            .connectTimeout(request.patience().toMillis(), TimeUnit.MILLISECONDS);
    request
        .headers()
        .forEach((name, values) -> values.forEach(value -> builder.header(name, value)));
    var adapter = new PacedSocket.Adapter(listener);
    var answer = starting(() -> builder.buildAsync(adapter));
    try {
      return new Upgrade(
          new Response(101, Map.of(), InputStream.nullInputStream()),
          Optional.of(adapter.paced(answer.get())));
    } catch (InterruptedException _) {
      answer.cancel(true);
      throw PlaneException.cancelled();
    } catch (ExecutionException e) {
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof WebSocketHandshakeException refusal) {
          var head = refusal.getResponse();
          var body = head.body() instanceof String text ? text : "";
          return new Upgrade(
              new Response(
                  head.statusCode(),
                  head.headers().map(),
                  new ByteArrayInputStream(body.getBytes(UTF_8))),
              Optional.empty());
        } else if (cause instanceof IllegalArgumentException) {
          throw badHeader();
        }
      }
      throw ConnectionFailures.explain(e, endpoint);
    }
  }

  /** Fails the reads that are under way. A write is left to find out for itself. */
  public void abandonReads(String why) {
    reads.forEach(body -> body.abandon(why));
  }

  public void abandonWatches(String why) {
    watches.forEach(body -> body.abandon(why));
  }

  /** The JDK's message would quote the header, which may be a token. */
  private static PlaneException badHeader() {
    return Section.refusal(
        "The token holds a character that HTTP does not allow, such as a line break.");
  }

  private static <T> CompletableFuture<T> starting(Supplier<CompletableFuture<T>> start) {
    try {
      return start.get();
    } catch (IllegalArgumentException _) {
      throw badHeader();
    } catch (IllegalStateException _) {
      throw new PlaneException(PlaneException.Reason.CANCELLED, "The connection was closed.");
    }
  }

  @Override
  public void close() {
    client.close();
  }
}
