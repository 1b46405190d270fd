package planescope.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsExchange;
import com.sun.net.httpserver.HttpsServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.net.ssl.ExtendedSSLSession;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLContext;
import planescope.model.Json;

/**
 * A TLS reverse proxy before real servers. It routes by path, records requests and injects faults.
 */
public final class Front implements AutoCloseable {
  static {
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  /** One request as it arrived. */
  public record Seen(
      String method, String url, Headers headers, List<SNIServerName> serverNames, long nanoTime) {
    public boolean isWatch() {
      return url.contains("watch=true");
    }

    public boolean isRealWrite() {
      return !method.equals("GET")
          && !url.contains("dryRun=All")
          && !url.endsWith("/selfsubjectrulesreviews");
    }
  }

  private record Rule(Predicate<Seen> applies, HttpHandler handler) {}

  private final HttpsServer listener;
  private final HttpClient upstream = Clients.trustingTheTestAuthority();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());
  private final List<Rule> rules = new CopyOnWriteArrayList<>();
  private final Queue<Seen> seen = new ConcurrentLinkedQueue<>();
  private final Set<InputStream> watches = ConcurrentHashMap.newKeySet();

  /** Passes everything on to one server. */
  public static Front before(ApiServer server) {
    return new Front("127.0.0.1").route("", server);
  }

  /** Serves nothing yet, with a certificate for these hosts. */
  public Front(String... hosts) {
    this(Pki.SHARED.tls(Pki.SHARED.server(hosts)));
  }

  public Front(SSLContext tls) {
    listener =
        Unchecked.get(
            () ->
                HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0));
    listener.setHttpsConfigurator(new HttpsConfigurator(tls));
    listener.setExecutor(threads);
    listener.createContext("/", this::handle);
    listener.start();
  }

  private void handle(HttpExchange exchange) throws IOException {
    var session = (ExtendedSSLSession) ((HttpsExchange) exchange).getSSLSession();
    var request =
        new Seen(
            exchange.getRequestMethod(),
            exchange.getRequestURI().toString(),
            exchange.getRequestHeaders(),
            session.getRequestedServerNames(),
            System.nanoTime());
    seen.add(request);
    rules.stream()
        .filter(rule -> rule.applies().test(request))
        .map(Rule::handler)
        .findFirst()
        .orElse(answer(404, "no route"))
        .handle(exchange);
    exchange.close();
  }

  public int port() {
    return listener.getAddress().getPort();
  }

  public String url() {
    return "https://127.0.0.1:" + port();
  }

  public List<Seen> seen() {
    return List.copyOf(seen);
  }

  /** Later rules win. The result removes the rule. */
  public Runnable when(Predicate<Seen> applies, HttpHandler handler) {
    var rule = new Rule(applies, handler);
    rules.addFirst(rule);
    return () -> rules.remove(rule);
  }

  /** Makes {@code prefix} an API root. */
  public Front route(String prefix, ApiServer server) {
    when(
        request -> request.url().startsWith(prefix + "/"),
        exchange -> forward(exchange, server, prefix));
    return this;
  }

  public static HttpHandler answer(int status, String body) {
    return exchange -> {
      exchange.getRequestBody().readAllBytes();
      exchange.sendResponseHeaders(status, 0);
      exchange.getResponseBody().write(body.getBytes(UTF_8));
    };
  }

  public static HttpHandler status(int code, String message) {
    return answer(
        code,
        Json.object().put("kind", "Status").put("code", code).put("message", message).toString());
  }

  /** Says nothing until {@code release} opens, then goes on to {@code next}. */
  public static HttpHandler after(CountDownLatch release, HttpHandler next) {
    return exchange -> {
      try {
        release.await();
        next.handle(exchange);
      } catch (InterruptedException _) {
        throw new InterruptedIOException();
      }
    };
  }

  /** Sends the request on, and returns the server's answer without passing it back. */
  public HttpResponse<InputStream> ask(HttpExchange exchange, ApiServer server, String prefix)
      throws IOException {
    return ask(
        exchange,
        server.url() + exchange.getRequestURI().toString().substring(prefix.length()),
        exchange.getRequestBody().readAllBytes(),
        true);
  }

  HttpResponse<InputStream> ask(HttpExchange exchange, String url, byte[] body, boolean negotiate)
      throws IOException {
    var request =
        HttpRequest.newBuilder(URI.create(url))
            .method(exchange.getRequestMethod(), HttpRequest.BodyPublishers.ofByteArray(body));
    Stream.of("Authorization", "Accept", "Content-Type")
        .filter(exchange.getRequestHeaders()::containsKey)
        .filter(name -> negotiate || !name.equals("Accept"))
        .forEach(name -> request.header(name, exchange.getRequestHeaders().getFirst(name)));
    try {
      return upstream.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
    } catch (InterruptedException _) {
      throw new InterruptedIOException();
    }
  }

  /**
   * Goes on to {@code next} if the server's RBAC allows the caller what {@code review} describes.
   */
  public HttpHandler ifAllowed(ApiServer server, String review, HttpHandler next) {
    return exchange -> {
      var request =
          HttpRequest.newBuilder(
                  URI.create(
                      server.url() + "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"))
              .header("Authorization", exchange.getRequestHeaders().getFirst("Authorization"))
              .header("Content-Type", "application/json")
              .POST(
                  HttpRequest.BodyPublishers.ofString(
                      Values.yaml("{spec: " + review + "}").toString()))
              .build();
      var answer =
          Json.parse(
              Unchecked.get(() -> upstream.send(request, HttpResponse.BodyHandlers.ofString()))
                  .body());
      (Json.isTrue(answer, "status", "allowed") ? next : status(403, "access denied"))
          .handle(exchange);
    };
  }

  public void forward(HttpExchange exchange, ApiServer server, String prefix) throws IOException {
    relay(exchange, ask(exchange, server, prefix));
  }

  /** Passes on an answer of JSON, which has one object on each line. */
  void relay(
      HttpExchange exchange, HttpResponse<InputStream> response, UnaryOperator<String> rewrite)
      throws IOException {
    exchange.sendResponseHeaders(response.statusCode(), 0);
    try (var lines = new BufferedReader(new InputStreamReader(response.body(), UTF_8))) {
      exchange.getResponseBody().flush();
      for (var line = lines.readLine(); line != null; line = lines.readLine()) {
        exchange.getResponseBody().write((rewrite.apply(line) + "\n").getBytes(UTF_8));
        exchange.getResponseBody().flush();
      }
    }
  }

  void relay(HttpExchange exchange, HttpResponse<InputStream> response) throws IOException {
    response
        .headers()
        .allValues("Warning")
        .forEach(warning -> exchange.getResponseHeaders().add("Warning", warning));
    exchange.sendResponseHeaders(response.statusCode(), 0);
    try (var body = response.body()) {
      if (exchange.getRequestURI().toString().contains("watch=true")) {
        watches.add(body);
      }
      var buffer = new byte[8192];
      exchange.getResponseBody().flush();
      for (int count = body.read(buffer); count >= 0; count = body.read(buffer)) {
        exchange.getResponseBody().write(buffer, 0, count);
        exchange.getResponseBody().flush();
      }
    } finally {
      watches.remove(response.body());
    }
  }

  /** Breaks every open watch, as a restarting load balancer would. */
  public void cutWatches() throws IOException {
    for (var watch : watches) {
      watch.close();
    }
  }

  public int openWatches() {
    return watches.size();
  }

  @Override
  public void close() {
    threads.shutdownNow();
    upstream.shutdownNow();
    listener.stop(0);
  }
}
