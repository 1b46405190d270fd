package planescope;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Cli;
import planescope.testing.Front;
import planescope.testing.Kubeconfigs;
import planescope.testing.Kubelet;
import planescope.testing.Pki;
import planescope.testing.SharedFiles;
import planescope.testing.StreamingKubelet;
import planescope.testing.Values;
import planescope.testing.Workloads;

/**
 * Renders every screen: the manual's into the folder given, and the rest into target/ to be looked
 * over. scripts/screenshots runs it; the usual test run does not.
 */
final class Screenshots {
  private final Path folder = Path.of(System.getProperty("screenshots", "target"));
  @TempDir Path home;

  @Test
  void browsing() {
    try (var app = new App(home, "--sample")) {
      app.sees("22 planes", "Stuck pausing").screenshot(folder.resolve("overview.png"));
      app.click("#planes", "platform")
          .click("Changes")
          .sees("By people")
          .screenshot(folder.resolve("changes.png"));
      app.click("#planes", "shop")
          .click("Workspaces")
          .click("#rows", "edge-us")
          .sees("is Connecting");
      app.screenshot(folder.resolve("workspaces.png"));
      app.click("#planes", "payments").click("All kinds").sees("svcim");
      app.screenshot(folder.resolve("kinds.png"));
      app.click("Service imports")
          .click("#rows", "gift-cards")
          .sees("No cluster exports")
          .screenshot(folder.resolve("service-imports.png"));
      app.press(KeyCode.SHORTCUT, KeyCode.K).type("check").sees("ConfigMap in checkout");
      app.screenshot(folder.resolve("go-to.png"));
      app.press(KeyCode.ESCAPE)
          .press(KeyCode.F1)
          .sees("Quick fix")
          .screenshot(folder.resolve("keys.png"));
    }
  }

  @Test
  void kcp() {
    try (var app = new App(home, "--sample")) {
      app.click("#planes", "warehouses")
          .click("Mounts")
          .sees("8 mounts")
          .screenshot(folder.resolve("mounts.png"));
      app.click("New mounted workspace…").type("oslo").screenshot(Path.of("target/new-mount.png"));
      app.press(KeyCode.ESCAPE)
          .click("#planes", "platform")
          .click("Exports and bindings")
          .sees("2 consumers")
          .screenshot(folder.resolve("exports.png"));
      app.click("#board", "root:shop:payments")
          .sees("Accept…")
          .click("Expand or shrink")
          .screenshot(folder.resolve("claims.png"));
      app.click("#planes", "platform")
          .click("Exports and bindings")
          .click("Browse databases")
          .sees("storefront")
          .screenshot(folder.resolve("provider.png"));
      app.click("#planes", "sample")
          .click("Shards")
          .sees("2 shards")
          .screenshot(folder.resolve("shards.png"));
      app.click("#planes", "sample")
          .sees("10 below")
          .click("#views", "Service imports")
          .sees("This covers")
          .screenshot(folder.resolve("across.png"));
      app.goTo("workspacetype/team", "team")
          .sees("Allows parents")
          .screenshot(Path.of("target/type.png"));
      app.click("Workspaces")
          .click("#rows", "shop")
          .click("Delete…")
          .sees("This also deletes")
          .screenshot(Path.of("target/delete.png"));
    }
  }

  @Test
  void tracing() {
    try (var app =
        new App(
            home,
            "--sample",
            "--plane",
            "platform",
            "-n",
            "production",
            "controlplanes/networks")) {
      app.click("Trace")
          .click("Expand or shrink")
          .sees("Deepest failure")
          .screenshot(folder.resolve("trace.png"));
      app.click("Switch between light and dark").screenshot(Path.of("target/trace-dark.png"));
      app.click("#planes", "shop")
          .click("#planes", "payments")
          .click("Access")
          .sees("grants workspace access")
          .screenshot(folder.resolve("access.png"));
      app.click("Check access…")
          .type("contractor")
          .click("#access-kind")
          .type("configmaps")
          .press(KeyCode.ENTER)
          .sees("partial information")
          .screenshot(Path.of("target/check.png"));
    }
  }

