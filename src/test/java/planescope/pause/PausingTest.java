package planescope.pause;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import planescope.action.Batch;
import planescope.edit.store.JournalEntry;
import planescope.model.Json;
import planescope.testing.Front;
import planescope.testing.Panels;
import planescope.testing.PauseKinds;
import planescope.testing.Values;

class PausingTest extends PauseFixture {
  private String bucket(String name) {
    return create("cloud.demo.test/v1", "Bucket", name, "{}");
  }

  @Test
  void resumingACompositeLeavesEarlierPausesAlone() {
    var fresh = bucket("fresh");
    var earlier = bucket("earlier");
    var deep = bucket("deep");
    var reference = "{apiVersion: cloud.demo.test/v1, kind: %s, name: %s}";
    var inner =
        create(
            "cloud.demo.test/v1",
            "XStore",
            "inner",
            "{resourceRefs: [%s]}".formatted(reference.formatted("Bucket", "deep")));
    var outer =
        create(
            "cloud.demo.test/v1",
            "XStore",
            "outer",
            "{crossplane: {resourceRefs: [%s]}}"
                .formatted(
                    Stream.of("Bucket fresh", "Bucket earlier", "Bucket gone", "XStore inner")
                        .map(part -> reference.formatted((Object[]) part.split(" ")))
                        .collect(joining(", "))));
    set(true, "", earlier);

    assertThat(send(plan(true, "", true, outer))).isEmpty();
    assertThat(List.of(outer, inner, fresh, earlier, deep))
        .allSatisfy(
            path ->
                assertThat(admin.get(path).annotation("crossplane.io/paused")).isEqualTo("true"));
    assertThat(send(plan(false, "", true, outer))).isEmpty();

    assertThat(List.of(outer, inner, fresh, earlier, deep))
        .filteredOn(path -> !admin.get(path).annotations().isEmpty())
        .containsExactly(earlier);
  }

  @Test
  void thePatchHoldsTheSwitchAndWhoSetItAndOutlastsAChangeElsewhere() {
    var path = bucket("one");
    var plan = plan(true, "", false, path);
    admin.patch(path, "spec: {size: 2}");
    var bodies = new CopyOnWriteArrayList<String>();
    var watching =
        front.when(
            Front.Seen::isRealWrite,
            exchange -> {
              var body = exchange.getRequestBody().readAllBytes();
              bodies.add(new String(body, UTF_8));
              exchange.setStreams(new ByteArrayInputStream(body), null);
              front.forward(exchange, server, "");
            });
    var version = admin.get(path).resourceVersion();

    assertThat(send(plan)).isEmpty();
    watching.run();

    assertThat(Json.parse(bodies.getLast()))
        .isEqualTo(
            Values.yaml(
                "metadata: {annotations: {crossplane.io/paused: 'true', planescope/pause-by: '%s as u'}, resourceVersion: '%s'}"
                    .formatted(System.getProperty("user.name"), version)));
    assertThat(admin.get(path).text("spec", "size")).isEqualTo("2");
  }

  @Test
  void aFailureIsNamedAndStopsNoOther() {
    var paths = Stream.of("a", "b", "c").map(this::bucket).toArray(String[]::new);
    var plan = plan(true, "", false, paths);
    admin.delete(paths[0]);
    front.when(
        request -> request.isRealWrite() && request.url().contains("/buckets/b"),
        Front.status(403, "not this one"));

    assertThat(send(plan))
        .satisfiesExactly(
            first -> assertThat(first).contains("Bucket " + namespace + "/a", "no longer exists"),
            second -> assertThat(second).contains("Bucket " + namespace + "/b", "not this one"));
    assertThat(admin.get(paths[2]).annotation("crossplane.io/paused")).isEqualTo("true");
    eventually(() -> assertThat(actions.running()).containsExactly("Waiting for 1 object"));
  }

  @Test
  void theBoardListsTheOldestFirstAndFlagsWhatIsStuck() {
    var now = Instant.now();
    Map.of("recent", 9, "stuck", 11, "old", 600)
        .forEach(
            (name, minutes) ->
                admin.setStatus(
                    create(
                        "spaces.upbound.io/v1beta1",
                        "ControlPlane",
                        name,
                        "{crossplane: {state: Paused}}"),
                    PauseKinds.condition(
                        "CrossplaneRunning",
                        "False",
                        name.equals("old") ? "Paused" : "Pausing",
                        now.minus(Duration.ofMinutes(minutes)))));
    front.when(
        request -> request.url().contains("/batch/v1/cronjobs"),
        Front.status(403, "no cronjobs for you"));

    var text = Panels.text(new PausedBoard(tree, pauses).read(catalog, _ -> {}));

    assertThat(text.lines().filter(line -> line.startsWith(namespace + "/")))
        .satisfiesExactly(
            line -> assertThat(line).contains("/old", "| Paused |"),
            line -> assertThat(line).contains("/stuck", "| Stuck pausing |"),
            line -> assertThat(line).contains("/recent", "| Pausing |"));
    assertThat(text)
        .contains(
            "cronjobs.batch",
            "no cronjobs for you",
            "test/" + namespace + "/stuck | the whole plane");
  }

