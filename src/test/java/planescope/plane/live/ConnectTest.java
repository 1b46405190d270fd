package planescope.plane.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planescope.testing.Failures.assertFails;
import static planescope.testing.Kinds.probe;
import static planescope.testing.Kubeconfigs.trusting;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.net.ssl.SNIHostName;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlaneException.Reason;
import planescope.plane.Write;
import planescope.plane.live.kubeconfig.Kubeconfig;
import planescope.plane.query.Query;
import planescope.plane.source.PlaneSource;
import planescope.plane.watch.Freshness;
import planescope.plane.watch.ObjectWatcher;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.ConnectProxy;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Pki;
import planescope.testing.Ports;
import planescope.testing.Sources;
import planescope.testing.Values;

/** Each way in which a kubeconfig can say how to reach a server. */
class ConnectTest {
  private final ApiServer server = ApiServer.shared();
  private final String admin = "token: " + server.token("admin");
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;

  private Plane plane(String cluster, String user, Map<String, String> environment) {
    return sources.plane(
        Values.write(folder.resolve(Admin.unique("conf")), Kubeconfigs.text(cluster, user)),
        environment);
  }

  private Plane plane(String cluster, String user) {
    return plane(cluster, user, Map.of());
  }

  @Test
  void mergesAListOfFilesAndTheFirstDefinitionWins() {
    var a =
        Values.write(
            folder.resolve("a"),
            "{current-context: one, users: [{name: u, user: {%s}}], contexts: [{name: one, context: {cluster: c, user: u}}]}"
                .formatted(admin));
    var b =
        Values.write(
            folder.resolve("b"),
            "{current-context: two, users: [{name: u, user: {token: wrong}}], clusters: [{name: c, cluster: {%s}}], contexts: [{name: two, context: {cluster: c}}]}"
                .formatted(trusting(server.url())));
    var source =
        sources.of(
            Kubeconfig.locate(
                Map.of("KUBECONFIG", a + "::" + folder.resolve("absent") + ":" + b), folder),
            Map.of(),
            false);
    assertThat(source.contents().current()).isEqualTo("one");
    assertThat(source.contents().roots())
        .extracting(PlaneSource.Root::name)
        .containsExactly("one", "two");
    assertThat(probe(source.open("one"))).isEqualTo("default");
  }

  @Test
  void resolvesPathsFromTheFileAndOneBrokenContextSpoilsNoOther() {
    Values.write(folder.resolve("t/pki/root.pem"), Pki.SHARED.authorityPem());
    Values.write(folder.resolve("t/token"), server.token("admin") + "\n");
    var source =
        sources.of(
            List.of(
                Values.write(
                    folder.resolve("t/conf"),
                    """
        clusters:
        - {name: good, cluster: {server: '%s', certificate-authority: pki/root.pem}}
        - {name: bad, cluster: {server: '%s', certificate-authority: pki/absent.pem}}
        users: [{name: u, user: {tokenFile: token}}]
        contexts: [{name: good, context: {cluster: good, user: u}}, {name: bad, context: {cluster: bad, user: u}}, {name: lost, context: {cluster: none}}]
        """
                        .formatted(server.url(), server.url()))),
            Map.of(),
            false);
    assertFails(
        () -> probe(source.open("bad")),
        Reason.CONFIGURATION,
        folder.resolve("t/pki/absent.pem").toString());
    assertFails(() -> source.open("lost"), Reason.CONFIGURATION, "\"none\"");
    assertThat(probe(source.open("good"))).isEqualTo("default");
  }

  @Test
  void readsATokenFileAgainWhenItsTokenIsRefused() {
    Values.write(folder.resolve("token"), "expired");
    var plane = plane(trusting(server.url()), "tokenFile: token");
    assertFails(() -> probe(plane), Reason.LOGIN);
    Values.write(folder.resolve("token"), server.token("admin"));
    assertThat(probe(plane)).isEqualTo("default");
  }

  @ParameterizedTest
  @CsvSource({"RSA,true", "RSA,false", "EC,true", "EC,false", "Ed25519,true"})
  void presentsAClientKeyInlineOrFromAFile(String algorithm, boolean pkcs8) {
    var identity = Pki.SHARED.admin(algorithm);
    var key = pkcs8 ? identity.pkcs8() : identity.traditional();
    Values.write(folder.resolve("me.pem"), identity.certificatePem());
    Values.write(
        folder.resolve("me.key"),
        (algorithm.equals("EC")
                ? "-----BEGIN EC PARAMETERS-----\nBggqhkjOPQMBBw==\n-----END EC PARAMETERS-----\n"
                : "")
            + key);
    assertThat(
            probe(plane(trusting(server.url()), "client-certificate: me.pem, client-key: me.key")))
        .isEqualTo("default");
    assertThat(
            probe(
                plane(
                    trusting(server.url()),
                    "client-certificate-data: %s, client-key-data: %s"
                        .formatted(Values.base64(identity.certificatePem()), Values.base64(key)))))
        .isEqualTo("default");
  }

