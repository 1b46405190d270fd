package planescope.views;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Unchecked;
import planescope.testing.Values;
import planescope.testing.Wire;

/**
 * A table in the real window, on a real server behind a proxy that fails. Each time it must say
 * that it is stale, go on taking keys, and end equal to the server with no help.
 */
class FaultsTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  private final String doomed = create("doomed");
  @AutoClose private final Front front = Front.before(server);
  @TempDir Path home;

  private String create(String name) {
    return admin.apply(Kinds.widget(namespace, name, "{size: 1}"));
  }

  private App open(String url) {
    return open(Kubeconfigs.write(home, url, server.token("admin")));
  }

  private App open(Path kubeconfig) {
    var app = new App(home, "--kubeconfig", kubeconfig.toString(), "-n", namespace, "widgets");
    return app.seesRows("doomed").sees("1 · live");
  }

  private static boolean isForWidgets(Front.Seen request) {
    return request.url().contains("/widgets?");
  }

  private void breakWatches() {
    Unchecked.get(
        () -> {
          front.cutWatches();
          return front;
        });
  }

  private void changeBehindItsBack() {
    admin.delete(doomed);
    create("born");
  }

  private static void isStale(App app, String why) {
    app.sees("Stale since", why, "· stale");
    app.press(KeyCode.SHORTCUT, KeyCode.F)
        .type("q")
        .sees("0 of")
        .press(KeyCode.BACK_SPACE)
        .noLongerSees("0 of");
  }

  private static void hasRecovered(App app) {
    app.seesRows("born")
        .sees("1 · live", "born")
        .noLongerSees("doomed")
        .noLongerSees("Stale since");
  }

  /** The time between each of the requests from the {@code skipped}th on and the next. */
  private List<Duration> pauses(Predicate<Front.Seen> counted, int skipped) {
    var times =
        front.seen().stream().skip(skipped).filter(counted).map(Front.Seen::nanoTime).toList();
    return IntStream.range(1, times.size())
        .mapToObj(i -> Duration.ofNanos(times.get(i) - times.get(i - 1)))
        .toList();
  }

  enum Reply {
    UNAVAILABLE(Front.status(503, "etcd is away"), "etcd is away"),
    PROXYS_ERROR_PAGE(Front.answer(502, "<html>Bad gateway</html>"), "with a web page"),
    PROXYS_LOGIN_PAGE(
        Front.answer(200, "<html>Sign in</html>"), "a proxy may have intercepted the request"),
    CUT_SHORT(
        Front.answer(
            200, "{\"kind\": \"Table\", \"metadata\": {\"resourceVersion\": \"1\"}, \"rows\": ["),
        "cut short");

    // The handlers hold no state.
    @SuppressWarnings("ImmutableEnumChecker")
    private final HttpHandler handler;

    private final String why;

    Reply(HttpHandler handler, String why) {
      this.handler = handler;
      this.why = why;
    }
  }

  @ParameterizedTest
  @EnumSource
  void badRepliesKeepTheRowsAndAreAskedForEverMoreSeldom(Reply reply) {
    try (var app = open(front.url())) {
      int before = front.seen().size();
      var mend = front.when(FaultsTest::isForWidgets, reply.handler);
      breakWatches();
      isStale(app, reply.why);
      changeBehindItsBack();
      Predicate<Front.Seen> isList = request -> isForWidgets(request) && !request.isWatch();
      eventually(() -> assertThat(pauses(isList, before)).isNotEmpty());
      app.seesRows("doomed");
      mend.run();
      hasRecovered(app);
      assertThat(pauses(isList, before).get(0)).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
      assertThat(pauses(isList, before).get(1)).isGreaterThanOrEqualTo(Duration.ofSeconds(2));
    }
  }

  @Test
  void theServerIsKilledAndRestarted() {
    try (var app = open(front.url())) {
      server.kill();
      try {
        isStale(app, "");
      } finally {
        server.start();
      }
      eventually(() -> assertThat(admin.send("GET", doomed, "").status()).isEqualTo(200));
      changeBehindItsBack();
      hasRecovered(app);
    }
  }

  @Test
  void theWatchExpires() {
    var expire = new CountDownLatch(1);
    var relist = new CountDownLatch(1);
    var mend =
        front.when(
            request -> isForWidgets(request) && request.isWatch(),
            exchange -> {
              exchange.sendResponseHeaders(200, 0);
              exchange.getResponseBody().flush();
              Front.after(
                      expire,
                      _ ->
                          exchange
                              .getResponseBody()
                              .write(
                                  "{\"type\": \"ERROR\", \"object\": {\"code\": 410, \"message\": \"too old\"}}"
                                      .getBytes(UTF_8)))
                  .handle(exchange);
            });
    try (var app = open(front.url())) {
      changeBehindItsBack();
      front.when(
          request -> isForWidgets(request) && !request.isWatch(),
          Front.after(relist, exchange -> front.forward(exchange, server, "")));
      expire.countDown();
      isStale(app, "The watch has expired");
      mend.run();
      relist.countDown();
      hasRecovered(app);
    }
  }

  @Test
  void theWatchGoesSilent() throws IOException {
    try (var wire = new Wire(front.port());
        var app = open(wire.url())) {
      var relist = new CountDownLatch(1);
      wire.silence();
      front.when(
          FaultsTest::isForWidgets,
          Front.after(relist, exchange -> front.forward(exchange, server, "")));
      changeBehindItsBack();
      isStale(app, "");
      relist.countDown();
      hasRecovered(app);
    }
  }

  @Test
  void theWatchClosesAtOnce() {
    try (var app = open(front.url())) {
      int before = front.seen().size();
      Predicate<Front.Seen> isWatch = request -> isForWidgets(request) && request.isWatch();
      var mend = front.when(isWatch, Front.answer(200, ""));
      breakWatches();
      isStale(app, "closes the watch as soon as it opens");
      eventually(() -> assertThat(pauses(isWatch, before)).isNotEmpty());
      mend.run();
      changeBehindItsBack();
      hasRecovered(app);
      assertThat(pauses(isWatch, before).get(1)).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
    }
  }

  @Test
  void aProxyBuffersTheWatch() {
    var mend =
        front.when(
            request -> isForWidgets(request) && request.isWatch(),
            exchange -> {
              exchange.sendResponseHeaders(200, 0);
              exchange.getResponseBody().flush();
              exchange
                  .getResponseBody()
                  .write(front.ask(exchange, server, "").body().readAllBytes());
            });
    try (var app = open(front.url())) {
      changeBehindItsBack();
      isStale(app, "A proxy is buffering the watch");
      app.seesRows("born");
      mend.run();
      hasRecovered(app);
    }
  }

  @Test
  void theTokenExpires() {
    var user = server.newUser();
    admin.grant(user, namespace, "demo.test", "widgets", "list, watch");
    var token = Values.write(home.resolve("token"), server.token(user));
    try (var app =
        open(
            Values.write(
                home.resolve("kubeconfig"),
                Kubeconfigs.text(Kubeconfigs.trusting(front.url()), "tokenFile: " + token)))) {
      front.when(
          request -> request.headers().getFirst("Authorization").endsWith(server.token(user)),
          Front.status(401, "Unauthorized"));
      breakWatches();
      isStale(app, "did not accept the credentials");
      changeBehindItsBack();
      Values.write(token, server.token("admin"));
      hasRecovered(app);
    }
  }

  @Test
  void theServerAsksForTime() {
    try (var app = open(front.url())) {
      int before = front.seen().size();
      var mend =
          front.when(
              FaultsTest::isForWidgets,
              exchange -> {
                exchange.getResponseHeaders().add("Retry-After", "6");
                Front.status(429, "Too many requests").handle(exchange);
              });
      breakWatches();
      app.sees("Too many requests");
      mend.run();
      isStale(app, "");
      changeBehindItsBack();
      hasRecovered(app);
      assertThat(pauses(FaultsTest::isForWidgets, before).getFirst())
          .isGreaterThanOrEqualTo(Duration.ofSeconds(6));
    }
  }
}
