package planescope.drift;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.apply.ManifestSet;
import planescope.edit.ServerOwned;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.schema.BundledSchemas;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Cli;
import planescope.testing.Kubeconfigs;
import planescope.testing.Programs;
import planescope.testing.Servers;
import planescope.testing.Sources;
import planescope.testing.Values;
import planescope.validation.Mutator;
import planescope.validation.Validator;
import tools.jackson.databind.node.ObjectNode;

/** diff, against a real server and against what kubectl's server-side diff is made of. */
class DriftTest {
  private static final String WEB =
      """
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, labels: {app: web}}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}, creationTimestamp: null}
          spec:
            containers:
            - {name: proxy, image: "proxy:1", resources: {limits: {cpu: 1000m}}}
            - {name: app, image: "app:1", env: [{name: B, value: b}, {name: A, value: a}]}
      """;

  private final ApiServer server = Servers.forValidation();
  private final Admin admin = server.admin();
  private final String namespace = Admin.unique("drift");
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path home;
  @TempDir Path files;

  @BeforeEach
  void makeTheNamespace() {
    admin.create("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}".formatted(namespace));
  }

  private Cli run(String user, String command, String... args) {
    var kubectl = requireNonNull(Programs.require("kubectl").getParent()).toString();
    return Cli.run(
        home,
        Map.of("PATH", kubectl),
        "",
        Stream.concat(
                Stream.of(
                    command,
                    "--kubeconfig",
                    Kubeconfigs.write(home, server.url(), server.token(user)).toString(),
                    "-n",
                    namespace),
                Stream.of(args))
            .toArray(String[]::new));
  }

  private void applied(String name, String text) {
    Values.write(files.resolve(name), text);
    admin.kubectl(text, "apply", "-n", namespace, "--filename=-");
  }

  @Test
  void onlyWhatTheFilesSetCountsAndNoSecretValueIsPrinted() {
    applied("web.yaml", WEB);
    applied(
        "secret.yaml",
        "{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {password: first-hunter2, user: shop}}");
    Values.write(files.resolve("values.yaml"), "replicas: 3");
    var path = "/apis/apps/v1/namespaces/" + namespace + "/deployments/web";
    admin.patch(
        path,
        "{metadata: {labels: {added: later}}, spec: {template: {spec: {containers: [{name: app, image: 'app:1', env: [{name: A, value: a}, {name: B, value: b}, {name: C}]}, {name: proxy, image: 'proxy:1', resources: {limits: {cpu: 1}}}]}}}}");
    assertThat(run("admin", "diff", files.toString()))
        .extracting(Cli::exitCode, cli -> cli.out().lines().toList().getLast())
        .containsExactly(0, "2 objects compared: 0 changed, 0 missing");

    admin.kubectl("", "set", "image", "-n", namespace, "deployment/web", "app=app:2");
    admin.patch(
        "/api/v1/namespaces/" + namespace + "/secrets/db?fieldManager=rotator",
        "{stringData: {password: second-hunter2}}");
    Values.write(
        files.resolve("new.yaml"), "{apiVersion: v1, kind: ConfigMap, metadata: {name: later}}");
    var run = run("admin", "diff", "-o", "json", files.toString());

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(Json.items(Json.parse(run.out()), "changes"))
        .map(
            change ->
                Json.text(change, "change")
                    + " "
                    + Json.text(change, "name")
                    + " "
                    + Json.items(change, "fields").stream()
                        .map(
                            field ->
                                Stream.of("path", "wanted", "live", "manager")
                                    .map(key -> Json.text(field, key))
                                    .collect(joining(" ")))
                        .toList())
        .containsExactly(
            "missing later []",
            "changed db [data[password] (hidden) (hidden) rotator]",
            "changed web [spec.template.spec.containers[1].image app:1 app:2 kubectl-set]");
    assertThat(run.out() + run("admin", "diff", files.toString()).out())
        .contains("values.yaml: skipped")
        .doesNotContain("hunter2", "aHVudGVy", "Zmlyc3Qt", "c2Vjb25k");
    assertThat(run(server.newUser(), "diff", files.toString()))
        .satisfies(
            denied -> assertThat(denied.out()).contains("3 parts not read"),
            denied -> assertThat(denied.exitCode()).isEqualTo(1));

    var snapshot = home.resolve("now.zip").toString();
    run("admin", "snapshot", "--kind", "deployments,secrets", snapshot);
    assertThat(
            Cli.run(
                    home,
                    Map.of(),
                    "",
                    "diff",
                    "--open",
                    snapshot,
                    "-n",
                    namespace,
                    files.toString())
                .out())
        .contains(
            "the file has \"app:1\", and the plane has \"app:2\"",
            "Secret db: The snapshot leaves out",
            "ConfigMap later: This snapshot leaves out configmaps",
            "1 changed, 0 missing");
  }

