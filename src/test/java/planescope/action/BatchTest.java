package planescope.action;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.edit.Outcome;
import planescope.edit.store.Journal;
import planescope.edit.store.JournalEntry;
import planescope.model.ObjectName;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.testing.Actions;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.ResizeAction;
import planescope.testing.Sources;
import planescope.testing.Unchecked;

class BatchTest {
  private static final int OBJECTS = 20;

  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  private final List<String> paths = new ArrayList<>();
  private final List<ObjectRef> refs = new ArrayList<>();
  @AutoClose private final Sources sources = new Sources();
  @AutoClose private final Front front = Front.before(server);
  @AutoClose private Actions actions;
  @TempDir Path folder;
  private PlaneTree planes;
  private Catalog catalog;

  @BeforeEach
  void connect() {
    planes = sources.tree(Kubeconfigs.write(folder, front.url(), server.token("admin")));
    catalog = planes.open(PlanePath.of("test"));
    actions = new Actions(folder);
    for (int i = 0; i < OBJECTS; i++) {
      paths.add(admin.create(Kinds.widget(namespace, "w" + i, "{size: 1, colour: red}")));
      refs.add(new ObjectRef(catalog, Kinds.WIDGETS, new ObjectName(namespace, "w" + i)));
    }
  }

  private Batch review(ObjectAction action) {
    return actions.review(action, catalog, refs, Map.of(ResizeAction.SIZE, "7"));
  }

  private List<String> sizes() {
    return paths.stream().map(path -> admin.get(path).text("spec", "size")).toList();
  }

  private long requestsFor(String part) {
    return front.seen().stream().filter(request -> request.url().contains(part)).count();
  }

  /** Holds each real write back until the latch opens. */
  private void holdWrites(CountDownLatch gate, AtomicInteger held) {
    front.when(
        Front.Seen::isRealWrite,
        exchange -> {
          held.incrementAndGet();
          assertThat(Unchecked.get(() -> gate.await(1, TimeUnit.MINUTES))).isTrue();
          front.forward(exchange, server, "");
        });
  }

  @Test
  void eachObjectIsDryRunAndTheSchemaIsReadOnce() {
    var batch = review(new ResizeAction());

    assertThat(batch.ready()).hasSize(OBJECTS);
    assertThat(requestsFor("dryRun=All")).isEqualTo(OBJECTS);
    assertThat(requestsFor("customresourcedefinitions/widgets")).isOne();
    assertThat(sizes()).containsOnly("1");
  }

  @Test
  void aFewWritesAreSentAtATimeAndACancelStopsTheRest() {
    var batch = review(new ResizeAction());
    var gate = new CountDownLatch(1);
    var held = new AtomicInteger();
    holdWrites(gate, held);

    var started = actions.start(batch);
    eventually(() -> assertThat(held).hasValue(Concurrently.MAX_AT_ONCE));
    assertThat(actions.running()).containsExactly("Sent 0 of 20");
    started.job().cancel();
    gate.countDown();

    assertThat(started.results().join().ready()).hasSize(OBJECTS - Concurrently.MAX_AT_ONCE);
    assertThat(sizes()).filteredOn("7"::equals).hasSize(Concurrently.MAX_AT_ONCE);
    assertThat(actions.journal().entries())
        .map(JournalEntry::title)
        .containsExactly("Resize 8 Widgets in test");
  }

  @Test
  void aRevertTakesBackTheWholeEntryAndKeepsWhatOthersChanged() {
    assertThat(actions.send(review(new ResizeAction())).isComplete()).isTrue();
    admin.patch(paths.get(3), "spec: {colour: blue}");
    admin.patch(paths.get(4), "spec: {size: 9}");
    var entry = new Journal(folder, "test", Assertions::fail).entries().getFirst();

    var results =
        actions.send(actions.review(new RevertAction(planes, entry), catalog, List.of(), Map.of()));

    assertThat(results.items())
        .filteredOn(BatchItem::hasFailed)
        .singleElement()
        .matches(
            item -> item.title().endsWith("/w4") && item.outcome() instanceof Outcome.Conflicted);
    assertThat(sizes()).filteredOn(size -> !size.equals("1")).containsExactly("9");
    assertThat(admin.get(paths.get(3)).text("spec", "colour")).isEqualTo("blue");
    assertThat(actions.journal().entries())
        .map(JournalEntry::title)
        .containsExactly("Revert 19 Widgets in test", "Resize 20 Widgets in test");
  }

  @Test
  void aRevertCreatesWhatWasDeleted() {
    actions.send(review(new DeleteAction(planes)));
    assertThat(admin.send("GET", paths.getFirst(), "").status()).isEqualTo(404);
    var entry = actions.journal().entries().getFirst();

    var results =
        actions.send(actions.review(new RevertAction(planes, entry), catalog, List.of(), Map.of()));

    assertThat(Actions.failures(results)).isEmpty();
    assertThat(sizes()).hasSize(OBJECTS).containsOnly("1");
  }
}
