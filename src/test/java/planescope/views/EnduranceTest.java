package planescope.views;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import atlantafx.base.controls.ToggleLabel;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Unchecked;
import planescope.testing.Values;
import planescope.testing.Wire;
import planescope.views.common.Navigator;

/** Long use, and large things. */
class EnduranceTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  @TempDir Path home;

  private App start(String url, String object) {
    return new App(
        home,
        "--kubeconfig",
        Kubeconfigs.write(home, url, server.token("admin")).toString(),
        "-n",
        namespace,
        object);
  }

  /** Live bytes, but for the arrays of pixels that the software renderer keeps in a pool. */
  private static long heap() {
    var histogram =
        (String)
            Unchecked.get(
                () ->
                    ManagementFactory.getPlatformMBeanServer()
                        .invoke(
                            new javax.management.ObjectName(
                                "com.sun.management:type=DiagnosticCommand"),
                            "gcClassHistogram",
                            new Object[] {new String[0]},
                            new String[] {String[].class.getName()}));
    return histogram
        .lines()
        .map(line -> line.strip().split(" +", -1))
        .filter(cells -> cells[0].matches("\\d+:") && !cells[3].equals("[I"))
        .mapToLong(cells -> Long.parseLong(cells[2]))
        .sum();
  }

  /** Virtual threads too, which only a dump lists. Pools come and go by themselves. */
  private long ownThreads() throws IOException {
    var dump = home.resolve(Admin.unique("threads"));
    ManagementFactory.getPlatformMXBean(com.sun.management.HotSpotDiagnosticMXBean.class)
        .dumpThreads(
            dump.toString(),
            com.sun.management.HotSpotDiagnosticMXBean.ThreadDumpFormat.TEXT_PLAIN);
    return Arrays.stream(Files.readString(dump).split("\n\n"))
        .filter(thread -> thread.contains("planescope.") && !thread.contains("planescope.testing."))
        .count();
  }

  /** Returns the view's content, weakly. */
  private static WeakReference<Node> openAndClose(App app, Place place, String awaited) {
    var tabs = (TabPane) app.find("", "#tabs");
    App.doOnFx(() -> ((Navigator) tabs).openInNewTab(place));
    Supplier<Node> content = () -> tabs.getSelectionModel().getSelectedItem().getContent();
    eventually(
        () -> assertThat(App.onFx(() -> content.get().lookup(awaited))).as(awaited).isNotNull());
    if (place instanceof Place.Table table && table.object().isPresent()) {
      App.doOnFx(
          () ->
              content.get().lookupAll(".toggle-label").stream()
                  .map(ToggleLabel.class::cast)
                  .filter(tab -> tab.getText().equals("YAML"))
                  .forEach(tab -> tab.setSelected(true)));
      eventually(() -> assertThat(App.onFx(() -> content.get().lookup("#yaml .key"))).isNotNull());
    }
    return App.onFx(
        () -> {
          var shown = new WeakReference<>(content.get());
          tabs.getTabs().remove(tabs.getSelectionModel().getSelectedItem());
          return shown;
        });
  }

  @Test
  void openingAndClosingViewsTwoHundredTimesLeavesNothingBehind() throws IOException {
    IntStream.range(0, 3).forEach(i -> admin.create(Kinds.widget(namespace, "w" + i, "{size: 1}")));
    var plane = Place.of(PlanePath.of("test"));
    var widgets = plane.showing(Kinds.WIDGETS.id()).inNamespace(namespace);
    try (var wire = new Wire(server.port());
        var app = start(wire.url(), "configmaps")) {
      app.sees("0 · live");
      // The survey's watches outlast any view, and would be counted below.
      app.workbench().monitor().close();
      // A small window has fewer cells to style and lay out.
      App.doOnFx(
          () -> {
            app.stage().setMinWidth(0);
            app.stage().setMinHeight(0);
            app.stage().setWidth(480);
            app.stage().setHeight(360);
          });
      IntFunction<WeakReference<Node>> visit =
          i ->
              switch (i % 10) {
                case 0, 5 ->
                    openAndClose(
                        app, widgets.opening(new ObjectName(namespace, "w" + i % 3)), "#overview");
                case 3 -> openAndClose(app, plane, "#attention");
                case 1 ->
                    openAndClose(app, plane.showingAllKinds(), "#kinds .table-row-cell:filled");
                case 2 -> openAndClose(app, plane.showingBoard("providers"), "#board");
                default -> openAndClose(app, widgets, "#rows .table-row-cell:filled");
              };
      long threads = ownThreads();
      assertThat(IntStream.range(0, 10).mapToObj(visit)).hasSize(10);
      long heap = heap();

      var closed = IntStream.range(0, 200).mapToObj(visit).toList();

      eventually(() -> assertThat(ownThreads()).isLessThanOrEqualTo(threads));
      // The first tab's watch, and a few that wait to be used again.
      eventually(() -> assertThat(wire.connections()).isBetween(1, 8));
      eventually(
          () -> {
            assertThat(heap() - heap).isLessThan(4 << 20);
            assertThat(closed.subList(0, 195).stream().filter(view -> !view.refersTo(null)).count())
                .isZero();
          });
    }
  }

  @Test
  void aHugeObjectWithAHugeLineCanBeEditedAndSaved() {
    var object = Values.resource(Kinds.widget(namespace, "huge", "{size: 1}")).copy();
    var line = "a1b2".repeat(250_000) + "end";
    var spec = Json.child(object, "spec").put("colour", line);
    IntStream.range(0, 8500)
        .forEach(i -> spec.withArray("parts").add("part-%05d-".formatted(i) + "x".repeat(45)));
    assertThat(object.toString().length()).isGreaterThan(1_500_000);
    var collection = "/apis/demo.test/v1/namespaces/" + namespace + "/widgets";
    admin.send("POST", collection, object.toString()).ok();

    try (var app = start(server.url(), "widgets/huge")) {
      app.seesRows("huge").click("YAML").click("Expand or shrink").sees("Checked in full: ");
      app.overtype("end\n", "fin")
          .paste("\n")
          .overtype("size: 1", "size: -1")
          .sees("spec.size")
          .overtype("size: -1", "size: 2");
      app.overtype("colour", "colour");
      var editor = app.editor();
      eventually(
          () ->
              assertThat(
                      App.onFx(
                          () ->
                              editor.lookupAll(".text").stream()
                                  .map(text -> ((Text) text).getText())
                                  .toList()))
                  .anyMatch(text -> text.endsWith("more characters"))
                  .allMatch(text -> text.length() < 6000));
      app.press(KeyCode.SHORTCUT, KeyCode.S).sees("a1b2end", "a1b2fin").click("#confirm");
      eventually(
          () -> assertThat(admin.get(collection + "/huge").text("spec", "size")).isEqualTo("2"));
      assertThat(
              admin
                  .get(collection + "/huge")
                  .text("spec", "colour")
                  .equals(line.replace("end", "fin")))
          .isTrue();
    }
  }

  /** The proxy adds the kinds to discovery: a real server takes minutes to install as many CRDs. */
  @Test
  void twoThousandKindsCanBeSearchedAndOpened() {
    admin.create(Kinds.widget(namespace, "one", "{size: 1}"));
    try (var front = Front.before(server)) {
      front.when(
          request -> request.url().equals("/apis"),
          exchange -> {
            var groups =
                Json.parse(
                    new String(front.ask(exchange, server, "").body().readAllBytes(), UTF_8));
            IntStream.range(0, 100)
                .forEach(
                    group ->
                        groups
                            .withArray("items")
                            .add(
                                Values.yaml(
                                    IntStream.range(group * 20, group * 20 + 20)
                                        .mapToObj(
                                            i ->
                                                "{resource: thing%ds, responseKind: {kind: Thing%d}, scope: Cluster, verbs: [get, list, watch]}"
                                                    .formatted(i, i))
                                        .collect(
                                            joining(
                                                ", ",
                                                "{metadata: {name: g"
                                                    + group
                                                    + ".demo.test}, versions: [{version: v1, resources: [",
                                                "]}]}")))));
            Front.answer(200, groups.toString()).handle(exchange);
          });
      try (var app = start(front.url(), "configmaps")) {
        // Other tests leave workspaces on this server, whose survey would read every kind.
        app.workbench().monitor().close();
        app.sees("0 · live").click("All kinds");
        eventually(() -> assertThat(app.texts()).anyMatch(text -> text.matches("2,\\d{3} kinds")));
        app.click("#kind-search").type("thing1987").sees("1 kind", "g99.demo.test");
        app.goTo("widget", "Widget").seesRows("one");
        assertThat(front.seen()).noneMatch(request -> request.url().contains("/thing"));
      }
    }
  }
}
