package planescope.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.edit.TextEdit;
import planescope.edit.store.FileDrafts;
import planescope.testing.ManualTasks;
import planescope.testing.PlainBuffer;
import planescope.testing.Values;
import planescope.yaml.Span;

/** A file's text in an editor, and on disk. */
class FileDraftTest {
  private static final String TEXT = "a: 1 # one\nb: 2\nc: 3\nd: 4\ne: 5\n";

  private final ManualTasks tasks = new ManualTasks();
  private PlainBuffer buffer = new PlainBuffer();
  @TempDir Path folder;

  private FileDraft open(Path file) {
    buffer = new PlainBuffer();
    var text = FileDraft.read(file);
    var draft = new FileDraft(tasks, buffer, file, text, text);
    draft.refresh();
    tasks.settle();
    return draft;
  }

  private boolean save(FileDraft draft) {
    var saved = new ArrayList<Boolean>();
    draft.save(() -> saved.add(true), () -> saved.add(false));
    tasks.settle();
    assertThat(saved).hasSize(1);
    return saved.getFirst();
  }

  @Test
  void savingChangesNoByteThatTheUserDidNot() throws IOException {
    var random = new Random(Long.getLong("seed", 3));
    var bodies =
        List.of(
            "key%d: value",
            "  - item%d   ",
            "# é 日本 😀 %d",
            "k%d:\t\"tab\"",
            "--- # %d",
            "x%d: \u00A0\u2028\u0085y",
            "\uFEFFb%d: 1");
    var ends = List.of(List.of("\n"), List.of("\r\n"), List.of("\r"), List.of("\n", "\r\n"));
    for (int round = 0; round < 300; round++) {
      var charset =
          Charset.forName(List.of("UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE").get(random.nextInt(4)));
      var mark = !charset.equals(UTF_8) || random.nextBoolean() ? "\uFEFF" : "";
      var own = ends.get(random.nextInt(ends.size()));
      var lines = new ArrayList<>(List.of("first: 0" + own.getFirst()));
      for (int i = random.nextInt(12); i >= 0; i--) {
        lines.add(
            bodies.get(random.nextInt(bodies.size())).formatted(i)
                + own.get(random.nextInt(own.size()))
                + (random.nextInt(5) == 0 ? own.getLast() : ""));
      }
      lines.add(random.nextBoolean() ? "last: 0" : "last: 0" + own.getLast());
      var file =
          Files.write(
              folder.resolve(round + ".yaml"), (mark + String.join("", lines)).getBytes(charset));
      var mode =
          PosixFilePermissions.fromString(
              List.of("rw-r--r--", "rwxr-x---", "rw-------").get(random.nextInt(3)));
      Files.setPosixFilePermissions(file, mode);
      var opened =
          random.nextBoolean()
              ? file
              : Files.createSymbolicLink(folder.resolve(round + ".link"), file.getFileName());
      var draft = open(opened);

      int at = 1 + random.nextInt(lines.size() - 1);
      int offset = LineEnds.asInEditor(String.join("", lines.subList(0, at))).length();
      var line = lines.get(at);
      switch (random.nextInt(3)) {
        case 0 -> {
          buffer.apply(List.of(new TextEdit(new Span(offset, offset), "ü")));
          lines.set(at, "ü" + line);
        }
        case 1 -> {
          buffer.apply(List.of(new TextEdit(new Span(offset, offset), "new: line\n")));
          lines.add(
              at, "new: line" + (lines.get(at - 1).endsWith("\r\n") ? "\r\n" : own.getFirst()));
        }
        default -> {
          buffer.apply(
              List.of(
                  new TextEdit(new Span(offset, offset + LineEnds.asInEditor(line).length()), "")));
          lines.remove(at);
        }
      }

      assertThat(save(draft)).isTrue();
      assertThat(file)
          .as("round %d", round)
          .hasBinaryContent((mark + String.join("", lines)).getBytes(charset));
      assertThat(Files.getPosixFilePermissions(file)).isEqualTo(mode);
      assertThat(Files.isSymbolicLink(opened)).isEqualTo(!opened.equals(file));
      assertThat(draft.edited().get()).isFalse();
    }
  }

