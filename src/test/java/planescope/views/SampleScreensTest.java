package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.ObjectName;
import planescope.multicluster.ServiceImport;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneAddress;
import planescope.testing.App;
import planescope.testing.Values;
import planescope.views.common.Navigator;

/** The sample's home, its sidebar, and every page of it in a small window. */
class SampleScreensTest {
  @TempDir Path home;

  @Test
  void theFirstScreenCountsMapsAndNamesWhatIsBrokenBelow() {
    try (var app = new App(home, "--sample")) {
      app.sees("Workspaces", "Mounts", "Control planes", "Paused", "NEEDS ATTENTION")
          .scrollsTo("Object missing", "OOMKilled", "Stuck pausing");
      app.find("#home", "sample › warehouses › dover: Object missing");
      eventually(() -> assertThat(app.textsIn("#planes")).containsSequence("warehouses", "5"));
      app.click("#attention", "Workspace dover").sees("There is no EdgeCluster");
    }
  }

  @Test
  void aViewLeadsBelowOrIsHidden() {
    try (var app = new App(home, "--sample")) {
      eventually(
          () ->
              assertThat(app.textsIn("#views"))
                  .containsSubsequence(
                      "Overview",
                      "Workspaces",
                      "Mounts",
                      "10 below",
                      "Service imports",
                      "Control planes",
                      "Audit",
                      "All kinds",
                      "Config",
                      "tenancy.kcp.io"));
      app.click("#views", "Control planes").sees("Control planes · platform");
      app.press(KeyCode.ALT, KeyCode.LEFT)
          .click("#views", "Service imports")
          .sees("This covers", "gift-cards");
      app.press(KeyCode.ALT, KeyCode.LEFT)
          .click("#views", "Mounts")
          .type("ware")
          .press(KeyCode.ENTER)
          .sees("8 mounts");
      app.goTo("edge-eu", "edge-eu");
      eventually(
          () ->
              assertThat(app.textsIn("#views"))
                  .contains("Workloads", "Network", "Storage")
                  .doesNotContain("Workspaces", "Mounts", "Control planes"));
      app.click("#views", "Workloads")
          .click("#views", "Deployments")
          .seesRows("checkout")
          .click("Pin or unpin this kind");
      app.click("#views", "Network").click("#views", "Storage").scrollsTo("CSIDrivers");
      assertThat(app.visibleTexts()).containsSubsequence("PINNED", "Deployments", "PLANES");
    }
  }

  @Test
  void everyPageIsWholeInTheSmallestWindow() {
    try (var app = new App(home, "--sample").resize(640, 600)) {
      var tabs = (Navigator) app.find("", "#tabs");
      BiConsumer<Place, String> visit =
          (place, text) -> {
            App.doOnFx(() -> tabs.go(place));
            eventually(() -> assertThat(app.texts()).anyMatch(shown -> shown.contains(text)));
            app.isWhole();
          };
      Function<String, Place> at =
          path -> Place.of(PlaneAddress.below(PlanePath.of("sample"), path).orElseThrow());
      visit.accept(at.apply(""), "Object missing");
      visit.accept(at.apply("").showingAllKinds(), "kinds");
      visit.accept(at.apply("").showingBoard("paused"), "stuck");
      visit.accept(at.apply("").showingBoard("audit"), "13 errors");
      visit.accept(at.apply("warehouses").showingBoard("mounts"), "8 mounts");
      visit.accept(at.apply("platform").showingBoard("apis"), "2 consumers");
      visit.accept(at.apply("platform").showingBoard("control-planes"), "Cluster API");
      visit.accept(at.apply("platform").showingBoard("changes"), "By people");
      visit.accept(
          at.apply("platform")
              .showing("controlplanes")
              .opening(new ObjectName("staging", "sandbox")),
          "Every provider");
      visit.accept(at.apply("shop/payments").showingBoard("access"), "grants workspace access");
      visit.accept(at.apply("shop/payments").showingBoard("service-matrix"), "gift-cards");
      visit.accept(at.apply("shop/returns").showingBoard("versions"), "losing data");
      visit.accept(at.apply("shop/returns").showingVersionsOf(ServiceImport.KIND), "Round-trip");
      visit.accept(
          at.apply("shop/returns")
              .showing(ServiceImport.KIND)
              .opening(new ObjectName("", "refunds")),
          "DNS name");
      app.click("#tabs", "Versions").sees("Map of the schemas").isWhole();
      for (var sheet :
          List.of(
              "Show keyboard shortcuts",
              "Show the journal of writes",
              "Apply a file",
              "Add a column",
              "Save the table as CSV",
              "Delete refunds",
              "Compare with a snapshot",
              "Save a snapshot")) {
        app.goTo(sheet, sheet).isWhole().press(KeyCode.ESCAPE);
      }
    }
  }

  @Test
  void aThousandWorkspacesLeaveTheListInViewAndTheBrokenOnesNamed() {

    Values.write(
        home.resolve("many/all.yaml"),
        IntStream.range(0, 1000)
            .mapToObj(
                i ->
                    "{apiVersion: tenancy.kcp.io/v1alpha1, kind: Workspace, metadata: {name: team-%d}, status: {phase: %s}}"
                        .formatted(i, i % 400 == 7 ? "Unavailable" : "Ready"))
            .collect(Collectors.joining("\n---\n")));
    try (var app = new App(home, "--open", home.resolve("many").toString())) {
      app.sees("1,001 planes", "NEEDS ATTENTION  3");
      assertThat(app.visibleTexts())
          .filteredOn(text -> text.startsWith("team-807"))
          .as("in the map and in the list")
          .hasSize(2);
      app.find("#home", "997 more planes, of which 0 need attention");
    }
  }
}
