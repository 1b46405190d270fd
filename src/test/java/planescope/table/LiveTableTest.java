package planescope.table;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.snakeyaml.engine.v2.exceptions.Mark;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.nav.Place;
import planescope.plane.Patience;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.live.KubeconfigSource;
import planescope.plane.query.ListPage;
import planescope.plane.query.Query;
import planescope.plane.watch.Freshness;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Failures;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Sources;
import planescope.testing.Tables;
import planescope.testing.Values;
import planescope.testing.Wire;
import tools.jackson.databind.node.ObjectNode;

class LiveTableTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  private final Query widgets = Query.of(Kinds.WIDGETS, Query.Form.TABLE).inNamespace(namespace);
  @AutoClose private final Sources sources = new Sources();
  @AutoClose private final Front front = Front.before(server);
  @TempDir Path folder;
  private volatile TableSnapshot shown = TableSnapshot.LOADING;

  private LiveTable open(Query query, String user) {
    return Tables.open(
        sources.catalog(folder, front.url(), server.token(user)).plane(),
        query,
        Optional.empty(),
        snapshot -> shown = snapshot);
  }

  private String create(String name, int size) {
    return admin.create(Kinds.widget(namespace, name, "{size: " + size + "}"));
  }

  private void shows(Class<? extends Freshness> freshness, String... names) {
    eventually(
        () -> {
          var now = shown;
          assertThat(now.freshness()).isInstanceOf(freshness);
          assertThat(now.rows()).extracting(row -> row.name().name()).containsExactly(names);
        });
  }

  @Test
  void showsTheServersOwnColumnsAndFollowsChanges() {
    var full =
        admin.create(
            "{apiVersion: demo.test/v1, kind: Widget, metadata: {name: full, namespace: %s, labels: {demo.test/tier: web}}, spec: {size: 9007199254740993, tags: {a: b}}}"
                .formatted(namespace));
    admin.patch(full + "/status", "status: {conditions: [{type: Down}, {type: Up, reason: Fine}]}");
    var bare = create("bare", 1);
    try (var _ = open(widgets, "admin")) {
      shows(Freshness.Live.class, "bare", "full");
      assertThat(shown.headings())
          .extracting(Heading::name)
          .containsExactly("Name", "Health", "Size", "Tier", "Why", "Tags", "Age");
      assertThat(shown.rows().getLast().cells())
          .startsWith("full", "", "9007199254740993", "web", "Fine", "{\"a\":\"b\"}");
      assertThat(shown.rows().getFirst().cells()).startsWith("bare", "", "1", "", "", "");

      admin.delete(bare);
      create("new", 2);
      admin.patch(full, "spec: {size: 3}");
      shows(Freshness.Live.class, "full", "new");
      eventually(() -> assertThat(shown.rows().getFirst().cell(2)).isEqualTo("3"));
      assertThat(front.seen())
          .filteredOn(request -> request.url().contains("/widgets?") && !request.isWatch())
          .hasSize(1);
    }
  }

  @Test
  void sortsFiltersAndSelectsByLabel() {
    create("w-10", 5);
    admin.patch(create("w-9", 100), "metadata: {labels: {pick: me}}");
    create("other", 20);
    try (var table = open(widgets, "admin")) {
      shows(Freshness.Live.class, "other", "w-9", "w-10");
      table.arrange(new Arrangement("Size", true, "", false));
      shows(Freshness.Live.class, "w-9", "other", "w-10");
      table.arrange(new Arrangement("Size", false, "W- 10", false));
      shows(Freshness.Live.class, "w-10", "w-9");
      assertThat(shown.total()).isEqualTo(3);
    }
    try (var _ = open(widgets.withLabels("pick in (me, you)"), "admin")) {
      shows(Freshness.Live.class, "w-9");
    }
  }

  @Test
  void showsTheFirstPageAtOnceAndTakesTheRestFromTheServersCache() {
    var names =
        IntStream.range(0, ListPage.SIZE + 20).mapToObj(i -> "w-" + i).toArray(String[]::new);
    Arrays.stream(names).parallel().forEach(name -> create(name, 1));
    // etcd's revision moves on, but not that of the cache of widgets.
    admin.newNamespace();
    var release = new CountDownLatch(1);
    front.when(
        request -> request.url().contains("NotOlderThan"),
        Front.after(release, exchange -> front.forward(exchange, server, "")));
    try (var _ = open(widgets, "admin")) {
      eventually(() -> assertThat(shown.total()).isEqualTo(ListPage.SIZE));
      assertThat(shown.freshness()).isInstanceOf(Freshness.Loading.class);
      release.countDown();
      shows(Freshness.Live.class, names);
      assertThat(front.seen()).noneMatch(request -> request.url().contains("continue="));
    }
    front.when(request -> request.url().contains("NotOlderThan"), Front.status(400, "not here"));
    shown = TableSnapshot.LOADING;
    try (var _ = open(widgets, "admin")) {
      shows(Freshness.Live.class, names);
      assertThat(front.seen()).anyMatch(request -> request.url().contains("continue="));
    }
  }

  @Test
  void saysItIsStaleDuringAnOutageAndEndsEqualToTheServer() throws IOException {
    var doomed = create("doomed", 1);
    try (var _ = open(widgets, "admin")) {
      shows(Freshness.Live.class, "doomed");
      eventually(() -> assertThat(front.openWatches()).isOne());
      var mend = front.when(_ -> true, Front.answer(503, "<html>down</html>"));
      front.cutWatches();
      shows(Freshness.Stale.class, "doomed");
      admin.delete(doomed);
      create("born", 1);
      mend.run();
      shows(Freshness.Live.class, "born");
    }
  }

  @Test
  void afterTheComputerSleptItIsStaleSinceBeforeAndLeavesTheDeadConnections() throws IOException {
    var doomed = create("doomed", 1);
    var slept = new AtomicReference<>(Duration.ZERO);
    var history = new CopyOnWriteArrayList<Freshness>();
    try (var wire = new Wire(server.port());
        var source =
            new KubeconfigSource(
                List.of(Kubeconfigs.write(folder, wire.url(), server.token("admin"))),
                false,
                Map.of(),
                () -> Instant.now().plus(slept.get()));
        var _ =
            Tables.open(
                source.open("test"),
                widgets,
                Optional.empty(),
                snapshot -> {
                  history.add(snapshot.freshness());
                  shown = snapshot;
                })) {
      shows(Freshness.Live.class, "doomed");
      Kinds.probe(source.open("test"));
      wire.silence();
      slept.set(Duration.ofHours(8));
      var asleep = Instant.now();
      admin.delete(doomed);
      create("born", 1);
      shows(Freshness.Live.class, "born");
      assertThat(history)
          .filteredOn(Freshness.Stale.class::isInstance)
          .map(Freshness.Stale.class::cast)
          .isNotEmpty()
          .allSatisfy(
              stale -> {
                assertThat(stale.cause()).hasMessageContaining("the computer was asleep");
                assertThat(stale.since()).isBefore(asleep);
              });
    }
  }

  @Test
  void aRetryAfterHoldsForEveryReaderOfThatAddress() {
    var plane = sources.catalog(folder, front.url(), server.token("admin")).plane();
    var mend =
        front.when(
            request -> request.url().contains("/widgets"),
            exchange -> {
              exchange
                  .getResponseHeaders()
                  .add(
                      "Retry-After",
                      DateTimeFormatter.RFC_1123_DATE_TIME.format(
                          ZonedDateTime.now(ZoneOffset.UTC).plusMinutes(30)));
              Front.status(503, "come back later").handle(exchange);
            });
    Failures.assertFails(
        () -> Patience.briefFor(() -> plane.listAll(widgets)),
        PlaneException.Reason.UNAVAILABLE,
        "come back later");
    mend.run();
    Failures.assertFails(
        () -> Patience.briefFor(() -> plane.listAll(widgets.withLabels("a=b"))),
        PlaneException.Reason.UNAVAILABLE,
        "come back later");
    assertThat(front.seen()).hasSize(1);
    assertThat(Kinds.probe(plane)).isEqualTo("default");
    plane.retryLogin();
    assertThat(plane.listAll(widgets)).isEmpty();
  }

  @Test
  void tellsForbiddenFromEmptyAndDoesNotClaimToWatchWithoutTheRight() {
    var user = server.newUser();
    admin.grant(user, namespace, "demo.test", "widgets", "list");
    try (var _ = open(widgets.inNamespace(""), user)) {
      shows(Freshness.Failed.class);
      assertThat(((Freshness.Failed) shown.freshness()).cause().reason())
          .isEqualTo(PlaneException.Reason.FORBIDDEN);
    }
    try (var _ = open(widgets, user)) {
      eventually(() -> assertThat(front.seen()).anyMatch(Front.Seen::isWatch));
      shows(Freshness.Polled.class);
    }
  }

  @Test
  void asksForTheRestAsPlainObjectsOnlyWhereNoCellIsShown() {
    var group = Admin.unique("plain") + ".test";
    var crd = Values.resource(Kinds.crd(group, "Note", "v1")).copy();
    admin.redefine(crd.toString());
    var names =
        IntStream.range(0, ListPage.SIZE + 5).mapToObj(i -> "n-" + i).toArray(String[]::new);
    var collection = "/apis/%s/v1/namespaces/%s/notes".formatted(group, namespace);
    Arrays.stream(names)
        .parallel()
        .forEach(
            name ->
                admin
                    .send(
                        "POST",
                        collection,
                        Values.yaml(
                                "{apiVersion: %s/v1, kind: Note, metadata: {name: %s}, size: 7}"
                                    .formatted(group, name))
                            .toString())
                    .ok());
    var notes =
        Query.of(
                new ResourceType(new KindId(group, "notes"), "v1", "Note", true),
                Query.Form.TABLE_WITH_OBJECTS)
            .inNamespace(namespace);
    Supplier<String> accepted =
        () ->
            front.seen().stream()
                .filter(request -> request.url().contains("NotOlderThan"))
                .toList()
                .getLast()
                .headers()
                .getFirst("Accept");

    try (var _ = open(notes, "admin")) {
      shows(Freshness.Live.class, names);
      assertThat(shown.rows()).extracting(row -> row.cell(0)).containsExactly(names);
      assertThat(accepted.get()).doesNotContain("Table");

      ((ObjectNode) crd.at("/spec/versions/0"))
          .set(
              "additionalPrinterColumns",
              Values.yaml("[{name: Size, type: integer, jsonPath: .size}]"));
      admin.redefine(crd.toString());
      eventually(
          () ->
              assertThat(shown.rows())
                  .hasSize(names.length)
                  .allMatch(row -> row.cells().contains("7")));
      assertThat(accepted.get()).contains("Table");
    } finally {
      admin.send(
          "DELETE", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/notes." + group, "");
    }
  }

  private record Marker(Needs needs, AtomicReference<Health> badge) implements RowMarker {
    @Override
    public Optional<Mark> mark(Resource object) {
      return Optional.ofNullable(badge.get()).map(Mark::new);
    }
  }

  private void showsBadge(Health badge) {
    eventually(
        () -> assertThat(shown.rows()).extracting(Row::mark).containsExactly(Optional.of(badge)));
  }

  @Test
  void aBusyBadgeIsWorkedOutAgainThoughItsObjectIsSilent() {
    create("one", 1);
    var badge = new AtomicReference<>(Health.busy("Pausing"));
    try (var _ =
        Tables.open(
            sources.catalog(folder, front.url(), server.token("admin")).plane(),
            widgets,
            Optional.of(new Marker(RowMarker.Needs.OBJECTS, badge)),
            snapshot -> shown = snapshot)) {
      showsBadge(Health.busy("Pausing"));
      badge.set(Health.error("Stuck pausing"));
      showsBadge(Health.error("Stuck pausing"));
    }
  }

  @Test
  void aTableAcrossWorkspacesRefreshesBadgesThatDependOnOtherObjects() {
    create("one", 1);
    var badge = new AtomicReference<>(Health.good("Running"));
    try (var _ =
        new MultiPlaneTable(
            sources.tree(Kubeconfigs.write(folder, front.url(), server.token("admin"))),
            new Place.Table.PlaneAndBelow(PlanePath.of("test")),
            Tables.spec(
                widgets, (_, _) -> Optional.of(new Marker(RowMarker.Needs.NEIGHBOURS, badge))),
            Arrangement.DEFAULT,
            snapshot -> shown = snapshot,
            _ -> {})) {
      showsBadge(Health.good("Running"));
      badge.set(Health.neutral("Paused"));
      showsBadge(Health.neutral("Paused"));
    }
  }
}
