package planescope.multicluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.cli.Wiring;
import planescope.health.Readiness;
import planescope.model.Health;
import planescope.model.ObjectName;
import planescope.plane.PlanePath;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Front;
import planescope.testing.Kubeconfigs;
import planescope.testing.Panels;
import planescope.testing.PauseKinds;
import planescope.testing.Sources;
import planescope.testing.Values;

class ImportsTest {

  private static final String CLUSTERS = "clusters: [{cluster: eu}, {cluster: us}]";
  private static final PlanePath TEST = PlanePath.of("test");

  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;

  private static ApiServer serverOf(String version) {
    return version.equals("v1alpha2") ? PauseKinds.server() : ApiServer.shared();
  }

  private static void createImport(
      String version, String namespace, String name, int port, String clusters) {
    var head =
        "apiVersion: multicluster.x-k8s.io/%s, kind: ServiceImport, metadata: {name: %s, namespace: %s}"
            .formatted(version, name, namespace);
    serverOf(version)
        .admin()
        .createWithStatus(
            Values.resource(
                (version.equals("v1alpha2") ? "{%s, %s, %s}" : "{%s, spec: {%s}, status: {%s}}")
                    .formatted(
                        head,
                        "type: ClusterSetIP, ips: [192.0.2.9], ports: [{name: http, port: %d, protocol: TCP}], sessionAffinity: ClientIP"
                            .formatted(port),
                        clusters)));
  }

  private static void createSlice(
      Admin admin, String namespace, String cluster, String family, String endpoints) {
    admin.create(
        "{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: %s, namespace: %s, labels: {multicluster.kubernetes.io/service-name: web, multicluster.kubernetes.io/source-cluster: %s}}, addressType: %s, endpoints: [%s]}"
            .formatted(Admin.unique("slice"), namespace, cluster, family, endpoints));
  }

  @ParameterizedTest
  @ValueSource(strings = {"v1alpha1", "v1beta1", "v1alpha2"})
  void eachVersionShowsInTheWindow(String version) {
    var server = serverOf(version);
    var namespace = server.admin().newNamespace();
    createImport(version, namespace, "web", 80, CLUSTERS);
    createSlice(
        server.admin(),
        namespace,
        "eu",
        "IPv4",
        "{addresses: [192.0.2.1]}, {addresses: [192.0.2.2], conditions: {ready: false}}");
    createSlice(
        server.admin(),
        namespace,
        "eu",
        "IPv6",
        "{addresses: ['2001:db8::1']}, {addresses: ['2001:db8::2'], conditions: {ready: false}}");
    try (var app =
        new App(
            folder,
            "--kubeconfig",
            Kubeconfigs.write(folder, server.url(), server.token("admin")).toString(),
            "-n",
            namespace,
            "serviceimport/web")) {
      if (version.equals("v1alpha1")) {
        app.click("#version").click("v1alpha1");
      }
      app.sees(
              "192.0.2.9",
              "80/TCP",
              "ClientIP",
              "eu, us",
              "1 of 2 endpoints ready",
              "No EndpointSlices",
              "_http._tcp.web." + namespace + ".svc.clusterset.local")
          .scrollsTo("multicluster.x-k8s.io/" + version);
    }
  }

