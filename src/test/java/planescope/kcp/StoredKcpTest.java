package planescope.kcp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.cli.Wiring;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.plane.PlanePath;
import planescope.plane.stored.StoredSource;
import planescope.testing.Cli;
import planescope.testing.Values;

/** kcp's objects as its controllers leave them, read from a folder. */
class StoredKcpTest {
  private static final String WORKSPACE =
      "{apiVersion: tenancy.kcp.io/v1alpha1, kind: Workspace, metadata: {%s}, spec: {%s}, status: {%s}}";
  private static final String REMOTE =
      "URL: 'https://other.test', mount: {ref: {apiVersion: mounts.test/v1, kind: Remote, name: edge}}";

  @TempDir Path home;

  private Path write(String file, String... documents) {
    Values.write(home.resolve("tree/planescope.yaml"), "layout: 1");
    Values.write(home.resolve("tree").resolve(file), String.join("\n---\n", documents));
    return home.resolve("tree");
  }

  private Cli audit(Path tree) {
    return Cli.run(home, Map.of(), "", "audit", "--open", tree.toString(), "-o", "json");
  }

  private List<String> findings(Path tree) {
    return Json.items(Json.parse(audit(tree).out()), "findings").stream()
        .map(
            each ->
                Json.text(each, "rule")
                    + " "
                    + Json.text(each, "name")
                    + ": "
                    + Json.text(each, "message"))
        .toList();
  }

  private static String claim(String name, String asked, String accepted) {
    return "{apiVersion: apis.kcp.io/v1alpha2, kind: APIBinding, metadata: {name: %s}, spec: {reference: {export: {name: db, path: 'root:provider'}}, permissionClaims: [{resource: secrets, verbs: [%s], selector: {matchAll: true}, state: Accepted}]}, status: {phase: Bound, exportPermissionClaims: [{resource: secrets, verbs: [%s]}]}}"
        .formatted(name, accepted, asked);
  }

  @Test
  void aGrantIsWhatBothListsOfVerbsHold() {
    assertThat(
            findings(
                write("a.yaml", claim("more", "get", "get, delete"), claim("star", "get", "'*'"))))
        .satisfiesExactly(
            broad ->
                assertThat(broad)
                    .isEqualTo(
                        "claim-broad more: The binding grants get on all objects of secrets."),
            dead ->
                assertThat(dead)
                    .startsWith(
                        "claim-ineffective star: The accepted claim on secrets grants nothing"));
  }

  @Test
  void aDefaultBindingInsideAMountNeedsNoExport() {
    write(
        "planes/edge/a.yaml",
        "{apiVersion: apis.kcp.io/v1alpha2, kind: APIBinding, metadata: {name: tenancy}, spec: {reference: {export: {name: tenancy.kcp.io, path: root}}}, status: {phase: Bound}}");
    var result =
        audit(
            write(
                "a.yaml",
                WORKSPACE.formatted("name: edge", REMOTE, "phase: Ready"),
                "{apiVersion: mounts.test/v1, kind: Remote, metadata: {name: edge}, status: {phase: Ready, URL: 'https://other.test'}}"));

    assertThat(result.exitCode()).as(result.out()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"2, false", "600, true"})
  void aMountHasTimeToConnect(int age, boolean isBroken) {
    var tree =
        write(
            "a.yaml",
            WORKSPACE.formatted(
                "name: edge, creationTimestamp: '" + Instant.now().minusSeconds(age) + "'",
                REMOTE,
                "phase: Unavailable"),
            "{apiVersion: mounts.test/v1, kind: Remote, metadata: {name: edge}}");

    assertThat(
            findings(tree).stream()
                .anyMatch(finding -> finding.matches("(mount-broken|workspace-unavailable).*")))
        .isEqualTo(isBroken);
  }

