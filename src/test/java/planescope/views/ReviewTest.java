package planescope.views;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.edit.store.JournalEntry;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Cluster;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Queues;
import planescope.testing.Values;
import planescope.testing.Workloads;

/** What a review and a refusal show, in the real window and on objects with a past. */
class ReviewTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  @TempDir Path home;

  private App start(String url, String token, String inNamespace, String object) {
    return new App(
        home,
        "--kubeconfig",
        Kubeconfigs.write(home, url, token).toString(),
        "-n",
        inNamespace,
        object);
  }

  private App edit(String object) {
    return start(server.url(), server.token("admin"), namespace, object)
        .click("YAML")
        .sees("Checked ");
  }

  @Test
  void anAppliedDeploymentsReviewLeadsWithTheFieldAndWhatItCauses() {
    try (var cluster = new Cluster()) {
      var own = cluster.server();
      cluster.deploy("web", 3);
      cluster.runPods("web", 3, Workloads.RUNNING);
      try (var app = start(own.url(), own.token("admin"), cluster.namespace(), "deployment/web")) {
        app.click("YAML").overtype("app:1", "app:2").click("#review");
        app.sees(
                "spec.template.spec.containers[app].image",
                "example.invalid/app:1 → example.invalid/app:2",
                "This replaces 3 Pods")
            .click("Keep editing")
            .overtype("app:2", "app:1")
            .overtype("replicas: 3", "replicas: 0")
            .click("#review");

        app.sees(
            "spec.replicas",
            "3 → 0",
            "This stops all 3 Pods.",
            "-   replicas: 3",
            "+   replicas: 0");
        assertThat(String.join("\n", app.texts())).doesNotContain("{\"apiVersion\"");
        app.click("Unfold annotations").sees("{\"apiVersion\"");

        App.doOnFx(() -> app.stage().setWidth(640));
        App.doOnFx(() -> app.stage().setHeight(600));
        app.sees("3 → 0", "This stops all 3 Pods.", "Save to test").click("Save to test");
        App.doOnFx(() -> app.stage().setWidth(1280));

        app.sees("Saved Deployment")
            .press(KeyCode.SHORTCUT, KeyCode.J)
            .sees("spec.replicas", "3 → 0", "+   replicas: 0");
      }
    }
  }

  @Test
  void aCreateHasOneColumn() {
    try (var app = start(server.url(), server.token("admin"), namespace, "configmaps")) {
      app.click("New").overtype("name: \"\"", "name: fresh").click("#review");
      assertThat(app.sees("WHAT WILL BE STORED", "+   name: fresh").texts())
          .doesNotContain("STORED NOW");
    }
  }

  @Test
  void plainTextInASecretIsCaughtAndStringDataIsTheUsersOwnEdit() {
    var path =
        admin.apply(
            "{apiVersion: v1, kind: Secret, metadata: {name: db, namespace: %s}, stringData: {password: first, user: shop}}"
                .formatted(namespace));
    try (var app = edit("secret/db")) {
      app.click("Reveal values").overtype(Values.base64("first"), "hunter22");
      app.sees("stores 6 bytes that are not text")
          .click("#review")
          .sees("stores 6 bytes that are not text");
      app.click("Keep editing")
          .click("Encode as base64")
          .seesYaml("password: " + Values.base64("hunter22"));
      app.noLongerSees("not text")
          .overtype("type: Opaque", "type: Opaque\nstringData: {user: till}");
      app.press(KeyCode.ESCAPE).click("#review").sees("data.user", "data.password");
      assertThat(String.join("\n", app.visibleTexts())).doesNotContain("by the server");

      app.click("Save to test").sees("Saved Secret");
      assertThat(admin.get(path).text("data", "password")).isEqualTo(Values.base64("hunter22"));
    }
  }

  @Test
  void eachOfTheServersMarksLastsUntilItsFieldChangesAndTheBannerUntilTheLast() {
    // Only the server knows this kind's rules.
    admin.kubectl(
        "{\"apiVersion\": \"v1\", \"kind\": \"Endpoints\", \"metadata\": {\"name\": \"s\", \"labels\": {\"app\": \"a\"}}, \"subsets\": [{\"addresses\": [{\"ip\": \"192.0.2.1\"}], \"ports\": [{\"name\": \"http\", \"port\": 80}]}]}",
        "apply",
        "-n",
        namespace,
        "--filename=-");
    var badPort = "must be between 1 and 65535";
    var badName = "a lowercase RFC 1123 label";
    try (var app = edit("endpoints/s")) {
      app.click("Expand or shrink")
          .overtype("port: 80", "port: 99999")
          .overtype("name: http", "name: HTTP");
      app.click("#review")
          .sees("Not saved.", badPort, badName, "is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')");
      assertThat(app.texts()).filteredOn(text -> text.contains(badPort)).hasSize(1);

      app.overtype("app: a", "app: b # why")
          .overtype("HTTP", "web")
          .noLongerSees(badName)
          .sees("Not saved.", badPort);
      app.overtype("99999", "8080").noLongerSees(badPort).noLongerSees("Not saved.");
    }
  }

  @Test
  void aWriteThatLandsLateEndsTheBannerAndIsConfirmedInTheJournal() {
    var path = admin.apply(Kinds.widget(namespace, "one", "{size: 1}"));
    var held = new CompletableFuture<String>();
    try (var front = Front.before(server);
        var app = start(front.url(), server.token("admin"), namespace, "widget/one")) {
      front.when(
          Front.Seen::isRealWrite,
          exchange -> {
            held.complete(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            Front.answer(504, "").handle(exchange);
          });
      app.click("YAML").overtype("size: 1", "size: 2").click("#review").click("Save to test");
      app.sees("has not been applied");

      admin.send("PUT", path, held.join()).ok();

      app.sees("the write succeeded")
          .noLongerSees("has not been applied")
          .noLongerSees("Unsaved changes");
      assertThat(app.workbench().journal().entries())
          .singleElement()
          .matches(JournalEntry::isConfirmed);
    }
  }

  @Test
  void aRestoredDraftOpensWithRoomToEdit() {
    admin.apply(Kinds.widget(namespace, "one", "{size: 1}"));
    try (var app = edit("widget/one")) {
      app.overtype("size: 1", "size: 2");
    }
    try (var app = new App(home, "--kubeconfig", home.resolve("kubeconfig").toString())) {
      var editor = app.seesYaml("size: 2").sees("Unsaved changes", "Review changes…").editor();
      eventually(() -> assertThat(App.onFx(editor::getHeight)).isGreaterThan(300));
    }
  }

  @Test
  void aHiddenValueIsShownStopsASaveAndIsCarriedOver() {
    var queues = new Queues(admin);
    var path = queues.storeInOldVersion(namespace, "orders", "{replicas: 3, retentionDays: 30}");
    queues.changeStorageVersion();
    try (var app =
        start(
            server.url(), server.token("admin"), namespace, "queues." + queues.group + "/orders")) {
      app.sees(
          "1 hidden value", "spec.retentionDays in v1alpha1", "30", "spec.storage.retentionDays");
      app.click("#tabs", "Versions")
          .sees("spec.retentionDays is lost")
          .noLongerSees("nothing is lost");
      app.click("YAML").overtype("replicas: 3", "replicas: 4").click("#review");
      app.sees(
          "This write would drop 1 hidden value",
          "30, which can move to spec.storage.retentionDays");

      app.click("Carry over…").sees("3 → 4", "added: 30").click("Save to test").sees("Saved Queue");

      assertThat((Object) admin.get(path).json().path("spec"))
          .isEqualTo(Values.yaml("{replicas: 4, storage: {retentionDays: 30}}"));
      app.noLongerSees("1 hidden value");
    }
  }

  @Test
  void manyChangesDoNotPushAScaleToZeroOutOfView() {
    var labels = IntStream.range(0, 30).mapToObj(i -> "l" + i + ": old").collect(joining(", "));
    admin.apply(
        """
        {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: %s, labels: {%s}},
         spec: {replicas: 3, selector: {matchLabels: {app: a}},
           template: {metadata: {labels: {app: a}}, spec: {containers: [{name: a, image: a}]}}}}
        """
            .formatted(namespace, labels));
    try (var app = edit("deployment/web")) {
      var text = app.yaml().replace(": old", ": new").replace("replicas: 3", "replicas: 0");
      App.doOnFx(app.editor()::requestFocus);
      app.press(KeyCode.SHORTCUT, KeyCode.A).paste(text).click("#review");
      app.sees("31 changed fields", "3 → 0", "This stops");
    }
  }

  @Test
  void theBannerForBrokenYamlEndsWhenTheYamlIsMended() {
    admin.apply(Kinds.widget(namespace, "one", "{size: 1}"));
    try (var app = edit("widget/one")) {
      app.overtype("size: 1", "size: [2")
          .press(KeyCode.DELETE)
          .click("#review")
          .sees("Not saved. Fix the YAML");
      app.overtype("[2", "2").noLongerSees("Not saved.");
    }
  }
}