  @Test
  void explainsAConflictAndAnImportWithNothingBehindIt() {
    var server = PauseKinds.server();
    var admin = server.admin();
    var namespace = admin.newNamespace();
    createImport("v1alpha2", namespace, "lonely", 80, "clusters: []");
    createImport("v1alpha2", namespace, "web", 80, "clusters: [{cluster: eu}]");
    createSlice(
        admin, namespace, "eu", "IPv4", "{addresses: [192.0.2.1], conditions: {ready: false}}");
    admin.create(
        "{apiVersion: v1, kind: Service, metadata: {name: web, namespace: %s}, spec: {clusterIP: None, ports: [{port: 81}]}}"
            .formatted(namespace));
    admin.create(
        "{apiVersion: multicluster.x-k8s.io/v1alpha1, kind: ServiceExport, metadata: {name: web, namespace: %s}, status: %s}"
            .formatted(
                namespace,
                PauseKinds.condition("Conflict", "True", "'PortConflict,IPFamilyConflict'")));
    var tree = sources.tree(Kubeconfigs.write(folder, server.url(), server.token("admin")));

    assertThat(
            Panels.text(
                Panels.inspect(
                    tree, TEST, ServiceImport.KIND, new ObjectName(namespace, "lonely"))))
        .contains("No cluster exports this service", "ServiceExport: None in this plane");
    assertThat(
            Panels.text(
                Panels.inspect(tree, TEST, ServiceImport.KIND, new ObjectName(namespace, "web"))))
        .contains(
            "no endpoint is ready",
            "disagree on ports and IP family",
            "ServiceExport: web · Conflict",
            "Service: web · Headless 81/TCP");
  }

  @Test
  void theMatrixComparesOpenContextsAndDialsNoOther() {
    var namespace = Admin.unique("matrix");
    for (var version : List.of("v1beta1", "v1alpha2")) {
      serverOf(version)
          .admin()
          .create("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}".formatted(namespace));
      createImport(version, namespace, "same", 80, CLUSTERS);
      createImport(version, namespace, "split", version.equals("v1beta1") ? 80 : 81, CLUSTERS);
    }
    PauseKinds.server()
        .admin()
        .create(
            "{apiVersion: multicluster.x-k8s.io/v1alpha1, kind: ServiceExport, metadata: {name: same, namespace: %s}, status: %s}"
                .formatted(namespace, PauseKinds.condition("Valid", "True", "Valid")));
    try (var unopened = new Front("127.0.0.1")) {
      var files =
          Map.of("eu", ApiServer.shared(), "us", PauseKinds.server(), "far", ApiServer.shared())
              .entrySet()
              .stream()
              .map(
                  context ->
                      Values.write(
                          folder.resolve(context.getKey()),
                          "{clusters: [{name: NAME, cluster: {%s}}], users: [{name: NAME, user: {token: %s}}], contexts: [{name: NAME, context: {cluster: NAME, user: NAME}}]}"
                              .replace("NAME", context.getKey())
                              .formatted(
                                  Kubeconfigs.trusting(
                                      context.getKey().equals("far")
                                          ? unopened.url()
                                          : context.getValue().url()),
                                  context.getValue().token("admin"))))
              .toList();
      var tree = Wiring.planes(sources.of(files, Map.of(), true));
      tree.open(PlanePath.of("us")).awaitRecent();

      var text =
          Panels.text(
              new ServiceMatrix(tree, List::of).read(tree.open(PlanePath.of("eu")), _ -> {}));

      assertThat(text)
          .containsPattern(namespace + "/same \\| Imports \\|.* Exports, imports \\| \n")
          .containsPattern(namespace + "/split .*Imported ports: 80/TCP in eu.*; 81/TCP in us\\.");
      assertThat(unopened.seen()).isEmpty();
    }
  }

  @Test
  void pendingMayBeUnknownAsWellAsFalse() {
    var object =
        Values.resource(
            "status: {conditions: [{type: Valid, status: 'True'}, {type: Ready, status: Unknown, reason: Pending}]}");

    assertThat(new ServiceExport(object).health()).isEqualTo(Health.busy("Pending"));
    assertThat(new ServiceImport(object).own().readiness().map(Readiness::health))
        .contains(Health.busy("Pending"));
  }

  @Test
  void theMatrixTellsPlanesOfTheSameNameApart() {
    var edge = new PlanePath.Step(PlanePath.Role.MOUNT, "", "edge");
    var all = List.of(TEST, TEST.then(edge), PlanePath.of("far").then(edge));

    assertThat(all)
        .map(plane -> ServiceMatrix.nameAmong(plane, all))
        .containsExactly("test", "test/edge", "far/edge");
  }
}
