package planescope.multicluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import planescope.cli.Wiring;
import planescope.model.ApiVersion;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.stored.StoredSource;
import planescope.plane.tree.PlaneTree;
import planescope.testing.Cli;
import planescope.testing.Panels;
import planescope.testing.Values;
import planescope.trace.TraceInspector;

class ImplementationsTest {
  private static final String STANDARD = "multicluster.x-k8s.io/v1alpha1";
  private static final String LABELS =
      "multicluster.kubernetes.io/service-name: web, multicluster.kubernetes.io/source-cluster: east";
  private static final String MANAGER = ", endpointslice.kubernetes.io/managed-by: ";
  private static final ObjectName WEB = new ObjectName("shop", "web");

  @TempDir Path folder;

  /** An import and its one slice, as an implementation writes them. */
  record Written(
      String title,
      String apiVersion,
      String annotations,
      String clusters,
      String sliceName,
      String sliceLabels,
      String ready,
      String dnsName) {
    String yaml(boolean isReady) {
      return """
        {apiVersion: %s, kind: ServiceImport, metadata: {name: web, namespace: shop, annotations: {%s}}, spec: {type: ClusterSetIP, ports: [{port: 80}]}, status: {clusters: [%s]}}
        ---
        {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: %s, namespace: shop, labels: {%s}}, addressType: IPv4, endpoints: [{addresses: [192.0.2.5], conditions: {ready: %s}}]}
        """
          .formatted(apiVersion, annotations, clusters, sliceName, sliceLabels, isReady);
    }

    @Override
    public String toString() {
      return title;
    }
  }

  static List<Written> implementations() {
    var name = "web.shop.svc.clusterset.local";
    var one = "1 of 1 endpoint ready";
    return List.of(
        new Written(
            "Cilium",
            STANDARD,
            "",
            "{cluster: east}",
            "a",
            LABELS + MANAGER + "endpointslice-mesh-controller.cilium.io",
            one,
            name),
        new Written(
            "Submariner",
            STANDARD,
            "",
            "{cluster: east}",
            "a",
            LABELS + MANAGER + "lighthouse-agent.submariner.io",
            "1 of 1 cluster ready",
            name),
        new Written(
            "AWS Cloud Map",
            STANDARD,
            "multicluster.k8s.aws/derived-service: x",
            "{cluster: east}",
            "a",
            LABELS,
            one,
            name),
        new Written(
            "Karmada",
            STANDARD,
            "",
            "",
            "imported-east-web-x7k2p",
            "kubernetes.io/service-name: derived-web",
            one,
            "derived-web.shop.svc"),
        new Written(
            "GKE",
            "net.gke.io/v1",
            "net.gke.io/derived-service: gke-mcs-1",
            "{cluster: projects/1/locations/eu/memberships/east}",
            "a",
            "kubernetes.io/service-name: gke-mcs-1",
            one,
            name));
  }

  private PlaneTree tree(String yaml) {
    Values.write(folder.resolve("west/a.yaml"), yaml);
    return Wiring.planes(StoredSource.folder(folder.resolve("west")));
  }

  private String audit() {
    return Cli.run(folder, Map.of(), "", "audit", "--open", folder.resolve("west").toString())
        .out();
  }

  @ParameterizedTest
  @MethodSource("implementations")
  void aWorkingImportIsReadyAndADeadOneIsReported(Written written) {
    var tree = tree(written.yaml(true));
    var kind = new KindId(ApiVersion.parse(written.apiVersion()).group(), "serviceimports");

    assertThat(Panels.text(Panels.inspect(tree, PlanePath.of("west"), kind, WEB)))
        .contains("Implementation: " + written.title(), "DNS name: " + written.dnsName(), "east");
    assertThat(
            Panels.text(
                new ServiceMatrix(tree, List::of).read(tree.open(PlanePath.of("west")), _ -> {})))
        .contains(written.ready(), "east, No open context has this ID");
    assertThat(audit()).contains("No findings");

    tree(written.yaml(false));
    assertThat(audit()).contains("import-empty", "no endpoint is ready");
  }

  @Test
  void submarinersInternalCopyIsNoService() {
    var tree =
        tree(
            "{apiVersion: %s, kind: ServiceImport, metadata: {name: web-shop-east, namespace: submariner-operator, labels: {%s}}, spec: {type: ClusterSetIP}}"
                .formatted(STANDARD, LABELS));

    assertThat(
            Panels.text(
                new ServiceMatrix(tree, List::of).read(tree.open(PlanePath.of("west")), _ -> {})))
        .contains("0 services");
    assertThat(audit()).contains("No findings");
  }

  @ParameterizedTest
  @CsvSource({
    "east, '', east, true",
    "kind-east, '', east, true",
    "gke_shop_eu_east, '', projects/1/locations/eu/memberships/east, true",
    "arn:aws:eks:eu:1:cluster/east, '', east, true",
    "prod, east, east, true",
    "east, west, east, false",
    "north-east, '', east, false"
  })
  void aClusterIdIsMatchedToAContext(String context, String declared, String id, boolean matches) {
    assertThat(new ClusterIds(PlanePath.of(context), declared, "").is(id)).isEqualTo(matches);
  }

  @Test
  void aTraceCrossesIntoTheClusterThatHasTheId() {
    Values.write(folder.resolve("west/planescope.yaml"), "layout: 1");
    for (var cluster : List.of("east", "north")) {
      Values.write(
          folder.resolve("west/planes/in-" + cluster + "/a.yaml"),
          """
        {apiVersion: about.k8s.io/v1alpha1, kind: ClusterProperty, metadata: {name: cluster.clusterset.k8s.io}, spec: {value: %s}}
        ---
        {apiVersion: %s, kind: ServiceExport, metadata: {name: web, namespace: shop}, status: {conditions: [{type: Valid, status: 'True'}]}}
        ---
        {apiVersion: v1, kind: Service, metadata: {name: web, namespace: shop}, spec: {selector: {app: %1$s-app}}}
        """
              .formatted(cluster, STANDARD));
    }
    var workspace =
        "---\n{apiVersion: tenancy.kcp.io/v1alpha1, kind: Workspace, metadata: {name: in-%s}, status: {phase: Ready}}\n";
    var tree =
        tree(
            implementations().getFirst().yaml(false)
                + workspace.formatted("east")
                + workspace.formatted("north"));
    var top = PlanePath.of("west");
    tree.children(top).planesBelow(top).forEach(plane -> tree.open(plane).all());
    var imported =
        PlaneObject.find(
                tree.open(top), tree.open(top).served(ServiceImport.KIND).orElseThrow(), WEB)
            .orElseThrow();

    assertThat(Exporters.find(tree, imported, List.of("east")).all())
        .map(export -> export.plane().name())
        .containsExactly("in-east");
    assertThat(Panels.text(new TraceInspector(tree, Wiring.judge(tree)).inspect(imported, _ -> {})))
        .contains("app=east-app matches no Pod")
        .doesNotContain("north-app");
  }
}
