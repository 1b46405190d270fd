package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;

/** The real window's editor, with schemas from a real server. */
class SchemaEditorTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  private final String name = Admin.unique("edited");
  @AutoClose private final Front front = Front.before(server);
  @TempDir Path home;

  private App start(String target) {
    return new App(
        home,
        "--kubeconfig",
        Kubeconfigs.write(home, front.url(), server.token("admin")).toString(),
        "-n",
        namespace,
        target);
  }

  /** What the window asks on its own timers, whether or not anyone types. */
  private static boolean isRoutine(Front.Seen request) {
    return request.method().equals("GET")
        && (request.isWatch()
            || request.url().endsWith("limit=1")
            || request.url().matches("/apis?|.*\\?limit=500|.*[?&](label|field)Selector=.*"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      tenancy.kcp.io/v1alpha1 | Workspace | mount: {ref: {apiVersion: v1, kind: Edge, name: first}} | first | second | ref: | CRD | can't be pointed at another
      apis.kcp.io/v1alpha1 | APILifecycle | reference: first, hooks: {} | first | second | reference: | CRD | stays with its export
      spaces.upbound.io/v1beta1 | ControlPlane | crossplane: {state: Running} | Running | paused | state: | CRD | Did you mean Paused?
      storage.k8s.io/v1 | CSIDriver | attachRequired: true | attachRequired: true | attachRequired: false | attachRequired: | OpenAPI v3 | is immutable
      """)
  void marksWhatTheServerWouldRefuseOnItsLineWithoutAskingIt(
      String apiVersion,
      String kind,
      String spec,
      String old,
      String typed,
      String lineStart,
      String source,
      String message) {
    admin.apply(
        "{apiVersion: %s, kind: %s, metadata: {name: %s, namespace: '%s'}, spec: {%s}}"
            .formatted(apiVersion, kind, name, kind.equals("ControlPlane") ? namespace : "", spec));
    try (var app = start(kind + "/" + name)) {
      app.click("YAML").sees("Checked in full: " + source).seesYaml(old);
      int before = front.seen().size();
      app.overtype(old, typed).sees(message);
      int line =
          app.yaml()
              .lines()
              .map(String::strip)
              .takeWhile(text -> !text.startsWith(lineStart))
              .toList()
              .size();
      var editor = app.editor();
      eventually(
          () ->
              assertThat(
                      App.onFx(
                          () ->
                              IntStream.range(0, editor.getParagraphs().size())
                                  .filter(
                                      i ->
                                          editor
                                              .getStyleSpans(i)
                                              .styleStream()
                                              .anyMatch(style -> style.contains("error-mark")))
                                  .boxed()
                                  .toList()))
                  .containsExactly(line));
      assertThat(app.texts()).anyMatch(text -> text.startsWith(line + 1 + ":"));
      assertThat(front.seen().subList(before, front.seen().size()))
          .allMatch(SchemaEditorTest::isRoutine);
    }
  }

  @Test
  void aNewObjectStartsFromASkeletonAndIsCompletedFixedAndCreated() {
    try (var app = start("svcim")) {
      app.click("New")
          .seesYaml("spec:\n  type: ClusterSetIP\n  ports:\n  - port: 0\n")
          .overtype("name: \"\"", "name: " + name + " # mine");
      app.overtype("port: 0", "port: 80\nprot")
          .sees("protocol")
          .press(KeyCode.ENTER)
          .type("TCP")
          .seesYaml("  - port: 80\n    protocol: TCP\n");
      app.overtype("ClusterSetIP", "Headles").find("", "#completions");
      app.press(KeyCode.ESCAPE)
          .sees("Did you mean Headless?")
          .press(KeyCode.SHORTCUT, KeyCode.PERIOD)
          .seesYaml("type: Headless\n");
      app.overtype("ports:", "prots:")
          .click("Rename to ports")
          .noLongerSees("Unknown field")
          .seesYaml("# mine");
      app.click("#review").click("Create in test").seesRows(name);
    }
  }

  @Test
  void explainsTheFieldAtTheCaretAndUnderTheMouseAndGoesToAField() {
    admin.apply(
        "{apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: %s}, spec: {tokenRequests: [{audience: a, expirationSeconds: 900}]}}"
            .formatted(name));
    try (var app = start("csidriver/" + name)) {
      app.click("YAML")
          .click("Expand or shrink")
          .sees("Checked in full: OpenAPI v3")
          .find("#yaml", "Immutable once it is set.");
      assertThat(app.yaml()).doesNotContain("managedFields");
      app.press(KeyCode.SHORTCUT, KeyCode.G).find("", "#palette-input");
      app.type("expir\n")
          .sees("spec.tokenRequests[0].expirationSeconds", "at least 600, at most 4294967296");
      app.click("#path", "tokenRequests").sees("Atomic: a write replaces the whole value.");
      app.hoverOver("attachRequired").find("#hover", "spec.attachRequired");
    }
  }

  @Test
  void aKindWithNoSchemaIsEditableAndSaysThatItIsUnchecked() {
    var path = admin.apply(Kinds.widget(namespace, "one", "{size: 1}"));
    front.when(
        request -> request.url().matches(".*(/openapi/|/customresourcedefinitions/).*"),
        Front.status(404, "not found"));
    try (var app = start("wd/one")) {
      app.click("YAML")
          .sees("Unchecked: this kind has no schema here")
          .overtype("size: 1", "size: 2")
          .click("#review")
          .click("Save to test")
          .sees("Saved Widget");
      assertThat(admin.get(path).text("spec", "size")).isEqualTo("2");
    }
  }
}
