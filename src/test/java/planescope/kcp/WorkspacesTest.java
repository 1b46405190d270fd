package planescope.kcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.model.ResourceType;
import planescope.nav.Place;
import planescope.panel.Handover;
import planescope.panel.Intent;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.query.Query;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneWalk;
import planescope.table.Arrangement;
import planescope.table.MultiPlaneTable;
import planescope.table.RowMarker;
import planescope.table.TableSnapshot;
import planescope.testing.Failures;
import planescope.testing.Front;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Panels;
import planescope.testing.Programs;
import planescope.testing.Sources;
import planescope.testing.Tables;
import planescope.testing.Values;
import planescope.testing.Writes;

class WorkspacesTest {
  private static final PlanePath TOP = PlanePath.of("test");

  @AutoClose private final KcpRouter kcp = new KcpRouter(KcpKinds.current());
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;

  private Addresses from(String path) {
    return new Addresses(sources.tree(kcp.kubeconfig(folder, path)));
  }

  private void type(String path, String name, String spec) {
    kcp.create(
        path,
        "{apiVersion: tenancy.kcp.io/v1alpha1, kind: WorkspaceType, metadata: {name: %s}, spec: %s}"
            .formatted(name, spec));
  }

  @ParameterizedTest
  @ValueSource(strings = {"root:org:team", "root:org:team/"})
  void reachesAnyPathOrNameFromAContextDeepInTheTreeAndKeepsThePrefixOnce(String start) {
    Stream.of("root:org", "root:org:team", "root:org:team:app", "root:other")
        .forEach(path -> kcp.workspace(path, "universal"));
    var addresses = from(start);
    var tree = addresses.planes();

    assertThat(addresses.open(TOP, "root:org:team:app")).hasToString("test/app");
    var root = addresses.open(TOP, "root");
    assertThat(tree.children(root).planesBelow(root))
        .extracting(addresses::of)
        .containsExactly("root:org", "root:other");
    assertThat(addresses.of(addresses.open(root, " :root:other "))).isEqualTo("root:other");
    var byName = addresses.open(TOP, kcp.nameOf("root:org"));
    var below = tree.children(byName).planesBelow(byName);
    assertThat(below).extracting(PlanePath::name).containsExactly("team");
    var created =
        Writes.save(
            folder, tree.open(below.getFirst()), NewWorkspace.typed("fresh", Optional.empty()));
    assertThat(created.annotation("kcp.io/cluster")).isEqualTo(kcp.nameOf("root:org:team"));

    assertThat(kcp.front().seen())
        .extracting(Front.Seen::url)
        .anyMatch(url -> url.contains("/openapi/v3/"))
        .allMatch(
            url ->
                url.matches("/edge/clusters/[^/]+/(api|openapi|version).*")
                    && !url.substring(1).contains("/edge"));
    assertThat(kcp.homeRequests()).isZero();
  }

  @Test
  void tellsMissingFromForbiddenFromUnavailableFromMalformed() {
    Stream.of("root:locked", "root:locked:open", "root:down")
        .forEach(path -> kcp.workspace(path, "universal"));
    kcp.forbid("root:locked");
    kcp.makeUnavailable("root:down");
    var addresses = from("root");

    Failures.assertFails(
        () -> addresses.open(TOP, "root:typo"),
        PlaneException.Reason.NOT_FOUND,
        "root has no workspace named typo");
    Failures.assertFails(
        () -> addresses.open(TOP, "root:locked"), PlaneException.Reason.FORBIDDEN, "access denied");
    Failures.assertFails(
        () -> addresses.open(TOP, "root:down"),
        PlaneException.Reason.UNAVAILABLE,
        "Not available.");
    Failures.assertFails(
        () -> addresses.open(TOP, "root/../x"),
        PlaneException.Reason.INVALID,
        "not a workspace path");
    Failures.assertFails(
        () -> addresses.open(TOP, "locked"),
        PlaneException.Reason.FORBIDDEN,
        "A path starts with root");
    assertThat(addresses.open(TOP, "root:locked:open"))
        .as("entering needs no right in the parent")
        .hasToString("test/locked/open");
  }

  @Test
  void homeIsWaitedForAndNeverAskedForInReadOnlyMode() {
    var readOnly = new Addresses(sources.readOnlyTree(kcp.kubeconfig(folder, "root")));
    Failures.assertFails(() -> readOnly.home(TOP), PlaneException.Reason.READ_ONLY, "creates it");
    assertThat(kcp.homeRequests()).isZero();

    assertThat(from("root").home(TOP).name()).isEqualTo(kcp.nameOf("user:admin"));
  }

  @Test
  void aWalkEndsEvenFromAContextThatPointsIntoAMount() {
    kcp.register("inner", "root:root");
    kcp.workspace("inner:child", "universal");
    kcp.mount("root:door", "inner");

    var coverage = PlaneWalk.everywhere(from("root:door").planes()).run(TOP, _ -> {}, _ -> {});

    assertThat(coverage.planes()).hasSize(2);
    assertThat(coverage.unread())
        .singleElement()
        .satisfies(unread -> assertThat(unread.why()).contains("inside a mount"));
  }

