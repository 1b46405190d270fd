package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.plane.PlanePath;
import planescope.testing.App;
import planescope.testing.Values;

/** The real window on stored planes, which need no server. */
class SampleTest {
  @TempDir Path home;

  private App editFlags() {
    return new App(home)
        .goTo("payments", "payments")
        .goTo("cm/checkout-flags", "checkout-flags")
        .press(KeyCode.SHORTCUT, KeyCode.E);
  }

  @Test
  void withNoKubeconfigOpensTheSampleWhoseEditsStayInMemory() {
    try (var app = editFlags()) {
      app.sees("Sample data")
          .overtype("\"3\"", "\"4\"")
          .click("#review")
          .sees("stays in memory")
          .click("Save to payments")
          .sees("Saved ConfigMap")
          .seesYaml("retries: \"4\"");
    }
    try (var app = new App(home)) {
      app.click("YAML").seesYaml("retries: \"3\"");
    }
  }

  @Test
  void theTreeLeadsToMountsGroupsAndControlPlanes() {
    try (var app = new App(home)) {
      app.click("#planes", "shop")
          .click("Mounts")
          .sees("2 mounts, 1 broken")
          .click("https://edge-eu.shop.example")
          .sees("Overview · edge-eu", "gift-cards");
      app.click("#planes", "platform")
          .click("#planes", "production")
          .seesRows("databases", "networks")
          .click("#planes", "networks")
          .sees("provider-dns");
    }
  }

  @Test
  void theKeyboardLandsOnTheRowsOfATableThatItOpened() {
    try (var app = new App(home)) {
      app.goTo("storefront", "storefront")
          .goTo("svcim", "ServiceImports")
          .seesRows("catalog", "search");
      app.press(KeyCode.DOWN).press(KeyCode.ENTER).sees("ServiceImport in web");
    }
  }

  @Test
  void remembersThemeWindowTabsAndPins() {
    try (var app = new App(home)) {
      app.goTo("sample/shop/storef", "storefront")
          .click("Pin or unpin this plane")
          .press(KeyCode.SHORTCUT, KeyCode.T)
          .goTo("namespaces", "Namespaces")
          .seesRows("web")
          .click("Pin or unpin this kind")
          .goTo("dark theme", "Use the dark theme");
      App.doOnFx(() -> app.stage().setWidth(1000));
    }
    App.doOnFx(() -> Application.setUserAgentStylesheet(null));
    try (var app = new App(home)) {
      app.seesRows("web").sees("PINNED", "Overview · storefront");
      assertThat(app.texts())
          .filteredOn("Namespaces"::equals)
          .as("the title and the pin")
          .hasSize(2);
      assertThat(app.stage().getWidth()).isEqualTo(1000);
      assertThat(App.onFx(Application::getUserAgentStylesheet)).contains("dark");
    }
  }

  @Test
  void theEditorColoursNumbersLinesFindsReplacesAndUndoes() {
    try (var app = editFlags()) {
      var original = app.seesYaml("countries").yaml();
      var editor = app.editor();
      eventually(
          () ->
              assertThat(
                      App.onFx(
                          () ->
                              Stream.of("kind", "NO", "\"on\"")
                                  .map(word -> editor.getStyleOfChar(original.indexOf(word)))
                                  .toList()))
                  .containsExactly(List.of("key"), List.of("string"), List.of("string")));
      assertThat(
              App.onFx(
                  () ->
                      editor.lookupAll(".line-number").stream()
                          .map(number -> ((Text) number).getText())
                          .toList()))
          .contains("1", "2", "3");
      app.press(KeyCode.SHORTCUT, KeyCode.F)
          .type("CHECKOUT")
          .sees("1 of 2")
          .click("#replace")
          .type("till")
          .click("Replace all")
          .seesYaml("name: till-flags")
          .sees("metadata.name must stay");
      app.click("Close find").press(KeyCode.SHORTCUT, KeyCode.Z).noLongerSees("Unsaved changes");
      assertThat(app.yaml()).isEqualTo(original);
    }
  }

  @Test
  void theEditorIndentsCommentsAndMarksSyntaxErrors() {
    try (var app = editFlags()) {
      app.overtype("retries: \"3\"", "a:\nb: c").seesYaml("\n  a:\n    b: c");
      app.press(KeyCode.SHIFT, KeyCode.TAB)
          .seesYaml("\n  b: c")
          .press(KeyCode.SHORTCUT, KeyCode.SLASH)
          .seesYaml("\n  # b: c");
      app.type("\nd: \"open")
          .press(KeyCode.DELETE)
          .sees("This quote is never closed.")
          .click("#review")
          .sees("Not saved.")
          .seesYaml("d: \"open");
      app.click("Discard")
          .click("Discard changes")
          .seesYaml("retries: \"3\"")
          .noLongerSees("never closed");
    }
  }