  @Test
  void logsAndStaleness() throws IOException {
    var server = ApiServer.shared();
    server.admin().create("{apiVersion: v1, kind: Namespace, metadata: {name: checkout}}");
    var workloads = new Workloads(server.admin(), "checkout");
    try (var kubelet = new Kubelet(server.admin());
        var front = Front.before(server)) {
      var set =
          workloads.ownedBy(
              workloads.scaled(
                  "ReplicaSet",
                  "checkout-6f7c9d",
                  workloads.ownedBy(workloads.scaled("Deployment", "checkout", ""))));
      Stream.of("checkout-6f7c9d-k2v", "checkout-6f7c9d-x8q")
          .forEach(
              pod -> {
                workloads.pod(pod, set, kubelet.node(), Workloads.RUNNING);
                Stream.of(
                        "INFO  listening on :8080",
                        "INFO  POST /carts/4411/pay 200 38ms",
                        "WARN  the ledger took 2.1s to answer",
                        "ERROR POST /carts/4412/pay 504: context deadline exceeded")
                    .forEach(line -> kubelet.write(pod + "/app", line));
              });
      try (var app =
          new App(
              home,
              "--kubeconfig",
              Kubeconfigs.write(home, front.url(), server.token("admin")).toString(),
              "-n",
              "checkout",
              "deployments/checkout")) {
        app.click("Logs")
            .click("Timestamps")
            .sees("8 lines")
            .screenshot(folder.resolve("logs.png"));
        front.when(_ -> true, Front.answer(502, "<html></html>"));
        front.cutWatches();
        app.click("Switch between light and dark")
            .sees("with a web page")
            .screenshot(Path.of("target/stale.png"));
      }
    }
  }

  @Test
  void editing() {
    try (var app = new App(home, "--sample")) {
      app.click("Switch between light and dark")
          .click("#planes", "platform")
          .click("Control planes")
          .click("#board", "networks")
          .click("YAML");
      app.sees("Checked in full: CRD")
          .overtype("Running", "paused")
          .press(KeyCode.ESCAPE)
          .sees("Did you mean Paused?", "neither Crossplane");
      app.screenshot(folder.resolve("editor.png"));
    }
  }

  @Test
  void saving() {
    var server = ApiServer.shared();
    var driver =
        "apiVersion: storage.k8s.io/v1\nkind: CSIDriver\nmetadata: {name: vault.csi.example}\nspec:\n  tokenRequests: [{audience: %s}, {audience: sts.shop.example}, {expirationSeconds: %d}]\n";
    IntConsumer operatorApplies =
        seconds ->
            server
                .admin()
                .send(
                    "PATCH",
                    "/apis/storage.k8s.io/v1/csidrivers/vault.csi.example?fieldManager=csi-operator",
                    driver.formatted("vault", seconds),
                    "Content-Type",
                    "application/apply-patch+yaml")
                .ok();
    operatorApplies.accept(600);
    var kubeconfig = Kubeconfigs.write(home, server.url(), server.token("admin"));
    var file =
        Values.write(
            home.resolve("drivers.yaml"),
            driver.formatted("bank", 600)
                + "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: vault-roles}, data: {role: reader}}");
    try (var app =
        new App(home, "--kubeconfig", kubeconfig.toString(), "csidriver/vault.csi.example")) {
      app.click("Expand or shrink")
          .click("Managers")
          .sees("csi-operator")
          .screenshot(Path.of("target/owners.png"));
      app.click("YAML").sees("Checked in full: ").overtype("audience: vault", "audience: openbao");
      operatorApplies.accept(900);
      app.sees("changed too").screenshot(Path.of("target/gutter.png"));
      app.click("Compare…").click("Keep mine").screenshot(folder.resolve("conflict.png"));
      app.click("Review…").sees("is atomic").screenshot(folder.resolve("review.png"));
      app.click("Save to test")
          .sees("Saved")
          .noLongerSees("Saved CSIDriver")
          .press(KeyCode.SHORTCUT, KeyCode.J)
          .sees("BEFORE")
          .screenshot(Path.of("target/journal.png"));
      app.press(KeyCode.ESCAPE)
          .press(KeyCode.SHORTCUT, KeyCode.O)
          .paste(file.toString())
          .press(KeyCode.ENTER)
          .sees("Force")
          .screenshot(Path.of("target/apply.png"));
      app.click("Force: take these fields over…")
          .sees("taking fields over")
          .screenshot(Path.of("target/apply-forced.png"));
      app.click("ConfigMap default/vault-roles: will be created")
          .screenshot(Path.of("target/apply-new.png"));
    }
  }

