package planescope.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.testing.Values;

class SettingsFileTest {
  private final Set<String> troubles = ConcurrentHashMap.newKeySet();
  @TempDir Path folder;

  @Test
  void opensVersion1WholeAndWritesItBackTheSame() throws IOException {
    var released = Values.file("/formats/settings-1.json");
    var file = Values.write(folder.resolve("settings.json"), released);
    try (var settings = new SettingsFile(folder, troubles::add)) {
      var visit = settings.current().visit("sample");
      assertThat(visit.tabs().getFirst().plane())
          .hasToString("sample/platform/production/networks");
      assertThat(visit.pinnedPlanes()).hasSize(1);
      settings.update(all -> all.with(Settings.Theme.LIGHT));
    }
    assertThat((Object) Json.parse(Files.readString(file)))
        .isEqualTo(Json.parse(released.replace("DARK", "LIGHT")));
  }

  @Test
  void twoWindowsKeepEachOthersChanges() {
    var second = new SettingsFile(folder, troubles::add);
    try (var first = new SettingsFile(folder, troubles::add)) {
      first.update(all -> all.with(Settings.Theme.DARK));
    }
    second.update(
        all -> all.withPinnedKinds(List.of(new Settings.PinnedKind(KindId.EVENTS, "Events"))));
    second.close();
    try (var third = new SettingsFile(folder, troubles::add)) {
      assertThat(third.current().theme()).isEqualTo(Settings.Theme.DARK);
      assertThat(third.current().pinnedKinds()).hasSize(1);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"version": 1, "the | settings.damaged.json | damaged
      {"version": 1} | settings.damaged.json | damaged
      {"version": 2} | settings.json | newer
      """)
  void keepsAFileThatItCannotUseAndSaysSo(String content, String keptAs, String word) {
    Values.write(folder.resolve("settings.json"), content);

    try (var settings = new SettingsFile(folder, troubles::add)) {

      assertThat(settings.current()).isEqualTo(Settings.DEFAULT);
      settings.update(all -> all.with(Settings.Theme.DARK));
    }
    assertThat(folder.resolve(keptAs)).hasContent(content);
    assertThat(troubles).singleElement().asString().contains(word);
  }

  @ParameterizedTest
  @CsvSource({
    "Linux, /h/.config/planescope",
    "Mac OS X, /h/Library/Application Support/Planescope",
    "Windows 11, /h/AppData/Roaming/Planescope"
  })
  void livesInThePlatformsConfigFolder(String system, String expected) {
    assertThat(ConfigFolder.locate(system, Map.of(), Path.of("/h"))).isEqualTo(Path.of(expected));
  }
}
