package planescope.kcp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.cli.Wiring;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.testing.Front;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Sources;

/**
 * Reads a whole kcp tree in read-only mode. It runs against the router, or with
 * -Dkcp.kubeconfig=FILE against a real kcp.
 */
class KcpReadingTest {
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;

  @Test
  void everyWorkspaceMountExportAndBoundSchemaCanBeRead() {
    var own = System.getProperty("kcp.kubeconfig", "");
    if (!own.isEmpty()) {
      readEverything(Path.of(own));
      return;
    }
    try (var kcp = new KcpRouter(KcpKinds.current())) {
      ApisTest.populate(kcp, "v1alpha2");
      kcp.workspace(
          "root:door",
          "{mount: {ref: {apiVersion: mounts.shop.example/v1, kind: EdgeCluster, name: none}}}",
          "{phase: Unavailable}");
      kcp.makeUnavailable("root:door");
      assertThat(readEverything(kcp.kubeconfig(folder, "root")).planes()).hasSize(5);
      assertThat(kcp.front().seen()).extracting(Front.Seen::method).containsOnly("GET");
    }
  }

  private Coverage readEverything(Path kubeconfig) {
    var tree = Wiring.planes(sources.of(List.of(kubeconfig), System.getenv(), true));
    var top = PlanePath.of(tree.source().contents().current());
    var addresses = new Addresses(tree);
    assertThat(tree.open(top).all()).as("the context is a kcp workspace").matches(Kcp::isServedBy);

    var coverage = PlaneWalk.workspaces(tree).run(top, _ -> {}, _ -> {});
    coverage.unread().forEach(unread -> IO.println("Not read: " + unread));
    var unread = coverage.unread().stream().map(Coverage.Unread::plane).toList();
    assertThat(unread).doesNotContain(top);
    for (var plane :
        coverage.planes().stream()
            .filter(each -> !unread.contains(each) && !PlaneTree.isLeaf(each))
            .toList()) {
      var catalog = tree.open(plane);
      assertThat(addresses.open(top, addresses.of(plane))).isEqualTo(plane);
      assertThat(new MountsBoard(addresses).read(catalog, _ -> {})).isNotEmpty();
      assertThat(new ApisBoard(addresses).read(catalog, _ -> {})).isNotEmpty();
      for (var binding :
          PlaneException.unlessDenied(() -> catalog.objects(Kcp.BINDINGS)).orElse(List.of())) {
        for (var bound : Json.items(binding.json(), "status", "boundResources")) {
          var kind =
              catalog
                  .served(new KindId(Json.text(bound, "group"), Json.text(bound, "resource")))
                  .orElseThrow();
          assertThat(
                  catalog.schema(ApiVersion.parse(catalog.typeOf(kind).apiVersion()), kind.name()))
              .as("the schema of %s in %s", kind.id(), plane)
              .isPresent();
        }
      }
    }
    return coverage;
  }
}