  @Test
  void offersTheTypesThatEveryInheritedLimitAllows() {
    type("root", "universal", "{}");
    type("root", "team", "{extend: {with: [{name: universal}]}}");
    type(
        "root",
        "top-only",
        "{extend: {with: [{name: team}]}, limitAllowedParents: {types: [{name: root, path: root}]}}");
    type(
        "root",
        "strict",
        "{limitAllowedChildren: {types: [{name: team, path: root}]}, extend: {with: [{name: org}]}}");
    type(
        "root",
        "org",
        "{extend: {with: [{name: strict}]}, defaultChildWorkspaceType: {name: team, path: root}}");
    type("root", "leaf", "{limitAllowedChildren: {none: true}}");
    kcp.workspace("root:acme", "org");
    kcp.workspace("root:end", "leaf");
    type("root:acme", "squad", "{extend: {with: [{name: team, path: root}]}}");
    var addresses = from("root");

    var offer = new WorkspaceTypes(addresses, addresses.open(TOP, "root:acme")).forChildren();
    assertThat(offer.allowed())
        .extracting(TypeName::toString)
        .containsExactly("root:acme:squad", "root:team");
    assertThat(offer.usual()).contains(new TypeName("root", "team"));
    assertThat(offer.unread()).isEmpty();
    assertThat(
            new WorkspaceTypes(addresses, addresses.open(TOP, "root:end")).forChildren().allowed())
        .isEmpty();

    assertThat(
            Panels.text(Panels.inspect(addresses.planes(), TOP, Kcp.TYPES, Kcp.named("top-only"))))
        .contains(
            "root:top-only | root:team | Any | root:root",
            "root:team | root:universal | Any | Any");

    kcp.forbid("root");
    assertThat(new WorkspaceTypes(from("root:acme"), TOP).forChildren().unread())
        .contains("the types in root");
  }

  @Test
  void theCopiedCommandAndContextWorkInKubectlAndHoldNoCredential() throws Exception {
    kcp.workspace("root:org", "universal");
    kcp.workspace("root:org:inside", "universal");
    var kubeconfig = kcp.kubeconfig(folder.resolve("it's here"), "root");
    var addresses = new Addresses(sources.tree(kubeconfig));
    var copied =
        new Handover(addresses.planes())
            .actions(addresses.open(TOP, "root:org")).stream()
                .map(action -> ((Intent.Copy) action.intent()).text())
                .toList();
    var context = Values.write(folder.resolve("context"), copied.getLast());

    assertThat(copied).noneMatch(text -> text.contains(KcpKinds.current().token("admin")));
    for (var command :
        List.of(
            copied.getFirst().replace("api-resources", "get workspaces"),
            "kubectl --context test/org get workspaces")) {
      var shell = new ProcessBuilder("sh", "-c", command).redirectErrorStream(true);
      shell.environment().clear();
      shell
          .environment()
          .putAll(
              Map.of(
                  "HOME",
                  folder.toString(),
                  "PATH",
                  Programs.require("kubectl").getParent().toString(),
                  "KUBECONFIG",
                  context + ":" + kubeconfig));
      assertThat(new String(shell.start().getInputStream().readAllBytes(), UTF_8))
          .contains("inside");
    }
  }

  @Test
  void aWorkspaceOpenedByNameOffersTheTypesOfThoseAboveIt() {
    type("root", "universal", "{}");
    Stream.of("root:org", "root:org:team").forEach(path -> kcp.workspace(path, "universal"));
    type("root:org", "squad", "{}");
    type("root:org:team", "own", "{}");
    var addresses = from("root");

    var offer =
        new WorkspaceTypes(addresses, addresses.open(TOP, kcp.nameOf("root:org:team")))
            .forChildren();

    assertThat(offer.allowed())
        .extracting(TypeName::toString)
        .containsExactly("root:org:squad", "root:org:team:own", "root:universal");
  }

  @Test
  void aTableOfAllWorkspacesCostsOneRequestForEachThatIsNotWatched() {
    IntStream.range(0, MultiPlaneTable.MAX_WATCHES)
        .forEach(i -> kcp.workspace("root:w" + i, "team"));
    Stream.of("root:w0:a", "root:w0:a:b", "root:w0:a:b:c", "root:w0:a:b:locked")
        .forEach(path -> kcp.workspace(path, "team"));
    kcp.forbid("root:w0:a:b:locked");
    // The deep ones are reached only once every watch is taken.
    var taken = new CountDownLatch(1);
    var rows = new AtomicReference<>(TableSnapshot.LOADING);
    var extent = new AtomicReference<>(MultiPlaneTable.Extent.STARTING);
    kcp.hold("root:w0:a", taken);
    var type = new ResourceType(Kcp.WORKSPACES, "v1alpha1", "Workspace", false);
    try (var _ =
        new MultiPlaneTable(
            from("root").planes(),
            new Place.Table.PlaneAndBelow(TOP),
            Tables.spec(Query.of(type, Query.Form.TABLE_WITH_OBJECTS), RowMarker.Source.NONE),
            Arrangement.DEFAULT,
            rows::set,
            extent::set)) {
      eventually(
          () ->
              assertThat(extent.get().coverage().planes())
                  .hasSize(MultiPlaneTable.MAX_WATCHES + 1));
      taken.countDown();
      eventually(() -> assertThat(extent.get().isReading()).isFalse());
      eventually(() -> assertThat(rows.get().total()).isEqualTo(MultiPlaneTable.MAX_WATCHES + 4));
      assertThat(extent.get().coverage().unread())
          .extracting(unread -> unread.plane().name(), Coverage.Unread::what)
          .containsExactly(tuple("locked", "the whole plane"));
      assertThat(kcp.front().seen())
          .filteredOn(request -> request.url().contains("root:w0:a:b/"))
          .hasSize(1);
    }
  }
}
