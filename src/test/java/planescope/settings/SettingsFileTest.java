package planescope.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.testing.Values;
import tools.jackson.databind.node.ObjectNode;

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
    var written = (ObjectNode) Json.parse(Files.readString(file));
    written.remove("tables");
    written.findParents("namespaces").forEach(visit -> ((ObjectNode) visit).remove("namespaces"));
    written.findParents("planes").forEach(tab -> ((ObjectNode) tab).remove("planes"));
    assertThat((Object) written).isEqualTo(Json.parse(released.replace("DARK", "LIGHT")));
  }

  @Test
  void opensTheKeysForTablesWholeAndWritesThemBackTheSame() throws IOException {
    var example = Values.file("/formats/settings-1-tables.json");
    var file = Values.write(folder.resolve("settings.json"), example);
    try (var settings = new SettingsFile(folder, troubles::add)) {
      var visit = settings.current().visit("kubeconfig");
      assertThat(visit.tabs().getFirst().toPlace()).isEqualTo(Place.of(PlanePath.of("prod")));
      assertThat(((Place.Table) visit.tabs().getLast().toPlace()).scope())
          .isEqualTo(
              new Place.Table.ChosenPlanes(
                  PlanePath.of("prod"), List.of(PlanePath.of("prod"), PlanePath.of("staging"))));
      assertThat(visit.namespacesOf(PlanePath.of("prod"))).isEqualTo("payments,shop");
      assertThat(settings.current().layoutOf(KindId.PODS).added()).hasSize(2);
      settings.update(all -> all.with(Settings.Theme.LIGHT));
    }
    assertThat(troubles).isEmpty();
    assertThat((Object) Json.parse(Files.readString(file)))
        .isEqualTo(Json.parse(example.replace("DARK", "LIGHT")));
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
      {"version": 1, "the | damaged
      {"version": 1, "contexts": []} | damaged
      [] | damaged
      {"version": 2} | newer
      """)
  void whereMarksCannotBeReadWritesWaitAcrossRestartsUntilTheUserAgrees(
      String content, String why) {
    var file = Values.write(folder.resolve("settings.json"), content);
    try (var settings = new SettingsFile(folder, troubles::add)) {
      settings.update(all -> all.with(Settings.Theme.DARK));
    }
    assertThat(file).hasContent(content);

    try (var settings = new SettingsFile(folder, troubles::add)) {
      assertThat(settings.isReadOnly("any")).isTrue();
      assertThat(settings.whyWritesWait().orElseThrow()).contains(why);
      settings.allowWrites();
      assertThat(settings.isReadOnly("any")).isFalse();
    }

    boolean isNewer = why.equals("newer");
    assertThat(isNewer ? file : folder.resolve("settings.damaged.json")).hasContent(content);
    try (var settings = new SettingsFile(folder, troubles::add)) {
      assertThat(settings.isReadOnly("any")).isEqualTo(isNewer);
    }
  }

  @Test
  void aBadPartCostsOnlyItselfAndAnUnclearMarkIsReadOnly() {
    var plane =
        "plane: {root: sample, steps: []}, namespace: '', object: {namespace: '', name: ''}";
    Values.write(
        folder.resolve("settings.json"),
        Values.yaml(
                """
                {version: 1, theme: PINK, pinnedKinds: [7],
                 sources: {sample: {selectedTab: 1, tabs: [{kind: a, %1$s}, {kind: b, view: '', %1$s}]}},
                 contexts: {prod: {readOnly: true, colour: RED}, odd: {colour: TEAL}, dev: {readOnly: false, colour: BLUE}}}"""
                    .formatted(plane))
            .toString());

    try (var settings = new SettingsFile(folder, troubles::add)) {
      var visit = settings.current().visit("sample");
      assertThat(visit.tabs()).extracting(tab -> tab.kind()).containsExactly("b");
      assertThat(visit.selectedTab()).isZero();
      assertThat(Stream.of("prod", "odd", "dev", "other").filter(settings::isReadOnly))
          .containsExactly("prod", "odd");
      assertThat(troubles).singleElement().asString().contains("a saved tab", "the theme");
    }
  }

  @Test
  void aFileThatGoesBadWhileAWindowIsOpenKeepsThatWindowsMarks() {
    try (var settings = new SettingsFile(folder, troubles::add)) {
      settings.update(all -> all.with("prod", new Settings.Marking(true, Settings.Colour.RED)));
      eventually(() -> assertThat(folder.resolve("settings.json")).content().contains("prod"));
      Values.write(folder.resolve("settings.json"), "{");
      settings.refresh();
      assertThat(settings.isReadOnly("dev")).isTrue();
      settings.allowWrites();
    }
    try (var settings = new SettingsFile(folder, troubles::add)) {
      assertThat(Stream.of("prod", "dev").filter(settings::isReadOnly)).containsExactly("prod");
    }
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
