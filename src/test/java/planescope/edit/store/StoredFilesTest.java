package planescope.edit.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.edit.review.Revert;
import planescope.plane.Write;
import planescope.plane.stored.StoredSource;
import planescope.testing.Kinds;
import planescope.testing.Sources;
import planescope.testing.Values;

class StoredFilesTest {
  private static final Path RELEASED = Path.of("src/test/resources/formats");

  private final List<String> troubles = new ArrayList<>();

  @Test
  void opensADraftOfVersion1() {
    try (var files = new DraftFiles(RELEASED, "example", troubles::add)) {
      var kept = files.readAll().getFirst();
      assertThat(kept.text()).contains("size: 5 # agreed");
      assertThat(kept.base().orElseThrow().resourceVersion()).isEqualTo("7");
      assertThat(kept.destination().type()).isEqualTo(Kinds.WIDGETS);
      assertThat(kept.destination().plane().name()).isEqualTo("team");
    }
    assertThat(troubles).isEmpty();
  }

  @Test
  void opensAJournalOfVersion1() {
    var entry = new Journal(RELEASED, "example", troubles::add).entries().getFirst();
    assertThat(entry.title()).startsWith("Update Widget ");
    assertThat(entry.time()).isEqualTo("2031-03-04T05:06:07Z");
    assertThat(entry.isConfirmed()).isTrue();
    assertThat(Revert.text(entry.writes().getFirst()))
        .contains("size: 1", "resourceVersion: \"8\"");
    assertThat(new Journal(RELEASED, "another source", troubles::add).entries()).isEmpty();
    assertThat(troubles).isEmpty();
  }

  @Test
  void opensAJournalOfVersion2() {
    var entry = new Journal(RELEASED, "second example", troubles::add).entries().getFirst();

    assertThat(entry.title()).startsWith("Pause Widget shop/two");
    assertThat(entry.writes().getFirst().masked()).isTrue();
    assertThat(Revert.text(entry.writes().getFirst()))
        .contains("days: 30")
        .doesNotContain("paused");
    assertThat(troubles).isEmpty();
  }

  @Test
  void leavesADamagedOrNewerFileAloneAndOpensTheRest(@TempDir Path folder) throws IOException {
    var damaged = Values.write(folder.resolve("drafts/a.json"), "{\"version\": 1, \"te");
    var newer = Values.write(folder.resolve("drafts/b.json"), "{\"version\": 2}");
    Files.copy(RELEASED.resolve("drafts/draft-1.json"), folder.resolve("drafts/c.json"));

    try (var files = new DraftFiles(folder, "example", troubles::add)) {
      assertThat(files.readAll()).extracting(DraftFiles.Stored::id).containsExactly("c");
    }
    assertThat(String.join("\n", troubles))
        .contains("a.json can't be read", "b.json comes from a newer");
    assertThat(List.of(damaged, newer)).allMatch(Files::exists);
  }

  @Test
  void manyWritesInOneContextCostNoOtherItsJournal(@TempDir Path folder) {
    var object = Values.resource(Kinds.widget("default", "one", "{}"));
    try (var sources = new Sources()) {
      var plane = sources.catalog(folder, "https://127.0.0.1:1", "unused").plane();
      var quiet = new Journal(folder, "quiet", troubles::add);
      var busy = new Journal(folder, "busy", troubles::add);
      for (int i = 0; i < 503; i++) {
        var journal = i == 0 ? quiet : busy;
        var write = new Write.Create(Kinds.WIDGETS, object);
        journal.confirm(
            journal.begin(
                JournalEntry.Heading.of("Create"),
                plane,
                write,
                Optional.empty(),
                List.of(),
                Optional.of(object)),
            object);
      }
      assertThat(quiet.entries()).hasSize(1);
      assertThat(busy.entries()).hasSize(500);
    }
  }

  @Test
  void aDraftBelongsToOneWindowAtATime(@TempDir Path folder) {
    try (var second = new DraftFiles(folder, "example", troubles::add)) {
      try (var first = new DraftFiles(folder, "example", troubles::add)) {
        assertThat(first.claim("a")).isTrue();
        assertThat(second.claim("a")).isFalse();
        assertThat(second.claim("b")).isTrue();
      }
      assertThat(second.claim("a")).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "kind: secret",
        "kind: SecretList\nitems: [{data: {a: b}}]",
        "stringData:\n  a: b"
      })
  void textThatIsOnItsWayToBeingASecretIsNotKept(String text, @TempDir Path folder) {
    try (var files = new DraftFiles(folder, "example", troubles::add)) {
      assertThat(
              files
                  .keep(
                      "a",
                      StoredSource.sample(true).open("sample"),
                      Kinds.WIDGETS,
                      Optional.empty(),
                      "",
                      () -> text)
                  .join())
          .isFalse();
      assertThat(files.readAll()).isEmpty();
    }
  }
}