  @Test
  void acting() throws IOException {
    var server = ApiServer.shared();
    var admin = server.admin();
    admin.create("{apiVersion: v1, kind: Namespace, metadata: {name: shop}}");
    new Workloads(admin, "shop").scaled("Deployment", "web", "");
    admin.create(
        "{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web, namespace: shop}, spec: {minReplicas: 2, maxReplicas: 10, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}");
    admin.create(
        "{apiVersion: v1, kind: Secret, metadata: {name: database, namespace: shop}, stringData: {host: db.shop.example, password: made-up}, data: {keystore.p12: //8AAQ==, tls.crt: %s}}"
            .formatted(Values.base64(Pki.SHARED.server("db.shop.example").certificatePem())));
    var kubeconfig = Kubeconfigs.write(home, server.url(), server.token("admin")).toString();
    try (var kubelet = new StreamingKubelet(admin);
        var app = new App(home, "--kubeconfig", kubeconfig, "-n", "shop", "deployment/web")) {
      kubelet.runPod("shop", "web-0");
      app.click("Scale…")
          .type("5")
          .press(KeyCode.ENTER)
          .sees("starts 3 more Pods")
          .screenshot(folder.resolve("scale.png"));
      app.press(KeyCode.ESCAPE)
          .goTo("secret/database", "database")
          .sees("DETAILS")
          .goTo("show data", "Show data")
          .click("Reveal host")
          .sees("db.shop.example")
          .screenshot(folder.resolve("data.png"));
      app.goTo("pod/web-0", "web-0")
          .click("Connect")
          .click("Forward 8080 (http)")
          .sees("Through Pod")
          .screenshot(Path.of("target/connect.png"));
      app.click("Open a shell").sees("Connected");
      eventually(() -> assertThat(kubelet.sizes()).isNotEmpty());
      kubelet.print(
          "ls -l /app\r\ndrwxr-xr-x 2 app app 4096 Mar  4 09:12 \033[1;34mconfig\033[0m\r\n-rwxr-xr-x 1 app app 9832 Mar  4 09:12 \033[1;32mserver\033[0m\r\n$ ./server --check\r\n\033[32mok\033[0m    configuration\r\n\033[31mfail\033[0m  db.shop.example:5432 refused the connection\r\n$ "
              .getBytes(UTF_8));
      var terminal = app.find("", "#terminal");
      eventually(() -> assertThat(App.onFx(terminal::getAccessibleText)).contains("refused"));
      app.screenshot(folder.resolve("shell.png"));
    }
  }

  @Test
  void completing() {
    try (var app = new App(home, "--sample")) {
      app.goTo("edge-eu", "edge-eu")
          .goTo("csidriver/secrets", "secrets.csi")
          .click("YAML")
          .click("Expand or shrink")
          .sees("Checked in full: OpenAPI");
      app.overtype("attachRequired: false", "attachRequired: true")
          .overtype("3600", "60\n")
          .press(KeyCode.SHIFT, KeyCode.TAB)
          .type("- ");
      app.sees("must be at least 600")
          .press(KeyCode.CONTROL, KeyCode.SPACE)
          .find("", "#completions");
      app.screenshot(folder.resolve("completion.png"));
    }
  }