  @Test
  void impersonates() {
    assertFails(
        () -> probe(plane(trusting(server.url()), admin + ", as: nobody")),
        Reason.FORBIDDEN,
        "User \"nobody\"");
    assertThat(
            probe(
                plane(
                    trusting(server.url()),
                    admin
                        + ", as: nobody, as-uid: '7', as-groups: [x, 'system:masters'], as-user-extra: {demo.test/scope: [a]}")))
        .isEqualTo("default");
  }

  @Test
  void usesTheSystemsTrustStoreWhenNoAuthorityIsGiven() {
    var cluster = "server: '" + server.url() + "'";
    assertFails(
        () -> probe(plane(cluster, admin)), Reason.TLS, "not signed by a trusted authority");
    var bundle = Values.write(folder.resolve("bundle.pem"), Pki.SHARED.authorityPem());
    assertThat(probe(plane(cluster, admin, Map.of("SSL_CERT_FILE", bundle.toString()))))
        .isEqualTo("default");
  }

  @Test
  void skipsVerificationOnlyWhenAsked() {
    try (var front = new Front("other.demo.test").route("", server)) {
      assertFails(() -> probe(plane(trusting(front.url()), admin)), Reason.TLS);
      assertThat(
              probe(plane("server: '" + front.url() + "', insecure-skip-tls-verify: true", admin)))
          .isEqualTo("default");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"127.0.0.1", "edge.demo.test"})
  void verifiesAndSendsTheTlsServerNameInsteadOfTheHost(String host) {
    try (var named = new Front("api.demo.test").route("", server);
        var hostOnly = new Front(host).route("", server)) {
      var setting = ", tls-server-name: api.demo.test";
      assertThat(probe(plane(trusting("https://" + host + ":" + named.port()) + setting, admin)))
          .isEqualTo("default");
      assertThat(named.seen().getFirst().serverNames())
          .containsExactly(new SNIHostName("api.demo.test"));
      assertFails(
          () -> probe(plane(trusting("https://" + host + ":" + hostOnly.port()) + setting, admin)),
          Reason.TLS,
          "api.demo.test");
    }
  }

  @Test
  void sendsEveryRequestThroughTheProxyUrlOrFails() throws IOException {
    // This name is not in the tests' hosts file, so only the proxy can lead to the server.
    var cluster = trusting("https://api.demo.test:" + server.port());
    var proxy = new ConnectProxy(server.port(), Values.base64("me:p@ss"));
    var plane = plane(cluster + ", proxy-url: 'http://me:p%40ss@" + proxy.address() + "'", admin);
    var states = new CopyOnWriteArrayList<Freshness>();
    try (proxy;
        var _ =
            ObjectWatcher.follow(
                plane,
                Query.of(Kinds.NAMESPACES, Query.Form.METADATA),
                snapshot -> states.add(snapshot.freshness()))) {
      eventually(() -> assertThat(states).contains(new Freshness.Live()));
      assertThat(proxy.requests())
          .isNotEmpty()
          .allMatch(head -> head.startsWith("CONNECT api.demo.test:") && !head.contains("Bearer"));
      assertFails(
          () -> probe(plane(cluster + ", proxy-url: 'http://" + proxy.address() + "'", admin)),
          Reason.PROXY,
          "password");
    }
    assertFails(
        () ->
            probe(
                plane(
                    trusting(server.url()) + ", proxy-url: 'http://" + proxy.address() + "'",
                    admin)),
        Reason.PROXY,
        proxy.address());
  }

