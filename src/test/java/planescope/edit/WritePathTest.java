package planescope.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.cli.Wiring;
import planescope.edit.merge.Merge;
import planescope.edit.review.Explanation;
import planescope.edit.store.Journal;
import planescope.edit.store.JournalEntry;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.DeleteOptions;
import planescope.plane.Write;
import planescope.secret.SecretMask;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Sources;
import planescope.testing.Values;
import planescope.testing.Writes;
import planescope.versions.Corrections;

class WritePathTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();

  private final String path =
      admin.create(Kinds.widget(namespace, "one", "{size: 1, colour: red, parts: [a, b]}"));
  private final Resource base = admin.get(path);
  @AutoClose private final Sources sources = new Sources();
  @AutoClose private final Front front = Front.before(server);
  private Catalog catalog;
  private Journal journal;
  private WritePath writes;

  @BeforeEach
  void connect(@TempDir Path folder) {
    journal = new Journal(folder, "test", Assertions::fail);
    writes = Wiring.writePath(journal, new Corrections());
    catalog = sources.catalog(folder, front.url(), server.token("admin"));
  }

  /** Edits the text that an editor would show. */
  private Outcome review(ResourceType type, Resource object, String old, String typed) {
    var text = ObjectText.of(object, false);
    assertThat(text).contains(old);
    return writes.review(
        catalog,
        new Edit.Update(
            type,
            object,
            DraftText.read(text.replace(old, typed)).object().orElseThrow(),
            Map.of()));
  }

  private Outcome review(String old, String typed) {
    return review(Kinds.WIDGETS, base, old, typed);
  }

  private Outcome send(Outcome reviewed) {
    return Writes.send(writes, reviewed);
  }

  private static List<String> changes(Outcome review) {
    return Explanation.of((Review) review, false).diff().lines().changes().stream()
        .map(
            line ->
                line.change()
                    + " "
                    + line.text().strip()
                    + (line.byServer() ? " by the server" : ""))
        .toList();
  }

  private List<Front.Seen> realWrites() {
    return front.seen().stream().filter(Front.Seen::isRealWrite).toList();
  }

  @Test
  void writesNothingBeforeTheReviewIsSentAndThenJournalsIt() {
    var review = review("size: 1", "size: 0440 # octal");
    assertThat(changes(review)).containsExactly("REMOVED size: 1", "ADDED size: 288");
    assertThat(admin.get(path)).isEqualTo(base);
    assertThat(send(review)).isInstanceOf(Outcome.Saved.class);
    assertThat(admin.get(path).text("spec", "size")).isEqualTo("288");
    assertThat(journal.entries())
        .map(JournalEntry::title)
        .containsExactly("Save Widget " + namespace + "/one in test");
  }

  @Test
  void changingOneFieldLeavesEveryAwkwardValueAsItWas() {
    var awkward =
        admin.patch(
            path,
            """
            spec:
              free: {a: "3", b: "1e3", c: "1.10", d: 3600000, e: 9007199254740993, f: 9223372036854775807, g: "on", "y": "NO", h: 0.1, i: 1.5e+300,
                due: "2031-03-04", at: "2031-03-04T05:06:07+02:00", text: "one \\n\\ttwo \\"q\\"\\n\\n", crlf: "a\\r\\nb", long: "%s", none: [], empty: {}}
            """
                .formatted("word ".repeat(60)));
    var review = review(Kinds.WIDGETS, awkward, "colour: red", "colour: blue");
    assertThat(changes(review)).containsExactly("REMOVED colour: red", "ADDED colour: blue");
    send(review);
    assertThat((Object) Json.at(admin.get(path).json(), "spec", "free"))
        .isEqualTo(Json.at(awkward.json(), "spec", "free"));
  }

  @Test
  void keepsOtherPeoplesChangesEvenIfTheResourceVersionIsDeletedFromTheText() {
    admin.patch(path, "spec: {colour: green}");
    var typed =
        Values.resource(Kinds.widget(namespace, "one", "{size: 5, colour: red, parts: [a, b]}"));
    var review = writes.review(catalog, new Edit.Update(Kinds.WIDGETS, base, typed, Map.of()));
    assertThat(((Review) review).write().object().resourceVersion())
        .isEqualTo(admin.get(path).resourceVersion());
    send(review);
    assertThat((Object) admin.get(path).json().path("spec"))
        .isEqualTo(Values.yaml("{size: 5, colour: green, parts: [a, b]}"));
  }

  @Test
  void savesAfterAStatusChangeButAsksAgainAfterAnyOther() {
    var review = review("size: 1", "size: 5");
    admin.patch(path, "spec: {colour: green}");
    var again = send(review);
    assertThat(admin.get(path).text("spec", "size")).isEqualTo("1");
    admin.patch(path + "/status", "status: {beat: 1}");
    assertThat(send(again)).isInstanceOf(Outcome.Saved.class);
    assertThat(admin.get(path).text("spec", "size")).isEqualTo("5");
  }

  @Test
  void stopsAtAConflictAndOverrulesOnlyWhatWasShown() {
    admin.patch(path, "spec: {parts: [first, a, b]}");
    var conflicted = (Outcome.Conflicted) review("- b", "- c");
    assertThat(conflicted.conflicts())
        .extracting(conflict -> conflict.path().toString())
        .containsExactly("spec.parts");
    admin.patch(path, "spec: {parts: [later]}");
    var later =
        (Outcome.Conflicted)
            writes.review(
                catalog,
                conflicted.deciding(Map.of(conflicted.conflicts().getFirst(), Merge.Side.MINE)));
    assertThat(realWrites()).isEmpty();
    assertThat(
            writes.review(
                catalog, later.deciding(Map.of(later.conflicts().getFirst(), Merge.Side.THEIRS))))
        .isInstanceOf(Outcome.Unchanged.class);
    send(
        writes.review(
            catalog, later.deciding(Map.of(later.conflicts().getFirst(), Merge.Side.MINE))));
    assertThat(Json.texts(admin.get(path).json(), "spec", "parts")).containsExactly("a", "c");
  }

  @Test
  void noticesAnObjectThatWasDeletedOrMadeAgain() {
    var update = review("size: 1", "size: 5");
    var delete = writes.review(catalog, new Edit.Delete(Kinds.WIDGETS, base, DeleteOptions.USUAL));
    assertThat(admin.get(path)).as("a delete's dry run deletes nothing").isEqualTo(base);
    admin.delete(path);
    assertThat(send(update)).isEqualTo(new Outcome.Gone(false));
    var second = admin.get(admin.create(Kinds.widget(namespace, "one", "{}")));
    assertThat(send(update)).isEqualTo(new Outcome.Gone(true));
    assertThat(send(delete)).isEqualTo(new Outcome.Gone(true));
    assertThat(admin.get(path)).isEqualTo(second);
  }

  @ParameterizedTest
  @CsvSource({
    "size: 1, size: -1, spec.size",
    "size: 1, sise: 1, spec.sise",
    "size: 1, size: 9223372036854775808, spec.size",
    "name: one, name: two, metadata.name",
    "kind: Widget, kind: Secret, kind"
  })
  void namesTheFieldThatIsRefused(String old, String typed, String field) {
    assertThat(((Outcome.Refused) review(old, typed)).problems())
        .extracting(problem -> problem.path().toString())
        .contains(field);
    assertThat(realWrites()).isEmpty();
  }

  @Test
  void sendsNothingForAnEditThatChangesNothing() {
    assertThat(review("size: 1", "size: 1 # agreed")).isInstanceOf(Outcome.Unchanged.class);
    assertThat(realWrites()).isEmpty();
  }

  @Test
  void anEditOfTheStatusAloneIsAWriteOfTheStatus() {
    assertThat(((Review) review("spec:", "status: {a: 1}\nspec:")).write())
        .isInstanceOf(Write.Status.class);
    assertThat(realWrites()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {429, 500, 503, 504})
  void neverSendsAWriteTwiceAndSaysThatItHasNotLanded(int status) {
    var review = review("size: 1", "size: 5");
    front.when(Front.Seen::isRealWrite, Front.status(status, "trouble"));

    assertThat(((Outcome.Uncertain) send(review)).message()).contains("has not been applied");
    assertThat(realWrites()).hasSize(1);
    assertThat(journal.entries()).extracting(JournalEntry::isConfirmed).containsExactly(false);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void saysThatAWriteLandedThoughItTimedOutOrItsAnswerWasLost(boolean timesOut) {
    var review = review("size: 1", "size: 5");
    front.when(
        Front.Seen::isRealWrite,
        exchange -> {
          front.ask(exchange, server, "").body().close();
          if (!timesOut) {
            throw new IOException("The answer is lost.");
          }
          Front.status(504, "request did not complete within the allotted timeout")
              .handle(exchange);
        });

    assertThat(((Outcome.Saved) send(review)).warnings())
        .singleElement()
        .asString()
        .contains("the write succeeded");
    assertThat(realWrites()).hasSize(1);
  }

  @Test
  void savesAnObjectWhoseStatusChangesFiveTimesASecond() {
    var beats = new AtomicInteger();
    try (var controller = Executors.newSingleThreadScheduledExecutor()) {
      var beating =
          controller.scheduleAtFixedRate(
              () ->
                  admin.patch(path + "/status", "status: {beat: " + beats.incrementAndGet() + "}"),
              0,
              200,
              TimeUnit.MILLISECONDS);
      var review = review("size: 1", "size: 5");
      int reviewedAt = beats.get();
      eventually(() -> assertThat(beats.get()).isGreaterThan(reviewedAt + 2));

      assertThat(send(review)).isInstanceOf(Outcome.Saved.class);
      beating.cancel(false);
    }
    assertThat(admin.get(path).text("spec", "size")).isEqualTo("5");
    assertThat(admin.get(path).text("status", "beat")).isEqualTo(beats.toString());
  }

  @Test
  void givesUpAfterABoundedNumberOfConflicts() {
    var review = review("size: 1", "size: 5");
    var beats = new AtomicInteger();
    front.when(
        Front.Seen::isRealWrite,
        exchange -> {
          admin.patch(path + "/status", "status: {beat: " + beats.incrementAndGet() + "}");
          front.forward(exchange, server, "");
        });

    assertThat(((Outcome.Refused) send(review)).message()).contains("Nothing was written");
    assertThat(realWrites()).hasSize(10);
    assertThat(journal.entries()).isEmpty();
  }

  @Test
  void createsInTheChosenNamespaceAndThroughAnyVersionThatLosesNothing() {
    var typed =
        Values.resource(
            "{apiVersion: multicluster.x-k8s.io/v1alpha1, kind: ServiceImport, metadata: {name: new, uid: copied, resourceVersion: '1'}, spec: {type: Headless, ports: []}}");
    var review = writes.review(catalog, new Edit.Create(typed, namespace));
    assertThat(((Review) review).warnings()).isEmpty();
    assertThat(((Outcome.Saved) send(review)).object().namespace()).isEqualTo(namespace);
    assertThat(
            ((Outcome.Refused) writes.review(catalog, new Edit.Create(typed, namespace))).message())
        .contains("already exists");
  }

  @Test
  void masksASecretEverywhereAndNeverSavesTheMask() {
    var secretPath =
        admin.create(
            """
            {apiVersion: v1, kind: Secret, data: {keep: a2VlcC1tZQ==, swap: b2xkLXZhbHVl},
             metadata: {name: s, namespace: %s, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"keep":"keep-me"}}', copy: 'was a2VlcC1tZQ==', kcp.io/path: plain}}}
            """
                .formatted(namespace));
    var secret = admin.get(secretPath);
    assertThat(ObjectText.of(secret, false))
        .doesNotContain("a2VlcC1tZQ", "keep-me", "b2xk")
        .contains("kcp.io/path: plain");

    assertThat(
            ((Outcome.Refused) review(Kinds.SECRETS, secret, "keep: ", "renamed: "))
                .problems()
                .getFirst()
                .message())
        .contains("mask");
    assertThat(review(Kinds.SECRETS, secret, "swap: " + SecretMask.MASK, "swap: x•"))
        .isInstanceOf(Outcome.Refused.class);
    assertThat(
            writes.review(
                catalog,
                new Edit.Create(
                    Values.resource(ObjectText.of(secret, false).replace("name: s", "name: copy")),
                    namespace)))
        .isInstanceOf(Outcome.Refused.class);

    var review = review(Kinds.SECRETS, secret, "swap: " + SecretMask.MASK, "swap: bmV3");
    assertThat(changes(review))
        .containsExactly(
            "REMOVED swap: " + SecretMask.MASK, "ADDED swap: " + SecretMask.MASK + " (changed)");
    send(review);
    var saved = admin.get(secretPath);
    assertThat(Json.textMap(saved.json(), "data"))
        .isEqualTo(Map.of("keep", "a2VlcC1tZQ==", "swap", "bmV3"));
    assertThat(saved.annotations()).isEqualTo(secret.annotations());
  }
}