  @Test
  void anEmptyLineAfterALoneCarriageReturnStaysALine() {
    assertThat(LineEnds.asInEditor(LineEnds.restored("a\n\nc", "a\rb\nc"))).isEqualTo("a\n\nc");
  }

  @Test
  void aChangeOnDiskIsLoadedOrMergedAndNeverOverwritten() {
    var file = Values.write(folder.resolve("a.yaml"), TEXT);
    var draft = open(file);
    Values.write(file, TEXT.replace("e: 5", "e: 50"));
    draft.refresh();
    tasks.settle();
    assertThat(buffer.text()).contains("e: 50");
    assertThat(draft.edited().get()).isFalse();

    buffer.overtype("a: 1", "a: 10");
    Values.write(file, TEXT.replace("e: 5", "e: 500").replace("b: 2", "b: 20"));

    assertThat(save(draft)).isTrue();
    assertThat(file).hasContent("a: 10 # one\nb: 20\nc: 3\nd: 4\ne: 500\n");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aConflictWaitsForTheUser(boolean keepsMine) {
    var file = Values.write(folder.resolve("a.yaml"), TEXT);
    var draft = open(file);
    buffer.overtype("b: 2", "b: mine");
    var theirs = TEXT.replace("b: 2", "b: theirs").replace("e: 5", "e: 6");
    Values.write(file, theirs);

    assertThat(save(draft)).isFalse();
    assertThat(draft.notice().get()).isInstanceOf(FileDraft.Notice.Conflict.class);
    assertThat(file).hasContent(theirs);
    if (keepsMine) {
      draft.keepMine();
    } else {
      draft.discard();
    }
    tasks.settle();
    assertThat(save(draft)).isTrue();
    assertThat(file).hasContent(keepsMine ? theirs.replace("theirs", "mine") : theirs);
  }

  @Test
  void linesAddedToABlockThatWasRemovedAreAConflict() {
    assertThat(
            LineMerge.of(
                    "a:\n  x: 1\nb:\n  y: 1\nc: 1",
                    "a:\n  x: 1\nb:\n  y: 1\n  z: 1\nc: 1",
                    "a:\n  x: 1\nc: 1")
                .hasConflicts())
        .isTrue();
  }

  @Test
  void aFileThatIsGoneOrUnreadableLosesNoText() throws IOException {
    var file = Values.write(folder.resolve("a.yaml"), TEXT);
    var draft = open(file);
    buffer.overtype("b: 2", "b: mine");
    Files.write(file, new byte[] {'a', (byte) 0xE9, '\n'});
    assertThat(save(draft)).isFalse();
    assertThat(draft.notice().get().toString()).contains("a.yaml is not saved", "not valid UTF-8");

    Files.delete(file);
    draft.refresh();
    tasks.settle();
    assertThat(draft.notice().get()).isEqualTo(new FileDraft.Notice.Gone());
    assertThat(save(draft)).isTrue();
    assertThat(file).hasContent(TEXT.replace("b: 2", "b: mine"));
  }

  @Test
  void unsavedTextIsKeptForOneWindowAndNeverWithASecret() throws IOException {
    Values.write(
        Files.createDirectory(folder.resolve("file-drafts")).resolve("old.json"),
        Values.file("/formats/file-drafts/file-draft-1.json"));
    var web = Path.of("/repository/web.yaml");
    try (var one = new FileDrafts(folder, warning -> fail(warning));
        var other = new FileDrafts(folder, warning -> fail(warning))) {
      assertThat(one.waiting()).containsExactly(web);
      assertThat(other.take(web))
          .contains(new FileDrafts.Stored("old", web, "replicas: 1\n", "replicas: 2 # agreed\n"));
      assertThat(one.take(web)).isEmpty();

      assertThat(
              one.keep("cut", web, "kind: Secret\nstringData: {a: hunter2}\n", () -> "a: 1").join())
          .isFalse();
      assertThat(
              one.keep("typed", web, "", () -> "kind: Secret\nstringData: {a: hunter2}\n").join())
          .isFalse();
    }
    assertThat(folder.resolve("file-drafts").toFile().list()).containsExactly("old.json");
  }
}
