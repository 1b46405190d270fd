package planescope.plane.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planescope.testing.Failures.assertFails;
import static planescope.testing.Kinds.probe;
import static planescope.testing.Kubeconfigs.trusting;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.plane.Discovery;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlaneException.Reason;
import planescope.plane.query.Query;
import planescope.plane.watch.ObjectWatcher;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Certificate;
import planescope.testing.ChildJvm;
import planescope.testing.Cli;
import planescope.testing.ConnectProxy;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Pki;
import planescope.testing.Sources;
import planescope.testing.Values;

/** Servers, proxies and kubeconfigs that kubectl copes with. */
class LikeClientGoTest {
  private final ApiServer server = ApiServer.shared();
  private final String admin = "token: " + server.token("admin");
  @AutoClose private final Sources sources = new Sources();
  @AutoClose private final Front front = Front.before(server);
  @TempDir Path folder;

  private Path kubeconfig(String cluster, String user) {
    return Values.write(folder.resolve(Admin.unique("conf")), Kubeconfigs.text(cluster, user));
  }

  private Plane plane(String cluster, String user) {
    var bundle = Values.write(folder.resolve("system.pem"), Pki.SHARED.authorityPem());
    return sources.plane(kubeconfig(cluster, user), Map.of("SSL_CERT_FILE", bundle.toString()));
  }

  private Cli snapshot(String kind, String name) {
    return Cli.run(
        folder,
        Map.of(),
        "",
        "snapshot",
        "--kubeconfig",
        kubeconfig(trusting(front.url()), admin).toString(),
        "--kind",
        kind,
        folder.resolve(name).toString());
  }

  private void refuse(int times, int status, String retryAfter) {
    var left = new AtomicInteger(times);
    front.when(
        request -> request.url().contains("/namespaces/default") && left.getAndDecrement() > 0,
        exchange -> {
          if (!retryAfter.isEmpty()) {
            exchange.getResponseHeaders().add("Retry-After", retryAfter);
          }
          Front.status(status, "not now").handle(exchange);
        });
  }

  @ParameterizedTest
  @CsvSource({"429,10,0", "503,1,1", "500,2,0", "504,1,0"})
  void aReadWaitsAsItIsAskedTo(int status, int times, String retryAfter) {
    refuse(times, status, retryAfter);
    assertThat(probe(plane(trusting(front.url()), admin))).isEqualTo("default");
    assertThat(front.seen()).hasSize(times + 1);
  }

  @ParameterizedTest
  @CsvSource({"429,0,11", "503,'',1"})
  void aReadGivesUpWhereClientGoDoes(int status, String retryAfter, int requests) {
    refuse(99, status, retryAfter);
    assertFails(() -> probe(plane(trusting(front.url()), admin)), Reason.UNAVAILABLE, "not now");
    assertThat(front.seen()).hasSize(requests);
  }