  @Test
  void connecting() {
    var kubeconfig =
        Values.write(
            home.resolve("kubeconfig"),
            """
            current-context: shop-prod
            clusters:
            - {name: prod, cluster: {server: 'https://kcp.shop.example/clusters/root'}}
            - {name: spaces, cluster: {server: 'https://spaces.shop.example'}}
            - {name: local, cluster: {server: 'https://127.0.0.1:6443'}}
            users: [{name: sso}, {name: admin}]
            contexts:
            - {name: shop-prod, context: {cluster: prod, user: sso}}
            - {name: spaces-eu, context: {cluster: spaces, user: sso}}
            - {name: laptop, context: {cluster: local, user: admin}}
            """);
    try (var app = new App(home, "--kubeconfig", kubeconfig.toString(), "--read-only")) {
      app.sees("Open a context").screenshot(folder.resolve("contexts.png"));
      // Tests resolve names from a hosts file, so this fails without asking any name server.
      app.click("#contexts", "spaces-eu")
          .sees("can't be looked up")
          .screenshot(folder.resolve("failure.png"));
    }
  }

  @Test
  void services() {
    try (var app = new App(home, "--sample")) {
      app.goTo("edge-eu", "edge-eu")
          .press(KeyCode.SHORTCUT, KeyCode.T)
          .goTo("payments", "payments")
          .click("Service matrix")
          .sees("in dispute")
          .screenshot(folder.resolve("matrix.png"));
      app.click("#board", "checkout/checkout")
          .sees("3 of 3")
          .click("Expand or shrink")
          .screenshot(folder.resolve("import.png"));
    }
  }

  @Test
  void pausing() {
    try (var app = new App(home, "--sample")) {
      app.click("Paused")
          .sees("stuck")
          .noLongerSees("Cancel")
          .screenshot(folder.resolve("paused.png"));
      app.click("#planes", "platform")
          .click("Control planes")
          .sees("Cluster API")
          .screenshot(folder.resolve("control-planes.png"));
      app.click("#board", "sandbox")
          .click("Expand or shrink")
          .sees("Every provider")
          .screenshot(folder.resolve("pause.png"));
      app.click("Control planes")
          .click("#board", "v1.33.5")
          .sees("Pause state")
          .screenshot(Path.of("target/inherited.png"));
      app.goTo("sandbox", "sandbox").sees("may be stale").screenshot(Path.of("target/inside.png"));
      app.goTo("production/databases", "databases")
          .click("Providers")
          .sees("provider-backups")
          .screenshot(Path.of("target/providers.png"));
      app.goTo("xdatabase/orders", "orders")
          .click("Pause…")
          .click("Include composed resources")
          .sees("orders-primary")
          .screenshot(folder.resolve("pause-confirm.png"));
    }
  }

  @Test
  void versions() {
    try (var app = new App(home, "--sample")) {
      app.goTo("returns", "returns")
          .click("Versions")
          .sees("losing data")
          .screenshot(folder.resolve("versions.png"));
      app.click("#board", "ServiceImport")
          .click("Round-trip all objects")
          .sees("would lose")
          .click("#map", "cluster")
          .screenshot(folder.resolve("map.png"));
      app.click("Service imports")
          .click("#rows", "refunds")
          .click("#tabs", "Versions")
          .click("Expand or shrink")
          .click("#conversion-source")
          .click("The map's moves, which no server makes")
          .sees("moved")
          .screenshot(folder.resolve("two-versions.png"));
      app.click("Map of the schemas")
          .click("Migrate stored objects…")
          .click("Make v1alpha2 the storage version…")
          .sees("hides a value")
          .screenshot(folder.resolve("impact.png"));
      app.click("#confirm").sees("Made v1alpha2", "Back up and rewrite");
      eventually(
          () -> assertThat(App.onFx(() -> app.stage().getScene().lookup(".toast"))).isNull());
      app.scrollsTo("still stored")
          .sees("spec.ips → ips")
          .screenshot(folder.resolve("migration.png"));
    }
    SharedFiles.path("cluster-api")
        .ifPresent(
            crds -> {
              try (var app = new App(home, "--open", crds.toString())) {
                app.click("Switch between light and dark")
                    .click("Versions")
                    .sees("losing data")
                    .screenshot(Path.of("target/capi-board.png"));
                app.click("#board", "Cluster")
                    .click("#map-search")
                    .type("moved")
                    .sees("moved, inferred")
                    .screenshot(Path.of("target/capi.png"));
              }
            });
  }

