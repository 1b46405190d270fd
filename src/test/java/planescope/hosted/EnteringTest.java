package planescope.hosted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.audit.Audit;
import planescope.audit.AuditScope;
import planescope.cli.Wiring;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.DeleteOptions;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.Write;
import planescope.plane.tree.PlaneTree;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.PauseKinds;
import planescope.testing.Pki;
import planescope.testing.Sources;
import planescope.testing.Values;

/** One real server hosts, and a second one is the control plane. */
class EnteringTest {
  private final ApiServer hostServer = PauseKinds.server();
  private final ApiServer guestServer = ApiServer.shared();
  private final Admin admin = hostServer.admin();
  private final String namespace = admin.newNamespace();
  private final ObjectName onlyInGuest = new ObjectName("", Admin.unique("guest"));
  @AutoClose private final Front host = Front.before(hostServer);
  @AutoClose private final Front guest = Front.before(guestServer);
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;
  private PlaneTree planes;

  @BeforeEach
  void connect() {
    guestServer
        .admin()
        .create(
            "{apiVersion: v1, kind: Namespace, metadata: {name: %s}}"
                .formatted(onlyInGuest.name()));
    planes = sources.tree(Kubeconfigs.write(folder, host.url(), ApiServer.ID_TOKEN));
  }

  private String kubeconfig() {
    return Kubeconfigs.text(
        Kubeconfigs.trusting(guest.url()), "token: " + guestServer.token("admin"));
  }

  private void secret(String name, String key, String kubeconfig) {
    admin.create(
        "{apiVersion: v1, kind: Secret, metadata: {name: %s, namespace: %s}, data: {%s: %s}}"
            .formatted(name, namespace, key, Values.base64(kubeconfig)));
  }

  private String tenant(String kubeconfig) {
    secret("alpha-admin", "admin.conf", kubeconfig);
    return admin.create(
        "{apiVersion: kamaji.clastix.io/v1alpha1, kind: TenantControlPlane, metadata: {name: alpha, namespace: %s}, status: {kubeconfig: {admin: {secretName: alpha-admin}}}}"
            .formatted(namespace));
  }

  private ControlPlaneEntry.Step begin(String path) {
    var object = admin.get(path);
    var catalog = planes.open(PlanePath.of("test"));
    return ControlPlaneEntry.begin(
        planes.source().entered().orElseThrow(),
        new PlaneObject(
                catalog,
                catalog.served(object.apiVersion().group(), object.kind()).orElseThrow(),
                object)
            .ref());
  }

  private Plane enter(String path) {
    return planes
        .open(
            switch (begin(path)) {
              case ControlPlaneEntry.Entered(var plane) -> plane;
              case ControlPlaneEntry.NeedsConsent(var offer, var _) -> offer.accept(offer.host());
            })
        .plane();
  }