  @Test
  void aReadSurvivesAConnectionThatIsClosedOnIt() {
    var left = new AtomicInteger(2);
    front.when(
        _ -> left.getAndDecrement() > 0,
        _ -> {
          throw new IOException("hang up");
        });
    assertThat(probe(plane(trusting(front.url()), admin))).isEqualTo("default");
    assertThat(front.seen()).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({"socks5,''", "socks5,me:secret", "https,''"})
  void aWatchGoesThroughTheProxyAndResumesWithoutListingAgain(String scheme, String login)
      throws IOException {
    var namespace = server.admin().newNamespace();
    var names = new CopyOnWriteArrayList<String>();
    try (var named = new Front("api.demo.test").route("", server);
        var proxy = new ConnectProxy(scheme, named.port(), login)) {
      // Only the proxy can resolve this name.
      var plane =
          plane(
              trusting("https://api.demo.test")
                  + ", proxy-url: '%s://%s%s'"
                      .formatted(scheme, login.isEmpty() ? "" : login + "@", proxy.address()),
              admin);
      try (var _ =
          ObjectWatcher.follow(
              plane,
              Query.of(Kinds.WIDGETS, Query.Form.OBJECTS).inNamespace(namespace),
              seen -> seen.objects().forEach(object -> names.add(object.name())))) {
        eventually(() -> assertThat(named.openWatches()).isOne());
        server.admin().create(Kinds.widget(namespace, "before", "{}"));
        eventually(() -> assertThat(names).contains("before"));
        proxy.reset();
        server.admin().create(Kinds.widget(namespace, "after", "{}"));
        eventually(() -> assertThat(names).contains("after"));
      }
      assertThat(named.seen())
          .filteredOn(request -> !request.isWatch() && !request.url().matches(".*limit=1(&.*)?"))
          .hasSize(1);
      assertThat(proxy.requests())
          .isNotEmpty()
          .allMatch(request -> request.contains("api.demo.test:443"));
    }
  }

  @Test
  void aWrongSocksPasswordIsTheProxysFaultAndIsNotShown() throws IOException {
    try (var proxy = new ConnectProxy("socks5", server.port(), "me:secret")) {
      assertThatThrownBy(
              () ->
                  probe(
                      plane(
                          trusting(server.url())
                              + ", proxy-url: 'socks5://me:hunter2@"
                              + proxy.address()
                              + "'",
                          admin)))
          .isInstanceOfSatisfying(
              PlaneException.class, failure -> assertThat(failure.reason()).isEqualTo(Reason.PROXY))
          .hasMessageNotContaining("hunter2");
    }
  }

  /** The JDK's own server refuses such a name, so only the real one can be asked. */
  @Test
  void aServerNameMayHoldAnUnderscore() {
    var name = ", tls-server-name: my_cluster.demo.test";
    assertFails(
        () -> probe(plane(trusting(server.url()) + name, admin)),
        Reason.TLS,
        "not for my_cluster.demo.test");
    assertThat(
            probe(
                plane(
                    "server: '" + server.url() + "', insecure-skip-tls-verify: true" + name,
                    admin)))
        .isEqualTo("default");
  }

  @Test
  void aKeyIsReadWhateverItsLabelSays() {
    var identity = Pki.SHARED.admin("Ed25519");
    var key = identity.pkcs8().replace("PRIVATE KEY", "ED25519 PRIVATE KEY");
    assertThat(
            probe(
                plane(
                    trusting(server.url()),
                    "client-certificate-data: %s, client-key-data: %s"
                        .formatted(Values.base64(identity.certificatePem()), Values.base64(key)))))
        .isEqualTo("default");
  }

  @Test
  void aReplacedAuthorityFileIsReadAgain() {
    var file = Values.write(folder.resolve("ca.pem"), Certificate.authority().selfSigned().pem());
    var plane = plane("server: '" + server.url() + "', certificate-authority: ca.pem", admin);
    assertFails(() -> probe(plane), Reason.TLS);
    Values.write(file, Pki.SHARED.authorityPem());
    eventually(
        () ->
            org.assertj.core.api.Assertions.assertThatCode(() -> probe(plane))
                .doesNotThrowAnyException());
  }

  /** The JDK reads its limit once, so the client needs a JVM of its own. */
  @Test
  void aHandshakeMayBeAsLargeAsGoAllows() throws Exception {
    var hosts =
        Stream.concat(
                Stream.of("127.0.0.1"),
                IntStream.range(0, 900)
                    .mapToObj("node-%04d.pool.region.cluster.demo.test"::formatted))
            .toArray(String[]::new);
    try (var large = new Front(hosts).route("", server)) {
      var log = folder.resolve("log");
      var process =
          ChildJvm.start(
              planescope.cli.Main.class,
              log,
              List.of(
                  "validate",
                  "--kubeconfig",
                  kubeconfig(trusting(large.url()), admin).toString(),
                  Values.write(folder.resolve("a.yaml"), Kinds.widget("default", "a", "{}"))
                      .toString()));
      assertThat(process.waitFor()).as(Files.readString(log)).isZero();
      assertThat(large.seen()).isNotEmpty();
    }
  }

  @Test
  void aNameThatIsNotAsciiCanBeImpersonated() {
    assertFails(
        () -> probe(plane(trusting(server.url()), admin + ", as: prüfer")),
        Reason.FORBIDDEN,
        "User \"prüfer\"");
  }

  @Test
  void aNameDefinedTwiceInOneFileIsRefused() {
    var file =
        Values.write(
            folder.resolve("twice"),
            Kubeconfigs.text(trusting(front.url()), admin)
                .replace("users: [", "users: [{name: u, user: {token: other}}, "));
    var result = Cli.run(folder, Map.of(), "", "audit", "--kubeconfig", file.toString());
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("\"u\"");
    assertThat(front.seen()).isEmpty();
  }

  @Test
  void theReasonForA401AndAWarningOnAReadAreShown() {
    assertThat(snapshot("endpoints", "a.zip").err()).containsOnlyOnce("Endpoints is deprecated");
    front.when(
        request -> request.url().contains("/configmaps"),
        Front.status(401, "your access request has expired"));
    assertThat(snapshot("configmaps", "b.zip").err()).contains("your access request has expired");
  }

  @Test
  void aKindsOwnNameWinsOverAnothersShortName() {
    var gizmo =
        new Kind(
            new KindId("aa.test", "gizmos"),
            "Gizmo",
            false,
            List.of("v1"),
            List.of("gizmo", "gadget", "gz"),
            Set.of(),
            Set.of(),
            Set.of());
    var gadget =
        new Kind(
            new KindId("zz.test", "gadgets"),
            "Gadget",
            false,
            List.of("v1"),
            List.of("gadget"),
            Set.of(),
            Set.of(),
            Set.of());
    var served = new Discovery(List.of(gizmo, gadget), List.of(), Set.of());
    assertThat(served.resolve("gadget")).contains(gadget);
    assertThat(served.resolve("gz")).contains(gizmo);
    assertThat(new Discovery(List.of(gizmo), List.of(), Set.of("zz.test")).resolve("gadget"))
        .isEmpty();
  }

  @Test
  void aBrokenApiFailsOnlyASnapshotThatAsksForIt() {
    front.when(
        request -> request.url().matches("/apis?"),
        exchange ->
            Front.answer(
                    200, server.admin().send("GET", exchange.getRequestURI().toString(), "").body())
                .handle(exchange));
    // Other tests leave workspaces and control planes behind, which a snapshot would enter.
    front.when(
        request -> request.url().matches("/apis/(tenancy.kcp.io|spaces.upbound.io)/\\w+"),
        Front.answer(200, "{\"resources\": []}"));
    front.when(
        request -> request.url().equals("/apis/batch/v1"), Front.answer(503, "Not available."));
    assertThat(snapshot("priorityclasses", "a.zip").exitCode()).isZero();
    assertThat(snapshot("priorityclasses", "b.zip").exitCode()).isZero();
    assertThat(snapshot("priorityclasses,csidrivers", "c.zip").exitCode()).isZero();
    assertThat(snapshot("jobs", "d.zip").exitCode()).isEqualTo(2);

    var first = folder.resolve("a.zip").toString();
    var same = Cli.run(folder, Map.of(), "", "compare", first, folder.resolve("b.zip").toString());
    assertThat(same.exitCode()).as(same.err()).isZero();
    assertThat(
            Cli.run(
                    folder,
                    Map.of(),
                    "",
                    "compare",
                    first,
                    "--kubeconfig",
                    kubeconfig(trusting(front.url()), admin).toString())
                .exitCode())
        .isZero();
    var wider = Cli.run(folder, Map.of(), "", "compare", first, folder.resolve("c.zip").toString());
    assertThat(wider.exitCode()).isEqualTo(1);
    assertThat(wider.err()).contains("csidrivers").doesNotContain("batch");
  }

  @Test
  void discoveryIsReadLeniently() {
    front.when(_ -> true, Front.answer(404, "none"));
    front.when(
        request -> request.url().equals("/apis"),
        Front.answer(
            200,
            "{\"groups\": [{\"name\": \"odd.test\", \"versions\": [{\"groupVersion\": \"odd.test/v1\", \"version\": \"v1\"}]}]}"));
    front.when(
        request -> request.url().equals("/apis/odd.test/v1"),
        Front.answer(
            200,
            "{\"resources\": [{\"name\": \"things\", \"kind\": \"Thing\", \"verbs\": [\"list\"], \"shortNames\": null}]}"));
    assertThat(plane(trusting(front.url()), admin).discover(_ -> {}).kinds())
        .extracting(Kind::name)
        .containsExactly("Thing");
  }
}