  @Test
  void auditing() {
    var snapshot = "target/monday.zip";
    assertThat(Cli.run(home, Map.of(), "", "snapshot", "--sample", snapshot).out())
        .startsWith("Saved");
    try (var app = new App(home, "--open", snapshot)) {
      app.click("Audit").sees("13 errors").screenshot(Path.of("target/snapshot.png"));
      app.click("Save a snapshot…").screenshot(Path.of("target/save-snapshot.png"));
    }
    try (var app = new App(home, "--sample", "--read-only")) {
      app.click("Audit").sees("13 errors").screenshot(folder.resolve("audit.png"));
    }
    try (var app = new App(home, "--sample")) {
      app.click("#planes", "platform")
          .click("Control planes")
          .click("#board", "networks")
          .click("YAML")
          .overtype("Running", "Paused")
          .click("#review")
          .click("#confirm")
          .sees("Saved")
          .noLongerSees("Saved");
      app.click("#planes", "sample")
          .goTo("compare with", "Compare with")
          .type(snapshot)
          .press(KeyCode.ENTER)
          .sees("Running → Paused")
          .screenshot(folder.resolve("compare.png"));
    }
    var server = ApiServer.shared();
    try (var app =
        new App(
            home,
            "--kubeconfig",
            Kubeconfigs.write(home, server.url(), server.token("admin")).toString(),
            "namespace/default")) {
      app.sees("· live")
          .goTo("context settings", "Context settings")
          .click("Read-only: send only read requests to this context")
          .click("#context-colour")
          .click("Red")
          .screenshot(Path.of("target/context.png"));
      app.click("#confirm")
          .click("YAML")
          .overtype("labels:", "labels:\ntier: gold")
          .sees("Show changes")
          .screenshot(Path.of("target/read-only.png"));
      app.click("Request log").sees("GET").screenshot(Path.of("target/requests.png"));
    }
  }

  @Test
  void files() throws IOException {
    var server = ApiServer.shared();
    var admin = server.admin();
    admin.create("{apiVersion: v1, kind: Namespace, metadata: {name: storefront}}");
    var web =
        """
      # Ask the platform team before scaling this.
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
      spec:
        replicas: 3
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
              - name: web
                image: registry.example/web:1.4
                envFrom:
                  - configMapRef:
                      name: web-settings
      """;
    var settings =
        "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web-settings, namespace: storefront}\ndata: {currency: EUR}\n";
    var deploy = Files.createDirectories(home.resolve("deploy/storefront")).getParent();
    Values.write(deploy.resolve("storefront/web.yaml"), web);
    Values.write(deploy.resolve("storefront/settings.yaml"), settings);
    Values.write(
        deploy.resolve("storefront/service.yaml"),
        "apiVersion: v1\nkind: Service\nmetadata: {name: web, namespace: storefront}\nspec: {selector: {app: web}, ports: [{port: 80}]}\n");
    admin.kubectl(web + "---\n" + settings, "apply", "--filename=-");
    admin.kubectl(
        "",
        "set",
        "image",
        "-n",
        "storefront",
        "deployment/web",
        "web=registry.example/web:1.5-hotfix");
    admin.patch(
        "/apis/apps/v1/namespaces/storefront/deployments/web?fieldManager=night-shift",
        "spec: {replicas: 6}");
    try (var app =
        new App(
            home,
            "edit",
            "--kubeconfig",
            Kubeconfigs.write(home, server.url(), server.token("admin")).toString(),
            deploy.toString())) {
      app.click("#show-drift").sees("1 differs").screenshot(folder.resolve("drift.png"));
      app.click("Text")
          .click("#files", "web.yaml")
          .sees("as an update")
          .overtype("web-settings", "web-config")
          .overtype("web:1.4", "web:1.4\nimageP")
          .press(KeyCode.ESCAPE)
          .press(KeyCode.CONTROL, KeyCode.SPACE)
          .find("", "#completions");
      app.press(KeyCode.ENTER)
          .type("always")
          .press(KeyCode.ESCAPE)
          .sees("does not exist", "Did you mean Always")
          .screenshot(folder.resolve("files.png"));
    }
  }
}
