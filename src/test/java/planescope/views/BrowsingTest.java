package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.Annotations;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Ports;
import planescope.testing.Values;

/** The real window, finding its way around a real server. */
class BrowsingTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  @AutoClose private final Front front = Front.before(server);
  @TempDir Path home;

  private App start(String user, String... args) {
    var kubeconfig = Kubeconfigs.write(home, front.url(), server.token(user));
    return new App(
        home,
        Stream.concat(Stream.of("--kubeconfig", kubeconfig.toString()), Arrays.stream(args))
            .toArray(String[]::new));
  }

  @Test
  void dialsNothingUntilAContextIsOpenedAndKeepsABrokenOneApart() {
    var text =
        """
        clusters: [{name: c, cluster: {%s}}, {name: down, cluster: {server: 'https://absent.demo.test'}}]
        users: [{name: u, user: {token: %s}}]
        contexts:
        - {name: good, context: {cluster: c, user: u}}
        - {name: broken, context: {cluster: down}}
        """
            .formatted(Kubeconfigs.trusting(front.url()), server.token("admin"));
    var kubeconfig = Values.write(home.resolve("kubeconfig"), text);
    try (var app = new App(home, "--kubeconfig", kubeconfig.toString())) {
      app.click("#planes", "broken").sees("Name lookup failed", "absent.demo.test");
      app.press(KeyCode.SHORTCUT, KeyCode.K).type("good").sees("Plane").press(KeyCode.ESCAPE);
      assertThat(front.seen()).isEmpty();
      app.click("#planes", "good")
          .click("All kinds")
          .click("#kind-search")
          .type("svcim")
          .sees("ServiceImport", "1 kind");
      Values.write(kubeconfig, text + "- {name: added-later, context: {cluster: c, user: u}}\n");
      app.sees("added-later");
    }
  }

  @Test
  void sortsFiltersSelectsAndCopiesRowsAndKeepsTheSelectionThroughUpdates() {
    admin.patch(
        admin.apply(Kinds.widget(namespace, "big", "{size: 30}")),
        "metadata: {labels: {pick: me}}");
    admin.apply(Kinds.widget(namespace, "small", "{size: 4}"));
    try (var app = start("admin", "-n", namespace, "widgets")) {
      app.seesRows("big", "small")
          .goTo("sort by size", "Sort by Size")
          .seesRows("small", "big")
          .click("#rows", "big");
      admin.apply(Kinds.widget(namespace, "tiny", "{size: 1}"));
      app.seesRows("tiny", "small", "big").press(KeyCode.SHORTCUT, KeyCode.C);
      assertThat(App.onFx(() -> Clipboard.getSystemClipboard().getString()))
          .startsWith("big\t30\t");
      app.click("#filter")
          .type("SMA")
          .seesRows("small")
          .sees("1 of 3")
          .type("x")
          .sees("Nothing matches")
          .click("Clear filters");
      app.click("#labels")
          .type("pick=me\n")
          .seesRows("big")
          .type(" and\n")
          .sees("Not a valid request");
    }
  }

  @Test
  void aUserWithRightsInOneNamespaceCanTypeIt() {
    var user = server.newUser();
    admin.grant(user, namespace, "demo.test", "widgets", "list, get, watch");
    admin.apply(Kinds.widget(namespace, "mine", "{}"));
    try (var app = start(user, "wd")) {
      app.sees("Access denied")
          .click("Type a namespace")
          .press(KeyCode.SHORTCUT, KeyCode.A)
          .type(namespace + "\n")
          .seesRows("mine");
      app.click("#rows", "mine")
          .sees("You may not read events here.")
          .click("YAML")
          .seesYaml("name: mine");
    }
  }

  @Test
  void anOpenTableKeepsItsNamespaceWhenTheContextChangesItsOwn() {
    admin.apply(Kinds.widget(namespace, "here", "{}"));
    var text =
        Kubeconfigs.text(Kubeconfigs.trusting(front.url()), "token: " + server.token("admin"))
            .replace("user: u}}", "user: u, namespace: " + namespace + "}}");
    var kubeconfig = Values.write(home.resolve("kubeconfig"), text);
    try (var app = new App(home, "--kubeconfig", kubeconfig.toString(), "wd")) {
      app.seesRows("here");
      Values.write(
          kubeconfig,
          text.replace(namespace + "}}", "default}}, {name: reloaded, context: {cluster: c}}"));
      app.sees("reloaded")
          .click("#rows", "here")
          .sees("Widget in " + namespace)
          .click("New")
          .seesYaml("namespace: " + namespace);
    }
  }

  @Test
  void findsAKindThatIsAddedWhileItRuns() {
    try (var app = start("admin", "--context", "test")) {
      app.sees("ConfigMap");
      admin.define(Kinds.crd("late.test", "Latecomer", "v1"));
      app.goTo("latecomer", "Latecomers").sees("There are no Latecomers");
    }
  }

  @Test
  void aFailingConversionWebhookSpoilsOnlyItsOwnVersion() {
    var webhook =
        "conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {url: 'https://127.0.0.1:%d/'}}}, scope:"
            .formatted(Ports.free(1).getFirst());
    admin.define(Kinds.crd("hooked.test", "Hook", "v2", "v1").replace("scope:", webhook));
    var path =
        admin.apply(
            "{apiVersion: hooked.test/v2, kind: Hook, metadata: {name: one, namespace: %s}}"
                .formatted(namespace));
    try (var app = start("admin", "-n", namespace, "hooks")) {
      app.seesRows("one")
          .click("#version")
          .click("v1")
          .sees("conversion webhook")
          .click("Open v2")
          .seesRows("one");
    } finally {
      admin.delete(path);
    }
  }

  @Test
  void anOverviewShowsConditionsEventsAndOwnersThatCanBeFollowed() {
    var owner =
        admin.get(
            admin.apply(
                "{apiVersion: v1, kind: ConfigMap, metadata: {name: parent, namespace: %s}}"
                    .formatted(namespace)));
    var path = admin.apply(Kinds.widget(namespace, "child", "{}"));
    var child =
        admin.patch(
            path,
            "metadata: {ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: parent, uid: %s}]}"
                .formatted(owner.uid()));
    try (var app = start("admin", "--context", "test")) {
      app.goTo("wd/child", "child").sees("DETAILS");
      assertThat(app.texts()).doesNotContain("EVENTS", "CONDITIONS", Annotations.LAST_APPLIED);
      admin.patch(
          path + "/status",
          "status: {conditions: [{type: Ready, status: 'False', reason: Waiting, message: '<b>as_text</b>'}]}");
      admin.apply(
          "{apiVersion: v1, kind: Event, metadata: {name: e, namespace: %s}, reason: Nudged, involvedObject: {kind: Widget, name: child, namespace: %s, uid: %s}}"
              .formatted(namespace, namespace, child.uid()));
      app.sees("False · Waiting", "<b>as_text</b>", "Pending", "Nudged")
          .click("#overview", "parent")
          .sees("ConfigMap in " + namespace);
      app.press(KeyCode.ALT, KeyCode.LEFT)
          .sees("Widget in " + namespace)
          .click("Forward")
          .sees("ConfigMap in " + namespace);
    }
  }

  @Test
  void showsADeviceCodeWhileAPluginWaitsAndCancellingEndsIt() throws IOException {
    Values.script(
        home.resolve("login"),
        "echo $$ > '"
            + home
            + "/pid'\necho 'Enter the code WXYZ-1234' >&2\nexec tail -f /dev/null\n");
    var kubeconfig =
        Values.write(
            home.resolve("kubeconfig"),
            Kubeconfigs.text(
                Kubeconfigs.trusting(front.url()),
                "exec: {apiVersion: client.authentication.k8s.io/v1, command: ./login}"));
    try (var app = new App(home, "--kubeconfig", kubeconfig.toString(), "--context", "test")) {
      app.sees("Logging in to test", "WXYZ-1234");
      var plugin =
          ProcessHandle.of(Long.parseLong(Files.readString(home.resolve("pid")).strip()))
              .orElseThrow();
      app.click("Cancel login").sees("The login was cancelled.").noLongerSees("WXYZ-1234");
      eventually(() -> assertThat(plugin.isAlive()).isFalse());
      assertThat(front.seen()).isEmpty();
    }
  }

  @Test
  void theLoginCardTakesThePluginsAnswer() {
    Values.script(
        home.resolve("login"),
        "printf 'Code: ' >&2; read code; [ \"$code\" = 123456 ] || exit 1\necho '{\"status\": {\"token\": \"%s\"}}'\n"
            .formatted(server.token("admin")));
    var kubeconfig =
        Values.write(
            home.resolve("kubeconfig"),
            Kubeconfigs.text(
                Kubeconfigs.trusting(front.url()),
                "exec: {apiVersion: client.authentication.k8s.io/v1, command: ./login, interactiveMode: Always}"));
    try (var app = new App(home, "--kubeconfig", kubeconfig.toString(), "namespaces")) {
      app.sees("Logging in to test", "Code:")
          .click("#login-answer")
          .type("123456")
          .press(KeyCode.ENTER)
          .noLongerSees("Logging in to test")
          .sees("default");
    }
  }
}