  @Test
  void aKustomizationIsRenderedByTheUsersKubectl() {
    applied("web.yaml", WEB);
    Values.write(
        files.resolve("kustomization.yaml"),
        "resources: [web.yaml]\nreplicas: [{name: web, count: 5}]");

    assertThat(run("admin", "diff", files + "/").out())
        .contains(
            "spec.replicas: the file has 5, and the plane has 2",
            files + ": rendered as a kustomization");
    assertThat(Cli.run(home, Map.of(), "", "diff", "--sample", files.toString()).err())
        .contains("no kubectl on the PATH");
    Values.write(files.resolve("kustomization.yaml"), "resources: [gone.yaml]");
    assertThat(run("admin", "diff", files.toString()).err())
        .contains("kubectl kustomize failed", "gone.yaml");
  }

  /** kubectl diff --server-side compares the live object with the answer to this dry run. */
  @Test
  void anObjectHasChangedExactlyWhenAServerSideApplyWouldChangeIt() {
    var mutator = new Mutator(new Random(Long.getLong("seed", 9)));
    var catalog = sources.catalog(home, server.url(), server.token("admin"));
    var disagreements = new ArrayList<String>();
    var tally = new HashMap<Boolean, Integer>();
    for (var each : Json.items(Values.yaml(Values.file("/built-in-objects.yaml")))) {
      var json = (ObjectNode) each.deepCopy();
      Json.child(json, "metadata").put("name", Admin.unique("drift"));
      var original = new Resource(json);
      var kind = BundledSchemas.find(original.apiVersion(), original.kind(), "").orElseThrow();
      if (!kind.type().namespaced()) {
        continue;
      }
      var collection =
          (kind.type().id().group().isEmpty() ? "/api/" : "/apis/")
              + kind.type().apiVersion()
              + "/namespaces/"
              + namespace
              + "/"
              + kind.type().id().plural();
      var live = admin.send("POST", collection + "?fieldManager=first", json.toString()).ok();
      for (int i = 0; i < Integer.getInteger("rounds", 25); i++) {
        var file = i == 0 ? json : mutator.change(kind.root(), json);
        var answer =
            admin.send(
                "PATCH",
                collection + "/" + live.name() + "?dryRun=All&force=true&fieldManager=kubectl",
                file.toString(),
                "Content-Type",
                "application/apply-patch+yaml");
        // Whether a server keeps a field behind a feature gate can't be read from it.
        if (answer.status() == 200
            && Validator.check(kind, new Resource(file), Optional.empty()).stream()
                .noneMatch(problem -> problem.message().contains("feature gate"))) {
          boolean changes = !ServerOwned.substance(answer.ok()).equals(ServerOwned.substance(live));
          var set = new ManifestSet();
          set.add("file", file.toString());
          var drift = Drift.of(catalog, set, namespace);
          tally.merge(changes, 1, Integer::sum);
          if (changes == drift.changes().isEmpty()) {
            disagreements.add(
                "%n%s with %s changes %s; we: %s"
                    .formatted(
                        original.kind(),
                        Mutator.changeBetween(json, file),
                        Mutator.changeBetween(
                            ServerOwned.substance(live), ServerOwned.substance(answer.ok())),
                        drift.changes().stream()
                            .flatMap(change -> change.fields().stream())
                            .map(field -> field.path() + " " + field.wanted() + " " + field.live())
                            .toList()));
          }
        }
      }
      admin.send("DELETE", collection + "/" + live.name(), "");
    }
    disagreements.forEach(System.out::print);
    assertThat(disagreements.size()).as("disagreements, which are printed above").isZero();
    assertThat(tally).hasSize(2).allSatisfy((_, count) -> assertThat(count).isGreaterThan(80));
  }

  @Test
  void takingAChangedPortAndABlockOfTextChangesOnlyThoseLines() {
    var service =
        "apiVersion: v1\nkind: Service\nmetadata: {name: web}\nspec:\n  ports:\n  - port: 81\n";
    var config =
        "apiVersion: v1\r\nkind: ConfigMap\r\nmetadata: {name: web}\r\ndata:\r\n    script: | # ours\r\n        echo one\r\n\r\n        echo two\r\n    more: x\r\n";
    applied("service.yaml", service);
    applied("config.yaml", config);
    admin.patch(
        "/api/v1/namespaces/" + namespace + "/services/web", "spec: {ports: [{port: 8080}]}");
    admin.patch(
        "/api/v1/namespaces/" + namespace + "/configmaps/web",
        "data: {script: \"echo one\\n\\necho three\\n\"}");
    var catalog = sources.catalog(home, server.url(), server.token("admin"));
    UnaryOperator<String> taken =
        text -> {
          var set = new ManifestSet();
          set.add("file", text);
          var change = Drift.of(catalog, set, namespace).changes().getFirst();
          return LiveValues.takenInto(text, change, change.fields());
        };
    assertThat(taken.apply(config)).isEqualTo(config.replace("two", "three"));
    assertThat(taken.apply(service)).startsWith(service.replace("81", "8080"));
  }
}
