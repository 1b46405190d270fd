package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Kubeconfigs;
import planescope.testing.Values;
import planescope.testing.VersionKinds;

class VersionsWindowTest {
  private final ApiServer server = VersionKinds.server();
  private final String namespace = server.admin().newNamespace();
  private final String path = VersionKinds.createImport(namespace, "web", "ips: [192.0.2.1]");
  @TempDir Path home;

  private App open() {
    return new App(
        home,
        "--kubeconfig",
        Kubeconfigs.write(home, server.url(), server.token("admin")).toString(),
        "-n",
        namespace,
        "serviceimport/web");
  }

  @Test
  void aStoppedEditIsCarriedToTheSafeVersion() {
    try (var app = open()) {
      app.sees(
          "Shown as v1alpha1. The server prefers v1alpha2, which hides spec and status",
          "192.0.2.1");
      app.click("#version")
          .click("v1alpha2 (preferred)")
          .sees("v1alpha2 hides spec and status")
          .click("YAML")
          .seesYaml("v1alpha2");
      app.overtype("kind: ServiceImport", "kind: ServiceImport\nsessionAffinity: ClientIP")
          .press(KeyCode.SHORTCUT, KeyCode.S)
          .sees("would erase the stored");
      app.click("Move my changes to v1alpha1…").sees("Every value has a field");
      app.click("Open as a new draft")
          .seesYaml("192.0.2.1")
          .click("#review")
          .click("Save to test")
          .sees("Saved");
    }
    assertThat(server.admin().get(path).json().path("spec"))
        .isEqualTo(
            Values.yaml(
                "{type: ClusterSetIP, ips: [192.0.2.1], ports: [{port: 80, protocol: TCP}], sessionAffinity: ClientIP}"));
  }

  @Test
  void aFileInTheLossyVersionIsStoppedAndCanBeMigrated() {
    var file =
        Values.write(
            home.resolve("flat.yaml"),
            "{apiVersion: multicluster.x-k8s.io/v1alpha2, kind: ServiceImport, metadata: {name: flat}, type: Headless, ports: [{port: 81}]}");
    try (var app = open()) {
      app.seesRows("web")
          .press(KeyCode.SHORTCUT, KeyCode.O)
          .paste(file.toString())
          .press(KeyCode.ENTER)
          .sees("drop your type and ports")
          .click("Migrate to v1alpha1…")
          .click("#confirm")
          .sees("Applied ServiceImport");
    }
    assertThat(server.admin().get(path.replace("/web", "/flat")).text("spec", "type"))
        .isEqualTo("Headless");
  }

  @Test
  void choosingAFieldLightsUpItsCounterpartAndTheMapExports() throws IOException {
    try (var app = open()) {
      app.click("#tabs", "Versions")
          .click("Expand or shrink")
          .sees("spec.ips is lost", "type: ClusterSetIP", "lost", "equal lines")
          .noLongerSees("namespace: " + namespace);
      app.click("#conversion-source")
          .click("The map's moves, which no server makes")
          .sees("moved")
          .click("#pair", "  type: ClusterSetIP");
      var counterpart = app.find("#pair", "type: ClusterSetIP").getParent();
      assertThat(App.onFx(() -> counterpart.getPseudoClassStates().toString())).contains("lit");
      app.click("Show equal lines").sees("namespace: " + namespace);

      app.click("Map of the schemas")
          .sees("6 moved, 1 tightened", "moved, inferred")
          .click("Round-trip all objects")
          .sees("would lose spec.type");
      app.click("#map-search")
          .type("timeout")
          .sees("timeoutSeconds")
          .noLongerSees("clusters\nlist");
      app.click("Files")
          .click("Export as SVG…")
          .press(KeyCode.SHORTCUT, KeyCode.A)
          .paste(home.resolve("map.svg").toString())
          .press(KeyCode.ENTER)
          .sees("Saved");
    }
    assertThat(Files.readString(home.resolve("map.svg")))
        .contains("<svg", "timeoutSeconds", "moved: inferred");
  }
}