  @Test
  void aTypeWithNoPathIsLookedForUpwards() {
    var type =
        "{apiVersion: tenancy.kcp.io/v1alpha1, kind: WorkspaceType, metadata: {name: %s}, spec: {%s}}";
    write("planes/org/a.yaml", type.formatted("project", "extend: {with: [{name: universal}]}"));
    var tree =
        write(
            "a.yaml",
            type.formatted("universal", ""),
            type.formatted(
                "organization", "limitAllowedChildren: {types: [{name: universal, path: root}]}"),
            WORKSPACE.formatted(
                "name: org", "type: {name: organization, path: root}", "phase: Ready"));
    var addresses = addressesOf(tree);

    assertThat(
            new WorkspaceTypes(addresses, addresses.open(PlanePath.of("tree"), "root:org"))
                .forChildren()
                .allowed())
        .map(TypeName::toString)
        .containsExactlyInAnyOrder("root:org:project", "root:universal");
  }

  private static Addresses addressesOf(Path tree) {
    return new Addresses(Wiring.planes(StoredSource.folder(tree)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"root", "system"})
  void noWorkspaceNameIsReserved(String name) {
    assertThat(NewWorkspace.checkName(name)).isEmpty();
  }

  @Test
  void aDumpOfAWildcardKeepsEachTenantsObject() {
    var cart =
        "{apiVersion: shop.test/v1, kind: Cart, metadata: {name: main, namespace: default, annotations: {kcp.io/cluster: %s}}, status: {conditions: [{type: Ready, status: '%s'}]}}";
    var report =
        Json.parse(
            audit(
                    write(
                        "a.yaml",
                        "{apiVersion: v1, kind: List, items: [%s, %s]}"
                            .formatted(
                                cart.formatted("one", "True"), cart.formatted("two", "False"))))
                .out());

    assertThat(report.path("unread")).isEmpty();
    assertThat(Json.items(report, "findings"))
        .extracting(each -> Json.text(each, "cluster"))
        .containsExactly("two");
  }

  @Test
  void shardsShowTheirCordonsPartitionsAndWorkspaces() {
    var shard =
        "{apiVersion: core.kcp.io/v1alpha1, kind: Shard, metadata: {name: %s, %s}, spec: {baseURL: 'https://%1$s.demo.test'}}";
    var tree =
        write(
            "a.yaml",
            shard.formatted("root", "labels: {region: eu}"),
            shard.formatted("west", "annotations: {experimental.core.kcp.io/unschedulable: ''}"),
            "{apiVersion: topology.kcp.io/v1alpha1, kind: Partition, metadata: {name: europe}, spec: {selector: {matchLabels: {region: eu}}}}",
            WORKSPACE.formatted(
                "name: older, annotations: {internal.tenancy.kcp.io/shard: 1pfxsevk}",
                "",
                "phase: Ready"),
            WORKSPACE.formatted(
                "name: newer, annotations: {core.kcp.io/shard: west}", "", "phase: Ready"));
    var addresses = addressesOf(tree);

    var panels =
        new ShardsBoard(addresses).read(addresses.planes().open(PlanePath.of("tree")), _ -> {});

    assertThat(panels.get(0).text()).contains("2 shards, 1 cordoned");
    assertThat(panels.get(1).text())
        .contains(
            "Schedulable",
            "Virtual workspace URL: https://root.demo.test",
            "Partitions: root:europe",
            "root:older");
    assertThat(panels.get(2).text()).contains("Cordoned", "Partitions: None", "root:newer");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "apis.kcp.io | apiexportendpointslices | conditions: [{type: APIExportValid, status: 'True'}] | No consumers",
        "apis.kcp.io | apiexportendpointslices | endpoints: [{url: a}], conditions: [{type: APIExportValid, status: 'True'}] | 1 endpoint",
        "apis.kcp.io | apiexportendpointslices | conditions: [{type: APIExportValid, status: 'False'}] | Invalid",
        "cache.kcp.io | cachedresources | phase: Ready, resourceCounts: {local: 3, cache: 1} | Replicating",
        "cache.kcp.io | clustercachedresources | phase: Ready, conditions: [{type: ResourceValid, status: 'False'}] | Invalid",
        "migration.kcp.io | logicalclustermigrations | phase: Migrating | Migrating",
        "migration.kcp.io | logicalclustermigrations | phase: Failed | Failed"
      })
  void otherKindsShowTheirState(String group, String plural, String status, String word) {
    assertThat(
            KcpStates.of(new KindId(group, plural), Values.resource("status: {" + status + "}"))
                .orElseThrow()
                .health()
                .word())
        .isEqualTo(word);
  }
}