  @Test
  void followsHttpsProxyAndNoProxy() throws IOException {
    try (var proxy = new ConnectProxy(server.port(), "")) {
      var cluster = trusting("https://api.demo.test:" + server.port());
      assertThat(probe(plane(cluster, admin, Map.of("HTTPS_PROXY", proxy.address()))))
          .isEqualTo("default");
      assertFails(
          () ->
              probe(
                  plane(
                      cluster,
                      admin,
                      Map.of("https_proxy", proxy.address(), "NO_PROXY", "x.test, .demo.test"))),
          Reason.NAME_LOOKUP,
          "api.demo.test");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "/"})
  void keepsTheServersPathInEveryRequest(String finalSlash) {
    try (var front = new Front("127.0.0.1").route("/edge/clusters/root:team", server)) {
      var catalog =
          sources.catalog(
              folder, front.url() + "/edge/clusters/root:team" + finalSlash, server.token("admin"));
      assertThat(catalog.find(Kinds.WIDGETS.id())).isPresent();
      var create =
          new Write.Create(Kinds.WIDGETS, Values.resource(Kinds.widget("default", "dry", "{}")));
      assertThat(catalog.plane().writer().orElseThrow().send(create, true).object().uid())
          .isNotEmpty();
      try (var _ =
          ObjectWatcher.follow(
              catalog.plane(), Query.of(Kinds.WIDGETS, Query.Form.METADATA), _ -> {})) {
        eventually(() -> assertThat(front.openWatches()).isOne());
      }
      assertThat(front.seen())
          .allMatch(request -> request.url().startsWith("/edge/clusters/root:team/api"));
    }
  }

  @Test
  void namesTheStepThatFailed() {
    assertFails(
        () -> probe(plane(trusting("https://absent.demo.test"), admin)),
        Reason.NAME_LOOKUP,
        "absent.demo.test");
    assertFails(
        () -> probe(plane(trusting("https://127.0.0.1:" + Ports.free(1).getFirst()), admin)),
        Reason.CONNECTION);
    assertFails(() -> probe(plane(trusting(server.url()), "token: wrong")), Reason.LOGIN);
    assertFails(
        () -> probe(plane(trusting(server.url()), "token: " + server.token(server.newUser()))),
        Reason.FORBIDDEN,
        "cannot get");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      , proxy-url: 'socks4://127.0.0.1:1' | token: x | socks4
      , insecure-skip-tls-verify: true | token: x | insecure-skip-tls-verify
      `` | auth-provider: {name: gcp} | gcp
      `` | token: x, as-groups: [a] | as-groups
      `` | exec: {apiVersion: client.authentication.k8s.io/v1, command: x, interactiveMode: Always} | interactiveMode
      `` | exec: {apiVersion: client.authentication.k8s.io/v1alpha1, command: x} | v1alpha1
      """)
  void refusesByNameWhatItCannotDo(String cluster, String user, String named) {
    assertFails(
        () -> probe(plane(trusting(server.url()) + cluster, user)), Reason.CONFIGURATION, named);
  }

  @Test
  void keepsAMalformedTokenOutOfTheMessage() {
    assertThatThrownBy(() -> probe(plane(trusting(server.url()), "token: \"hunter2\\nmore\"")))
        .isInstanceOf(PlaneException.class)
        .hasMessageContaining("token")
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void neverFollowsARedirectToAnotherHost() {
    try (var front = new Front("127.0.0.1");
        var elsewhere = Front.before(server)) {
      front.when(
          _ -> true,
          exchange -> {
            exchange
                .getResponseHeaders()
                .add("Location", elsewhere.url() + exchange.getRequestURI());
            exchange.sendResponseHeaders(307, -1);
          });
      assertFails(() -> probe(plane(trusting(front.url()), admin)), Reason.UNAVAILABLE, "redirect");
      assertThat(elsewhere.seen()).isEmpty();
    }
  }

  @Test
  void readsTheKubeconfigAgainWhenItChanges() {
    var file = Kubeconfigs.write(folder, server.url(), "wrong");
    var source = sources.of(List.of(file), Map.of(), false);
    var plane = source.open("test");
    assertFails(() -> probe(plane), Reason.LOGIN);

    Kubeconfigs.write(folder, server.url(), server.token("admin"));
    eventually(
        () ->
            org.assertj.core.api.Assertions.assertThatCode(() -> probe(plane))
                .doesNotThrowAnyException());

    Values.write(file, "contexts: [");
    eventually(
        () ->
            assertThat(source.contents().problems()).singleElement().asString().contains("line 1"));
    assertThat(source.open("test")).isSameAs(plane);

    Kubeconfigs.write(folder, server.url() + "/clusters/other", "another");
    eventually(
        () -> assertThat(source.open("test").origin().address()).endsWith("/clusters/other"));
    assertThat(plane.origin().address())
        .as("what was open stays with its server")
        .isEqualTo(server.url());
    assertThat(probe(plane)).isEqualTo("default");
  }
}
