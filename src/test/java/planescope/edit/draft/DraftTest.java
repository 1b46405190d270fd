package planescope.edit.draft;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.edit.store.DraftFiles;
import planescope.model.Resource;
import planescope.plane.stored.StoredSource;
import planescope.testing.Kinds;
import planescope.testing.ManualTasks;
import planescope.testing.PlainBuffer;
import planescope.testing.Values;

/** Merging, undoing and keeping a draft, in every order and with no window. */
class DraftTest {
  private static final Duration PAUSE = Duration.ofSeconds(1);

  private final ManualTasks tasks = new ManualTasks();
  private final PlainBuffer buffer = new PlainBuffer();
  private final Draft draft =
      new Draft(
          tasks,
          buffer,
          new DraftTarget.Existing(Kinds.WIDGETS, widget("u", 1, 1, "red")),
          Optional.empty());

  private static Resource widget(String uid, int version, int size, String colour) {
    return Values.resource(
        "{apiVersion: demo.test/v1, kind: Widget, metadata: {name: one, uid: %s, resourceVersion: '%d'}, spec: {size: %d, colour: %s}}"
            .formatted(uid, version, size, colour));
  }

  @BeforeEach
  void load() {
    tasks.settle();
  }

  private void serverHas(Resource copy) {
    draft.onServerCopy(Optional.of(copy));
    pause();
  }

  private void pause() {
    tasks.settle();
    tasks.advance(PAUSE);
    tasks.settle();
  }

  private String baseVersion() {
    return ((DraftTarget.Existing) draft.target()).base().resourceVersion();
  }

  @Test
  void untouchedTextFollowsTheServer() {
    serverHas(widget("u", 2, 1, "blue"));

    assertThat(buffer.text()).contains("colour: blue");
    assertThat(draft.edited().get()).isFalse();
  }

  @Test
  void anothersChangeIsMergedOnceTypingPausesAndCommentsStay() {
    buffer.overtype("size: 1", "size: 5 # agreed");
    draft.onServerCopy(Optional.of(widget("u", 2, 1, "blue")));
    tasks.settle();
    assertThat(buffer.text()).contains("colour: red");
    assertThat(draft.drift().get()).isEqualTo(Draft.Drift.CHANGED);

    pause();
    assertThat(buffer.text()).contains("size: 5 # agreed", "colour: blue");
    assertThat(draft.drift().get()).isEqualTo(Draft.Drift.MERGED);
    assertThat(baseVersion()).isEqualTo("2");
  }

  @Test
  void aFieldThatBothChangedKeepsTheUsersValue() {
    buffer.overtype("size: 1", "size: 5");
    serverHas(widget("u", 2, 9, "red"));

    assertThat(buffer.text()).contains("size: 5");
    assertThat(draft.drift().get()).isEqualTo(Draft.Drift.CONFLICT);
  }

  @Test
  void aMergeThatTypingOvertakesIsDroppedAndDoneAgain() {
    buffer.overtype("size: 1", "size: 5");
    draft.onServerCopy(Optional.of(widget("u", 2, 1, "blue")));
    tasks.advance(PAUSE);
    tasks.finishWork();
    buffer.overtype("size: 5", "size: 55");
    tasks.settle();
    assertThat(buffer.text()).contains("size: 55", "colour: red");

    pause();
    assertThat(buffer.text()).contains("size: 55", "colour: blue");
  }

  @Test
  void undoingAMergeGoesBackToTheOldBaseSoThatASaveRevertsNothing() {
    buffer.overtype("size: 1", "size: 5");
    serverHas(widget("u", 2, 1, "blue"));

    buffer.undo();
    pause();
    assertThat(buffer.text()).contains("size: 5", "colour: red");
    assertThat(baseVersion()).isEqualTo("1");

    buffer.redo();
    assertThat(buffer.text()).contains("colour: blue");
    assertThat(baseVersion()).isEqualTo("2");
  }

  @Test
  void typingWinsOverAReloadThatIsUnderWay() {
    draft.onServerCopy(Optional.of(widget("u", 2, 1, "blue")));
    tasks.finishWork();
    buffer.overtype("size: 1", "size: 5");
    tasks.settle();

    assertThat(buffer.text()).contains("size: 5");
    assertThat(baseVersion()).isEqualTo("1");
  }

  @Test
  void theTextOutlivesItsObject() {
    buffer.overtype("size: 1", "size: 5");
    draft.onServerCopy(Optional.empty());
    assertThat(draft.drift().get()).isEqualTo(Draft.Drift.GONE);

    serverHas(widget("other", 3, 1, "blue"));
    assertThat(draft.drift().get()).isEqualTo(Draft.Drift.REPLACED);
    assertThat(buffer.text()).contains("size: 5", "colour: red");
  }

  @Test
  void theFileFollowsTheTextAndNeverHoldsASecret(@TempDir Path folder) {
    try (var files = new DraftFiles(folder, "test", Assertions::fail)) {
      var plane = StoredSource.sample(true).open("sample");
      var keeper = new DraftKeeper(tasks, files, Optional.empty(), plane, buffer, draft);

      buffer.overtype("size: 1", "size: 5");
      pause();
      tasks.until(
          () ->
              assertThat(files.readAll())
                  .extracting(DraftFiles.Stored::text)
                  .containsExactly(buffer.text()));

      buffer.undo();
      pause();
      tasks.until(() -> assertThat(files.readAll()).isEmpty());

      buffer.overtype("red", "postgres://app:hunter22@db.demo.test");
      assertThat(keeper.flush().join()).isFalse();
      tasks.until(() -> assertThat(keeper.inMemoryOnly().get()).isTrue());
      assertThat(files.readAll()).isEmpty();
    }
  }
}