  @Test
  void aFolderIsReadOnlyAndSaysWhatItSkipped() {
    Values.write(
        home.resolve("manifests/a.yaml"),
        "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}}");
    Values.write(home.resolve("manifests/b.yaml"), "a: [");
    try (var app = new App(home, "--open", home.resolve("manifests").toString())) {
      app.sees("Files, read-only", "1 file not read")
          .click("All kinds")
          .sees("Skipped: b.yaml:1:4")
          .click("Deployment")
          .click("#rows", "web")
          .click("YAML")
          .seesYaml("name: web")
          .sees("Files are opened read-only");
    }
  }

  @Test
  void allNamespacesIsNoNamespaceToApplyAFileIn() {
    var file =
        Values.write(
            home.resolve("new.yaml"), "{apiVersion: v1, kind: ConfigMap, metadata: {name: fresh}}");
    try (var app = editFlags()) {
      chooseNamespace(app, "All namespaces");
      app.press(KeyCode.SHORTCUT, KeyCode.O)
          .paste(file.toString())
          .press(KeyCode.ENTER)
          .sees("ConfigMap default/fresh");
    }
  }

  @Test
  void theChosenNamespaceOutlastsAVisitToAllKinds() {
    try (var app = editFlags()) {
      chooseNamespace(app, "elsewhere");
      app.goTo("show all kinds", "Show all kinds").sees("All kinds · payments").click("ConfigMap");
      app.find("", "Namespaces: elsewhere");
    }
  }

  private static void chooseNamespace(App app, String name) {
    app.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N).find("", "#checklist");
    app.type(name.startsWith("All") ? "" : name)
        .press(KeyCode.ENTER)
        .find("", "Namespaces: " + name);
  }

  @Test
  void theOverviewsFilterLeadsToItsFirstMatch() {
    try (var app = new App(home, "--sample")) {
      app.sees("22 planes")
          .click("#overview-filter")
          .type("gift-cards")
          .sees("2 OF 15")
          .press(KeyCode.DOWN);
      assertThat(App.onFx(() -> app.stage().getScene().getFocusOwner().getAccessibleText()))
          .startsWith("ServiceExport ");
      app.click("#overview-filter").press(KeyCode.ENTER).sees("ServiceExport in");
    }
  }

  @Test
  void aSecondStartFromTheSameCommandLineAddsNoTab() {
    try (var app = new App(home, "--sample", "workspaces")) {
      app.click("#rows", "shop").press(KeyCode.ENTER).sees("DETAILS");
    }
    try (var app = new App(home, "--sample", "workspaces")) {
      assertThat(app.seesRows("platform", "shop", "warehouses").textsIn("#tabs"))
          .containsOnlyOnce("Workspaces · sample");
    }
  }

  @Test
  void theTreeMarksTheCurrentPlaneAgainOnceTheKeyboardLeavesIt() {
    try (var app = new App(home, "--sample")) {
      var tree = (TreeView<?>) app.sees("22 planes", "warehouses").find("", "#planes");
      app.press(KeyCode.F6).press(KeyCode.DOWN);
      eventually(
          () -> assertThat(App.onFx(() -> tree.getSelectionModel().getSelectedIndex())).isOne());
      app.click("#overview-filter");
      eventually(
          () -> assertThat(App.onFx(() -> tree.getSelectionModel().getSelectedIndex())).isZero());
    }
  }

  @Test
  void aNarrowWindowShowsAllOfAPause() {
    try (var app = new App(home, "--sample", "--plane", "platform")) {
      app.goTo("paused", "Show paused").resize(790, 700).sees("Since", "How", "Resume…");
    }
  }

  @Test
  void aStuckWorkspaceSaysSoAboveItsHealthyObjects() {
    try (var app = new App(home, "--sample", "--plane", "shop/returns")) {
      app.sees(
          "Nothing inside this workspace needs attention.",
          "This workspace itself is Initializing (stuck).");
      app.click("Service imports")
          .noLongerSees("needs attention.")
          .click("Show the Workspace")
          .sees("Workspaces · shop")
          .noLongerSees("This workspace itself is");
    }
  }

  @Test
  void aPlaneThatIsNotFollowedHasNoCountOfProblems() {
    try (var app = new App(home, "--sample", "--plane", "platform")) {
      app.sees("6 planes", "NEEDS ATTENTION  3");
      var survey = app.workbench().monitor().survey();
      assertThat(survey.problemsFrom(PlanePath.of("sample")).total()).isZero();
    }
  }
}