  private String composite(String name, String kind, String part) {
    return create(
        "cloud.demo.test/v1",
        "XStore",
        name,
        "{resourceRefs: [{apiVersion: cloud.demo.test/v1, kind: %s, name: %s}]}"
            .formatted(kind, part));
  }

  @Test
  void aPartThatWasOncePausedWithItsCompositeKeepsALaterPauseOfItsOwn() {
    var part = bucket("part");
    var whole = composite("whole", "Bucket", "part");
    send(plan(true, "", true, whole));
    annotate(part, "crossplane.io/external-name", "part-1");
    send(plan(false, "", true, whole));
    set(true, "", part);

    send(plan(true, "", true, whole));
    send(plan(false, "", true, whole));

    assertThat(admin.get(part).annotation("crossplane.io/paused")).isEqualTo("true");
    assertThat(pauses.of(at(part)).getFirst().askedBy()).containsExactly("planescope");
  }

  @Test
  void aSelectedPartIsResumedThoughItsCompositeComesFirst() {
    bucket("part");
    var inner = composite("inner", "Bucket", "part");
    var outer = composite("outer", "XStore", "inner");
    send(plan(true, "", true, inner));
    send(plan(true, "", true, outer));

    var resume = plan(false, "", true, outer, inner);
    int before = front.seen().size();

    assertThat(send(resume)).isEmpty();
    assertThat(front.seen().stream().skip(before))
        .filteredOn(Front.Seen::isRealWrite)
        .map(request -> request.url().replaceAll(".*/|\\?.*", ""))
        .containsExactly("part", "inner", "outer");
  }

  @Test
  void liftingOneOfTwoPausesSaysThatTheOtherHolds() {
    var path = create("cloud.demo.test/v1", "Bucket", "one", "{managementPolicies: []}");
    annotate(path, "crossplane.io/paused", "'true'");
    report(path, "Synced", "False", "ReconcilePaused");

    var plan = allTicked(plan(false, "Managed resource annotation", false, path));

    assertThat(plan.notes())
        .anyMatch(text -> text.endsWith("stays paused by spec.managementPolicies: []."));
    assertThat(send(plan)).isEmpty();
    assertThat(state(path)).containsExactly("Empty management policies: Paused");
    eventually(
        () ->
            assertThat(actions.reports())
                .containsExactly(
                    "Resumed Bucket " + namespace + "/one. Another pause still applies."));
  }

  @Test
  void theCountLeavesOutWhatIsPausedAlready() {
    var paths = Stream.of("a", "b", "c", "d").map(this::bucket).toArray(String[]::new);
    annotate(paths[1], "crossplane.io/paused", "'true'");

    var plan = plan(true, "", false, paths);
    assertThat(Batch.name(plan.ready())).isEqualTo("3 Buckets");
    assertThat(send(plan)).isEmpty();
    Stream.of(paths).forEach(path -> report(path, "Synced", "False", "ReconcilePaused"));

    eventually(() -> assertThat(actions.reports()).containsExactly("Paused 3 Buckets."));
    assertThat(actions.journal().entries())
        .map(JournalEntry::title)
        .containsExactly("Pause 3 Buckets in test");
  }

  @Test
  void aResumeDuringAPauseEndsItsWaitQuietly() {
    var paths = Stream.of("a", "b", "c").map(this::bucket).toArray(String[]::new);
    send(plan(true, "", false, paths));
    eventually(() -> assertThat(actions.running()).containsExactly("Waiting for 3 objects"));

    send(plan(false, "", false, paths));

    eventually(() -> assertThat(actions.running()).isEmpty());
    assertThat(actions.reports()).containsExactly("Resumed 3 Buckets.");
  }

  @Test
  void aPauseThatSomeoneElseLiftsIsReported() {
    var path = bucket("one");
    send(plan(true, "", false, path));

    annotate(path, "crossplane.io/paused", "null");

    eventually(
        () ->
            assertThat(actions.reports())
                .containsExactly(
                    "Pause Bucket " + namespace + "/one: Someone has reverted the change."));
  }
}
