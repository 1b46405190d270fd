package planescope.plane.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Certificate.authority;
import static planescope.testing.Certificate.server;
import static planescope.testing.Failures.assertFails;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.ExtendedKeyUsage;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.asn1.x509.GeneralSubtree;
import org.bouncycastle.asn1.x509.KeyPurposeId;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.asn1.x509.NameConstraints;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planescope.plane.IngressRoute;
import planescope.plane.Plane;
import planescope.plane.PlaneException.Reason;
import planescope.testing.Certificate;
import planescope.testing.Certificate.Signed;
import planescope.testing.ConnectProxy;
import planescope.testing.Front;
import planescope.testing.Kubeconfigs;
import planescope.testing.Programs;
import planescope.testing.Sources;
import planescope.testing.Values;

/** No credential goes to a server that kubectl refuses. */
class ServerCertificateTest {
  private static final String HOST = "api.demo.test";
  private static final GeneralName LOOPBACK = ip("127.0.0.1");
  private static final String ACCEPTED = "";

  /** {@code serverName} is the tls-server-name, and {@code refusal} is part of the message. */
  record Case(String what, String roots, Signed presented, String serverName, String refusal) {
    Case named(String name) {
      return new Case(what, roots, presented, name, refusal);
    }

    @Override
    public String toString() {
      return what;
    }
  }

  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;

  private static GeneralName ip(String address) {
    return new GeneralName(GeneralName.iPAddress, address);
  }

  private static GeneralName dns(String name) {
    return new GeneralName(GeneralName.dNSName, name);
  }

  private static Certificate permitting(GeneralName name) {
    return authority()
        .with(
            Extension.nameConstraints,
            new NameConstraints(new GeneralSubtree[] {new GeneralSubtree(name)}, null));
  }

  private static Certificate excluding(GeneralName name) {
    return authority()
        .with(
            Extension.nameConstraints,
            new NameConstraints(null, new GeneralSubtree[] {new GeneralSubtree(name)}));
  }

  private static Case of(String what, Certificate root, Certificate leaf, String refusal) {
    var signed = root.selfSigned();
    return new Case(what, signed.pem(), leaf.signedBy(signed), "", refusal);
  }

  private static Case ofRoot(String what, Certificate root, String refusal) {
    return of(what, root, server(LOOPBACK), refusal);
  }

  private static Case throughIntermediate(String what, Certificate root, String refusal) {
    var signed = root.selfSigned();
    var leaf = server(LOOPBACK).signedBy(authority().signedBy(signed));
    return new Case(what, signed.pem(), leaf, "", refusal);
  }

  private static Case pinned(String what, Certificate leaf, String refusal) {
    var signed = leaf.selfSigned();
    return new Case(what, signed.pem(), signed, "", refusal);
  }

  static List<Case> constraints() {
    var email = new GeneralName(GeneralName.rfc822Name, "a@other.test");
    var uri = new GeneralName(GeneralName.uniformResourceIdentifier, "spiffe://other.test/a");
    return List.of(
        ofRoot("permitted address", permitting(ip("127.0.0.0/8")), ACCEPTED),
        ofRoot("other addresses", permitting(ip("192.0.2.0/24")), "do not permit 127.0.0.1"),
        ofRoot("only IPv6", permitting(ip("2001:db8::/32")), "do not permit 127.0.0.1"),
        ofRoot("excluded address", excluding(ip("127.0.0.0/8")), "exclude 127.0.0.1"),
        ofRoot("only domains are constrained", permitting(dns("demo.test")), ACCEPTED),
        throughIntermediate("two steps below", permitting(ip("192.0.2.0/24")), "do not permit"),
        of("permitted domain", permitting(dns("DEMO.test")), server(dns(HOST)), ACCEPTED)
            .named(HOST),
        of("half a label", permitting(dns("emo.test")), server(dns(HOST)), "do not permit " + HOST)
            .named(HOST),
        of("subdomains only", permitting(dns("." + HOST)), server(dns(HOST)), "do not permit")
            .named(HOST),
        of("excluded domain", excluding(dns("demo.test")), server(dns(HOST)), "exclude " + HOST)
            .named(HOST),
        of(
                "wildcard over an exclusion",
                excluding(dns(HOST)),
                server(dns("*.demo.test")),
                "exclude *.demo.test")
            .named(HOST),
        of(
            "a name that is not dialled",
            permitting(dns("demo.test")),
            server(LOOPBACK, dns("other.test")),
            "do not permit other.test"),
        of(
            "e-mail address",
            permitting(new GeneralName(GeneralName.rfc822Name, "demo.test")),
            server(LOOPBACK, email),
            "do not permit a@other.test"),
        of(
            "URI",
            permitting(new GeneralName(GeneralName.uniformResourceIdentifier, "demo.test")),
            server(LOOPBACK, uri),
            "do not permit spiffe:"),
        ofRoot(
            "directory name",
            permitting(new GeneralName(GeneralName.directoryName, "CN=server")),
            "can't be checked"));
  }

