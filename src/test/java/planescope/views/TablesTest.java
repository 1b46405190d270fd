package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Labeled;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.secret.SecretMask;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Values;
import planescope.views.common.Navigator;

/** Namespaces, planes, columns, the filter and Events, in the window on a real server. */
class TablesTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String early = namespace("aa");
  private final String late = namespace("zz");
  @TempDir Path home;

  private String namespace(String prefix) {
    var name = Admin.unique(prefix);
    admin.create("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}".formatted(name));
    return name;
  }

  private String widget(String namespace, String name, int size) {
    return admin.apply(Kinds.widget(namespace, name, "{size: " + size + "}"));
  }

  private App open(String... args) {
    var text =
        Kubeconfigs.text(Kubeconfigs.trusting(server.url()), "token: " + server.token("admin"))
            .replace("contexts: [", "contexts: [{name: twin, context: {cluster: c, user: u}}, ");
    return new App(
        home,
        Stream.concat(
                Stream.of(
                    "--kubeconfig", Values.write(home.resolve("kubeconfig"), text).toString()),
                Stream.of(args))
            .toArray(String[]::new));
  }

  private static App pick(App app) {
    app.click("#namespace").find("", "#checklist");
    return app;
  }

  @Test
  void severalNamespacesAreKeptForTheContextAndGoToLeavesThemAlone() {
    widget(early, "first", 1);
    widget(late, "last", 2);
    var elsewhere = namespace("mm");
    var far = Admin.unique("far");
    IntStream.range(0, 40).forEach(i -> admin.create(Kinds.widget(elsewhere, "crowd-" + i, "{}")));
    widget(elsewhere, far, 3);
    try (var app = open("-n", late, "widgets")) {
      pick(app.seesRows("last")).type(early).press(KeyCode.ENTER).seesRows("first");
      pick(app).type(late + " ").press(KeyCode.ENTER).seesRows("first", "last").sees("Namespace");
      app.goTo("widget/" + far, far).sees("Widget in " + elsewhere);
      eventually(
          () ->
              assertThat(app.visibleTexts())
                  .as("in its row and over the object")
                  .filteredOn(far::equals)
                  .hasSize(2));
      app.goTo("configmaps", "ConfigMaps").find("", "Namespaces: " + early + ", " + late);
      var tabs = (Navigator) app.find("", "#tabs");
      App.doOnFx(
          () -> tabs.go(Place.of(PlanePath.of("test")).showing("widgets").inNamespace(elsewhere)));
      app.sees("crowd-0").goTo("secrets", "Secrets").find("", "Namespaces: " + early + ", " + late);
    }
    try (var app = open("widgets")) {
      app.seesRows("first", "last");
    }
    try (var app = open("--context", "twin", "widgets")) {
      app.find("", "Namespaces: All namespaces");
    }
  }

  @Test
  void oneTableSpansChosenContextsAndComparesTwoOfItsRows() {
    widget(early, "both", 1);
    try (var app = open("-n", early, "widgets")) {
      app.seesRows("both")
          .goTo("choose the planes", "Choose the planes")
          .click("#checklist", "twin")
          .click("Show 2 planes")
          .seesRows("both", "both")
          .sees("This covers 2 planes");
      assertThat(app.textsIn("#rows")).contains("Plane", "test", "twin");
      widget(early, "new", 2);
      app.seesRows("both", "new", "both", "new")
          .click("#rows", "both")
          .sees("Widget in " + early + "\ntest")
          .press(KeyCode.SHIFT, KeyCode.DOWN)
          .goTo("compare the two", "Compare the two")
          .sees("1 → 2");
    }
  }

  @Test
  void columnsAreAddedAndRememberedAndTheFilteredRowsAreSaved() {
    admin.patch(widget(early, "small", 1), "metadata: {labels: {team: red}}");
    widget(early, "large", 9);
    admin.setStatus(
        widget(early, "sick", 5), "{conditions: [{type: Ready, status: 'False', reason: Failed}]}");
    var file = home.resolve("widgets.csv");
    try (var app = open("-n", early, "widgets")) {
      app.seesRows("large", "sick", "small").sees("Not ready");
      app.goTo("add a column", "Add a column")
          .type("team")
          .press(KeyCode.ENTER)
          .sees("Team", "red");
      app.goTo("add a column", "Add a column")
          .type(".spec.[")
          .sees("can't be read")
          .press(KeyCode.BACK_SPACE)
          .type("size")
          .click("#column-name")
          .type("Bulk")
          .press(KeyCode.ENTER)
          .sees("Bulk");
      app.goTo("sort by bulk", "Sort by Bulk").seesRows("small", "sick", "large");
      var table = (TableView<?>) app.find("", "#rows");
      App.doOnFx(
          () -> {
            table.getColumns().getFirst().setPrefWidth(333);
            table.getColumns().stream()
                .filter(column -> column.getText().equals("Tags"))
                .forEach(column -> column.setVisible(false));
          });
    }
    try (var app = open("-n", early, "widgets")) {
      app.seesRows("small", "sick", "large");
      var table = (TableView<?>) app.find("", "#rows");
      assertThat(App.onFx(() -> table.getColumns().getFirst().getWidth())).isEqualTo(333);
      app.click("#filter").type("small|large|sick !ready").seesRows("small", "large");
      app.goTo("csv", "Save the table as CSV")
          .press(KeyCode.SHORTCUT, KeyCode.A)
          .paste(file.toString())
          .press(KeyCode.ENTER)
          .sees("Saved");
      assertThat(file)
          .content()
          .startsWith("Name,Health,Size,Tier,Why,Age,Team,Bulk\r\nsmall,,1,")
          .contains(",red,1\r\nlarge,")
          .doesNotContain("sick");
      app.goTo("reset the columns", "Reset the columns")
          .seesRows("large", "small")
          .noLongerSees("Bulk");
    }
  }

  @Test
  void aColumnShowsNoSecretValue() {
    admin.apply(
        "{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: %s}, data: {password: aHVudGVyMg==}}"
            .formatted(early));
    try (var app = open("-n", early, "secrets")) {
      app.seesRows("login")
          .goTo("add a column", "Add a column")
          .type(".*")
          .press(KeyCode.ENTER)
          .sees("Opaque");
      eventually(
          () ->
              assertThat(app.textsIn("#rows"))
                  .anyMatch(text -> text.contains(SecretMask.MASK))
                  .noneMatch(text -> text.contains("aHVudGVyMg")));
    }
  }

  @Test
  void eventsComeNewestFirstCountOnAndLeadToTheirObject() {
    widget(early, "noisy", 1);
    var event =
        "{apiVersion: v1, kind: Event, metadata: {name: %s, namespace: %s}, type: %s, reason: %s, message: m, lastTimestamp: '%s', involvedObject: {apiVersion: demo.test/v1, kind: Widget, name: noisy, namespace: %2$s}}";
    var now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    admin.create(event.formatted("a", early, "Warning", "Older", now.minusSeconds(7200)));
    admin.create(event.formatted("b", early, "Normal", "Newest", now));
    admin.create(event.formatted("c", early, "Warning", "Oldest", now.minusSeconds(7300)));
    try (var app = open("-n", early, "events")) {
      eventually(() -> assertThat(reasons(app)).containsExactly("Newest", "Older", "Oldest"));
      var ages = app.textsIn("#rows");
      eventually(() -> assertThat(app.textsIn("#rows")).isNotEqualTo(ages));
      app.click("Warnings only");
      eventually(() -> assertThat(reasons(app)).containsExactly("Older", "Oldest"));
      app.click("#rows", "Oldest")
          .sees("Message", "Last seen")
          .click("#rows", "Widget noisy")
          .sees("Widget in " + early);
    }
  }

  private static List<String> reasons(App app) {
    var table = app.find("", "#rows");
    return App.onFx(
        () ->
            table.lookupAll(".text-cell").stream()
                .map(cell -> (TableCell<?, ?>) cell)
                .filter(
                    cell ->
                        cell.getParent().isVisible()
                            && cell.getTableColumn().getText().equals("Reason")
                            && !cell.isEmpty())
                .sorted(Comparator.comparingInt(IndexedCell::getIndex))
                .map(Labeled::getText)
                .toList());
  }

  @Test
  void aNameWithNoNamespaceOpensItsOnlyMatchOrListsAll() {
    var only = Admin.unique("only");
    var twice = Admin.unique("twice");
    widget(late, only, 1);
    widget(early, twice, 1);
    widget(late, twice, 2);
    try (var app = open("widget/" + only)) {
      app.sees("Widget in " + late, "DETAILS");
    }
    try (var app = open("widget/" + twice)) {
      app.seesRows(twice, twice);
    }
  }

  @Test
  void aCreateReturnsToItsTable() {
    try (var app = open("-n", early, "cm")) {
      app.sees("Nothing here yet").click("New").seesYaml("kind: ConfigMap");
      App.doOnFx(app.editor()::requestFocus);
      app.press(KeyCode.SHORTCUT, KeyCode.A);
      app.paste(
              "{apiVersion: v1, kind: ConfigMap, metadata: {name: fresh, namespace: %s}}"
                  .formatted(early))
          .click("#review")
          .click("#confirm")
          .seesRows("fresh")
          .sees("ConfigMap in " + early);
      var tabs = (TabPane) app.find("", "#tabs");
      assertThat(App.onFx(() -> tabs.getTabs().size())).isEqualTo(1);
    }
  }
}