  private void isTheGuest(Plane plane) {
    assertThat(plane.find(Kinds.NAMESPACES, onlyInGuest)).isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
      hypershift.openshift.io/v1beta1 ; HostedCluster ; status: {kubeconfig: {name: chosen}} ; chosen ; kubeconfig
      cluster.x-k8s.io/v1beta2 ; Cluster ; spec: {paused: false} ; alpha-kubeconfig ; value
      apps/v1 ; StatefulSet ; spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i}]}}} ; vc-dev ; config
      """)
  void eachProjectKeepsItsKubeconfigElsewhere(
      String apiVersion, String kind, String body, String secret, String key) {
    var path =
        admin.create(
            "{apiVersion: %s, kind: %s, metadata: {name: alpha, namespace: %s, labels: {app: vcluster, release: dev}}, %s}"
                .formatted(apiVersion, kind, namespace, body));
    assertThatThrownBy(() -> begin(path))
        .hasMessage("The kubeconfig Secret %s/%s does not exist.", namespace, secret);
    secret(secret, key, kubeconfig());

    isTheGuest(enter(path));
  }

  @Test
  void nothingReachesTheControlPlaneBeforeConsentAndNoAuditAfterIt() {
    var offer = ((ControlPlaneEntry.NeedsConsent) begin(tenant(kubeconfig()))).offer();
    assertThat("https://" + offer.host()).isEqualTo(guest.url());
    assertThat(planes.source().contents().roots()).hasSize(1);

    var entered = offer.accept(offer.host());
    var report =
        Audit.run(
            planes, Wiring.judge(planes), PlanePath.of("test"), AuditScope.EVERYTHING, _ -> {});

    assertThat(report.coverage().planes()).doesNotContain(entered);
    assertThat(guest.seen()).isEmpty();
    isTheGuest(planes.open(entered).plane());
    assertThat(planes.source().requests().csv())
        .contains(guest.url())
        .doesNotContain(guestServer.token("admin"));
  }

  @Test
  void aClientCertificateWorksAndSoDoesAnotherAddressForTheSameServer() {
    var identity = Pki.SHARED.admin("EC");
    var named =
        Kubeconfigs.text(
            Kubeconfigs.trusting("https://localhost:1"),
            "client-certificate-data: %s, client-key-data: %s"
                .formatted(
                    Values.base64(identity.certificatePem()), Values.base64(identity.pkcs8())));

    var offer = ((ControlPlaneEntry.NeedsConsent) begin(tenant(named))).offer();

    isTheGuest(planes.open(offer.accept("127.0.0.1:" + guestServer.port())).plane());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
      "" ; exec: {apiVersion: client.authentication.k8s.io/v1, command: /bin/false} ; a plugin (exec)
      "" ; auth-provider: {name: oidc} ; a plugin (auth-provider)
      "" ; tokenFile: token ; a file on this computer (tokenFile)
      "" ; client-key: key.pem ; a file on this computer (client-key)
      "" ; as: someone ; sets as
      certificate-authority: ca.pem, ; "" ; a file on this computer (certificate-authority)
      proxy-url: 'http://127.0.0.1:1', ; "" ; a proxy
      insecure-skip-tls-verify: true, ; "" ; sets insecure-skip-tls-verify
      "" ; a: [planted ; not valid YAML
      """)
  void onlyInlineTokensAndCertificatesAreAccepted(String cluster, String user, String why) {
    var text =
        Kubeconfigs.text(
            cluster + " " + Kubeconfigs.trusting(guest.url()), "token: planted, " + user);

    assertThatThrownBy(
            () ->
                planes
                    .source()
                    .entered()
                    .orElseThrow()
                    .offer(planes.source().open("test"), "alpha", text))
        .hasMessageContaining(why)
        .hasMessageNotContaining("planted");
  }

  @Test
  void itIsReadOnlyWheneverItsHostIsAndLeavingForgetsTheCredential() {
    var plane = enter(tenant(kubeconfig()));
    var writer = plane.writer().orElseThrow();

    planes.source().restrict("test"::equals);

    assertThat(plane.writer()).isEmpty();
    assertThatThrownBy(
            () ->
                writer.send(
                    new Write.Delete(
                        Kinds.NAMESPACES,
                        plane.get(Kinds.NAMESPACES, onlyInGuest),
                        DeleteOptions.USUAL),
                    true))
        .hasMessageContaining("Read-only");
    planes.source().entered().orElseThrow().leave(plane.path().root());
    assertThat(planes.tryOpen(plane.path())).isEmpty();
    assertThatThrownBy(() -> plane.get(Kinds.NAMESPACES, onlyInGuest))
        .isInstanceOf(PlaneException.class);
  }

  @Test
  void gardenerIssuesAKubeconfigButNotInReadOnlyMode() {
    var path =
        admin.create(
            "{apiVersion: core.gardener.cloud/v1beta1, kind: Shoot, metadata: {name: alpha, namespace: %s}}"
                .formatted(namespace));
    host.when(
        request -> request.url().equals(path + "/adminkubeconfig"),
        Front.answer(
            201, "{\"status\": {\"kubeconfig\": \"" + Values.base64(kubeconfig()) + "\"}}"));
    isTheGuest(enter(path));

    planes.source().restrict(_ -> true);

    assertThatThrownBy(() -> begin(path)).hasMessageContaining("read-only mode");
    assertThat(host.seen())
        .filteredOn(request -> request.url().endsWith("/adminkubeconfig"))
        .hasSize(1);
  }

  @Test
  void aKarmadaMemberIsReadThroughTheProxyEvenInReadOnlyMode() {
    var path =
        admin.create(
            "{apiVersion: cluster.karmada.io/v1alpha1, kind: Cluster, metadata: {name: %s}}"
                .formatted(namespace));
    host.route(path + "/proxy", guestServer);
    planes.source().restrict(_ -> true);

    var member = enter(path);

    isTheGuest(member);
    assertThat(member.writer()).isEmpty();
    assertThat(planes.open(member.path()).all().find(KindId.PODS)).isPresent();
  }
}