  static List<Case> names() {
    return List.of(
        of("Common Name alone", authority(), new Certificate(HOST), "Common Name").named(HOST),
        of(
                "Common Name beside an address",
                authority(),
                new Certificate(HOST)
                    .with(Extension.subjectAlternativeName, new GeneralNames(LOOPBACK)),
                "Common Name")
            .named(HOST),
        of("wildcard", authority(), server(dns("*.Demo.test")), ACCEPTED).named(HOST),
        of("partial wildcard", authority(), server(dns("a*.demo.test")), "not for " + HOST)
            .named(HOST),
        of("inner wildcard", authority(), server(dns("api.*.test")), "not for " + HOST).named(HOST),
        of("IPv6 address", authority(), server(ip("::1")), ACCEPTED).named("::1"));
  }

  static List<Case> chains() {
    var renewed = authority();
    var expired = renewed.startingInDays(-5).selfSigned();
    var current = renewed.startingInDays(-1).selfSigned();
    var forClients = new ExtendedKeyUsage(KeyPurposeId.id_kp_clientAuth);
    return List.of(
        of(
            "key usage without signatures",
            authority(),
            server(LOOPBACK).with(Extension.keyUsage, new KeyUsage(KeyUsage.keyEncipherment)),
            ACCEPTED),
        ofRoot("expired root", authority().startingInDays(-5), "expired at"),
        ofRoot("future root", authority().startingInDays(5), "is not valid before"),
        new Case(
            "expired root beside its renewal",
            expired.pem() + current.pem(),
            server(LOOPBACK).signedBy(current),
            "",
            ACCEPTED),
        ofRoot(
            "root that is no CA",
            new Certificate("root").with(Extension.basicConstraints, new BasicConstraints(false)),
            "is not a certificate authority"),
        ofRoot(
            "root without basic constraints",
            new Certificate("root"),
            "is not a certificate authority"),
        ofRoot(
            "root that may not sign",
            authority().with(Extension.keyUsage, new KeyUsage(KeyUsage.digitalSignature)),
            "does not allow signing"),
        ofRoot(
            "root for clients",
            authority().with(Extension.extendedKeyUsage, forClients),
            "does not allow servers"),
        ofRoot(
            "unknown critical extension",
            authority().with(new ASN1ObjectIdentifier("1.2.3.4"), DERNull.INSTANCE),
            "extension 1.2.3.4"),
        throughIntermediate("intermediate", authority(), ACCEPTED),
        throughIntermediate(
            "path too long",
            new Certificate("root").with(Extension.basicConstraints, new BasicConstraints(0)),
            "path length"),
        of("SHA-1", authority(), server(LOOPBACK).algorithm("SHA1withECDSA"), "SHA1"),
        of("negative serial", authority(), server(LOOPBACK).serial(-1), "negative serial"),
        pinned("pinned", server(LOOPBACK), ACCEPTED),
        pinned("pinned and expired", server(LOOPBACK).startingInDays(-5), "expired at"),
        pinned(
            "pinned for clients",
            server(LOOPBACK).with(Extension.extendedKeyUsage, forClients),
            "does not allow servers"));
  }

