package planescope.kcp;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Failures.assertFails;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.panel.Handover;
import planescope.panel.Intent;
import planescope.plane.PlaneException.Reason;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneAddress;
import planescope.testing.Front;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Sources;

/** A context whose URL has no /clusters/, with the token of a service account in root:org. */
class AccountContextTest {
  private static final PlanePath TOP = PlanePath.of("test");
  private static final PlanePath TEAM = PlaneAddress.below(TOP, "team").orElseThrow();

  @AutoClose private final KcpRouter kcp = new KcpRouter(KcpKinds.current());
  @AutoClose private final Sources sources = new Sources();
  private Addresses addresses;

  @BeforeEach
  void makeTwoTeams(@TempDir Path folder) {
    Stream.of("root:org", "root:org:team").forEach(path -> kcp.workspace(path, "universal"));
    kcp.register("root:team", "root:universal");
    addresses = new Addresses(sources.tree(kcp.accountKubeconfig(folder, "root:org")));
  }

  private String answersAs(PlanePath plane) {
    return Kcp.logicalCluster(addresses.planes().open(plane))
        .orElseThrow()
        .annotation(Kcp.PATH_ANNOTATION);
  }

  private List<String> handOver(PlanePath plane) {
    return new Handover(addresses.planes())
        .actions(plane).stream().map(action -> ((Intent.Copy) action.intent()).text()).toList();
  }

  private Runnable forbidInContext(String resources) {
    return kcp.front()
        .when(
            request -> request.url().matches("/edge/api.*/(" + resources + ")\\b.*"),
            Front.status(403, "access denied"));
  }

  @Test
  void childrenHangFromTheAccountsOwnWorkspace() {
    addresses.planes().open(TEAM);
    assertThat(kcp.front().seen()).as("Opening a plane dials nothing").isEmpty();

    assertThat(answersAs(TEAM)).isEqualTo("root:org:team");
    assertThat(addresses.of(TOP)).isEqualTo("root:org");
    assertThat(addresses.of(TEAM)).isEqualTo("root:org:team");
  }

  @Test
  void absolutePathsLeadWhereTheySay() {
    assertThat(addresses.open(TOP, "root:org:team")).isEqualTo(TEAM);
    assertThat(answersAs(addresses.open(TOP, "root"))).isEqualTo("root");
    assertThat(answersAs(addresses.open(TOP, "root:team"))).isEqualTo("root:team");
  }

  @Test
  void aListedChildIsHandedOverByItsRealAddress() {
    assertThat(addresses.planes().children(TOP).planesBelow(TOP)).containsExactly(TEAM);

    assertThat(handOver(TEAM))
        .hasSize(2)
        .allMatch(text -> text.contains("/edge/clusters/root:org:team"));
  }

  @Test
  void anotherObjectNamesTheClusterWhereTheLogicalClusterIsForbidden() {
    forbidInContext("logicalclusters");

    assertThat(answersAs(TEAM)).isEqualTo("root:org:team");
    assertThat(addresses.of(TEAM)).isEqualTo(kcp.nameOf("root:org") + ":team");
  }

  @Test
  void aWorkspaceThatCannotBeLearnedIsNotGuessed() {
    var allow = forbidInContext("logicalclusters|workspaces|namespaces");

    assertFails(
        addresses.planes().open(TEAM)::all, Reason.FORBIDDEN, "is not known", "Add /clusters/PATH");
    assertFails(() -> addresses.of(TOP), Reason.FORBIDDEN, "is not known");
    assertThat(handOver(TEAM)).isEmpty();
    assertThat(kcp.front().seen()).noneMatch(request -> request.url().contains("/clusters/"));
    assertThat(addresses.of(addresses.open(TOP, "root:org:team"))).isEqualTo("root:org:team");

    allow.run();
    assertThat(answersAs(TEAM)).isEqualTo("root:org:team");
  }
}