  static Stream<Case> cases() {
    return Stream.of(constraints(), names(), chains()).flatMap(List::stream);
  }

  private static Front serve(Case given) {
    var front = new Front(given.presented().tls());
    front.when(_ -> true, Front.answer(200, "{\"gitVersion\": \"v1\"}"));
    return front;
  }

  private Path kubeconfig(String cluster, String user) {
    return Values.write(folder.resolve("kubeconfig"), Kubeconfigs.text(cluster, user));
  }

  private Path kubeconfig(Case given, String url, String more) {
    return kubeconfig(
        "server: '%s', certificate-authority-data: %s, tls-server-name: '%s'%s"
            .formatted(url, Values.base64(given.roots()), given.serverName(), more),
        "token: secret");
  }

  private Plane plane(Path kubeconfig) {
    return sources.plane(kubeconfig, Map.of());
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aRefusalNamesItsCauseAndSendsNothing(Case given) {
    try (var front = serve(given)) {
      var plane = plane(kubeconfig(given, front.url(), ""));

      if (given.refusal().equals(ACCEPTED)) {
        assertThat(plane.serverVersion()).isEqualTo("v1");
      } else {
        assertFails(plane::serverVersion, Reason.TLS, given.refusal());
        assertThat(front.seen()).isEmpty();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("cases")
  void kubectlAgrees(Case given) throws Exception {
    try (var front = serve(given)) {
      var kubectl =
          new ProcessBuilder(
              Programs.require("kubectl").toString(),
              "--kubeconfig=" + kubeconfig(given, front.url(), ""),
              "get",
              "--raw=/version");
      kubectl.environment().clear();
      kubectl.environment().put("HOME", folder.toString());
      var process = kubectl.redirectErrorStream(true).start();
      var output = new String(process.getInputStream().readAllBytes(), UTF_8);

      assertThat(output).contains(given.refusal().equals(ACCEPTED) ? "gitVersion" : "x509: ");
    }
  }

  @Test
  void theRulesHoldThroughAProxy() throws Exception {
    var given = of("Common Name", authority(), new Certificate(HOST), "Common Name");
    try (var front = serve(given);
        var proxy = new ConnectProxy(front.port(), "CONNECT")) {
      var file =
          kubeconfig(given, "https://" + HOST, ", proxy-url: 'http://" + proxy.address() + "'");

      assertFails(plane(file)::serverVersion, Reason.TLS, "not for " + HOST, given.refusal());
      assertThat(front.seen()).isEmpty();
    }
  }

  @Test
  void theRulesHoldForAnIngressAndAnOidcIssuer() {
    var given = ofRoot("excluded", excluding(ip("127.0.0.0/8")), "exclude 127.0.0.1");
    try (var refused = serve(given);
        var sound = new Front("127.0.0.1")) {
      var cluster = Kubeconfigs.trusting(sound.url());
      var ingress =
          new IngressRoute(
              "127.0.0.1:" + refused.port(), IngressRoute.Trusting.GIVEN, given.roots());
      var oidc =
          "auth-provider: {name: oidc, config: {idp-issuer-url: '%s', idp-certificate-authority-data: %s, client-id: app, refresh-token: secret}}"
              .formatted(refused.url(), Values.base64(given.roots()));

      assertFails(
          plane(kubeconfig(cluster, "token: secret")).via(ingress)::serverVersion,
          Reason.TLS,
          given.refusal());
      assertFails(plane(kubeconfig(cluster, oidc))::serverVersion, Reason.LOGIN, given.refusal());
      assertThat(refused.seen()).isEmpty();
    }
  }
}
