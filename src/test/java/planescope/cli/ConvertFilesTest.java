package planescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Cli;
import planescope.testing.ConversionWebhook;
import planescope.testing.Kubeconfigs;
import planescope.testing.Programs;
import planescope.testing.Values;
import planescope.testing.VersionKinds;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlReader;
import tools.jackson.databind.node.ObjectNode;

/** convert --in-place, built-in kinds, and convert with a source. */
class ConvertFilesTest {
  private static final String TEXT = "{type: string}";
  private static final String OLD =
      "spec: {type: object, properties: {replicas: {type: integer}, legacy: %1$s, drainTimeout: %1$s, backupScript: %1$s, zone: %1$s, topics: {type: array, items: {type: object, properties: {name: %1$s, retryLimit: {type: integer}}}}}}"
          .formatted(TEXT);
  private static final String NEW =
      "spec: {type: object, properties: {replicas: {type: integer}, drainTimeoutSeconds: {type: integer}, backup: {type: object, properties: {script: %1$s}}, zone: %1$s, topics: {type: array, items: {type: object, properties: {name: %1$s, retry: {type: object, properties: {limit: {type: integer}}}}}}}}"
          .formatted(TEXT);

  private static final String BEFORE =
      """
      # The orders queue.
      kind: Queue
      apiVersion: demo.test/v1  # bump with care
      metadata:
          name: 'orders'

      spec:
          # Agreed with the database team.
          drainTimeout: 2m # at most
          backupScript: |
              dump --all # not a comment
              upload
          topics:
            # The busy one.
            - retryLimit: 0x10
              name: a
            - {name: b, retryLimit: 2}  # short
            - name: c

          zone: "eu"
      # The end.
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata:   {name: untouched}
      """;

  private static final String AFTER =
      """
      # The orders queue.
      kind: Queue
      apiVersion: demo.test/v2  # bump with care
      metadata:
          name: 'orders'

      spec:
          # Agreed with the database team.
          drainTimeoutSeconds: 120 # at most
          backup:
              script: |
                  dump --all # not a comment
                  upload
          topics:
            # The busy one.
            - retry:
                  limit: 0x10
              name: a
            - {name: b, retry: {limit: 2}}  # short
            - name: c

          zone: "eu"
      # The end.
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata:   {name: untouched}
      """;

  @TempDir Path home;

  private Cli run(String input, String... args) {
    return Cli.run(home, Map.of(), input, args);
  }

  private Cli inPlace(Path path, String... more) {
    var crd =
        Values.write(
            home.resolve("crd.json"),
            VersionKinds.crd("demo.test", "Queue", "v1", OLD, "v2", NEW).toString());
    var args =
        new ArrayList<>(
            List.of(
                "convert", "--crd", crd.toString(), "--to", "v2", "--in-place", path.toString()));
    args.addAll(List.of(more));
    return run("", args.toArray(String[]::new));
  }

  @Test
  void aFolderKeepsItsCommentsOrderSpellingModesAndLinks() throws IOException {
    var real = Values.write(home.resolve("elsewhere/orders.yaml"), BEFORE);
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
    var values = Values.write(home.resolve("repo/chart/values.yaml"), "replicas: 3 # no object\n");
    var link = Files.createSymbolicLink(home.resolve("repo/orders.yaml"), real);

    var result = inPlace(home.resolve("repo"));

    assertThat(result.exitCode()).as(result.err()).isZero();
    assertThat(result.out()).isEqualToIgnoringNewLines("Rewrote " + link + ".");
    assertThat(real).hasContent(AFTER);
    assertThat(link).isSymbolicLink();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-r-----");
    assertThat(values).hasContent("replicas: 3 # no object");
    assertThat(inPlace(home.resolve("repo")).out()).as("a second run").isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true"})
  void aFileFromWindowsKeepsItsEncodingAndLineEnds(Charset charset, boolean hasMark)
      throws IOException {
    Function<String, byte[]> saved =
        text ->
            ((hasMark ? "\uFEFF" : "") + text.stripTrailing().replace("\n", "\r\n"))
                .getBytes(charset);
    var file = Files.write(home.resolve("orders.yaml"), saved.apply(BEFORE));

    assertThat(inPlace(file).exitCode()).isZero();
    assertThat(file).hasBinaryContent(saved.apply(AFTER));
  }

  @Test
  void listsAndJsonKeepTheirForm() {
    var list =
        "kind: List\napiVersion: v1\nitems:\n# First.\n- apiVersion: demo.test/%s\n  kind: Queue\n  metadata: {name: a}\n  spec: {%s}\n";
    var json =
        "{\n\t\"kind\": \"Queue\",\n\t\"apiVersion\": \"demo.test/%s\",\n\t\"metadata\": {\n\t\t\"name\": \"a\"\n\t},\n\t\"spec\": {\n\t\t%s\n\t}\n}\n";
    var first =
        Values.write(
            home.resolve("repo/list.yaml"), list.formatted("v1", "drainTimeout: 1s, zone: 'a'"));
    var second =
        Values.write(
            home.resolve("repo/one.json"), json.formatted("v1", "\"drainTimeout\": \"1s\""));

    assertThat(inPlace(home.resolve("repo")).exitCode()).isZero();

    assertThat(first).hasContent(list.formatted("v2", "drainTimeoutSeconds: 1, zone: 'a'"));
    assertThat(second).hasContent(json.formatted("v2", "\"drainTimeoutSeconds\": 1"));
  }

  @Test
  void aValueIsDroppedFromAFileOnlyIfAMappingSaysSo() {
    var text =
        "apiVersion: demo.test/v1\nkind: Queue\nmetadata: {name: a}\nspec:\n  legacy: x # why\n  zone: eu\n";
    var file = Values.write(home.resolve("queue.yaml"), text);

    var refused = inPlace(file);

    assertThat(refused.exitCode()).isEqualTo(1);
    assertThat(refused.err())
        .contains("spec.legacy has no matching field", "the object is left as it is");
    assertThat(file).hasContent(text);

    var mapping =
        Values.write(
            home.resolve("map.yaml"),
            "{version: 1, group: demo.test, kind: Queue, from: v1, to: v2, fields: [{from: spec.legacy, to: null}]}");
    assertThat(inPlace(file, "--map", mapping.toString()).exitCode()).isZero();
    assertThat(file)
        .hasContent(
            "apiVersion: demo.test/v2\nkind: Queue\nmetadata: {name: a}\nspec:\n  # why\n  zone: eu\n");
  }

  @Test
  void aFileThatCanNotBeRewrittenFaithfullyIsLeftAlone() {
    var head = "apiVersion: demo.test/v1\nkind: Queue\nmetadata: {name: a}\n";
    var anchored = head + "spec:\n  drainTimeout: &same 1s\n  zone: *same\n";
    var broken = head + "spec: {drainTimeout: 1s}\n---\nkind: [\n";
    var first = Values.write(home.resolve("repo/anchored.yaml"), anchored);
    var second = Values.write(home.resolve("repo/broken.yaml"), broken);

    var result = inPlace(home.resolve("repo"));

    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.err().lines().filter(line -> line.endsWith("The file is left as it is.")))
        .hasSize(2);
    assertThat(first).hasContent(anchored);
    assertThat(second).hasContent(broken);
  }

  @ParameterizedTest
  @CsvSource({"autoscalers.yaml,autoscaling/v2", "ingresses.yaml,networking.k8s.io/v1"})
  void builtInKindsComeOutAsFromKubectlConvert(String name, String version) throws Exception {
    var file = Values.write(home.resolve(name), Values.file("/convert/" + name));
    var peer =
        new ProcessBuilder(
                Programs.require("kubectl-convert").toString(),
                "--local",
                "--kubeconfig=" + Values.write(home.resolve("none"), ""),
                "-f",
                file.toString(),
                "--output-version",
                version,
                "-o",
                "json")
            .start();
    var theirs =
        Json.items(Json.parse(new String(peer.getInputStream().readAllBytes(), UTF_8)), "items");

    var ours =
        Json.items(
            Json.parse(run("", "convert", "--to", version, "-o", "json", file.toString()).out()),
            "items");

    assertThat(ours).hasSameSizeAs(theirs).hasSizeGreaterThan(1);
    for (int i = 0; i < ours.size(); i++) {
      // Where a manifest has no status, kubectl-convert prints an empty one.
      var expected = new Resource(theirs.get(i));
      assertThat(ours.get(i))
          .isEqualTo(
              ours.get(i).has("status") ? expected.json() : expected.copy().without("status"));
    }
    assertThat(run("", "convert", "--to", version, "--in-place", file.toString()).exitCode())
        .isZero();
    assertThat(YamlReader.read(Files.readString(file))).map(YamlDocument::value).isEqualTo(ours);
    assertThat(file).content().contains("# stays");
  }

  @Test
  void anotherBuiltInKindNamesKubectlConvert() {
    var cronJob = "{apiVersion: batch/v1beta1, kind: CronJob, metadata: {name: a}}";
    for (var version : List.of("batch/v1", "v1", "v2beta1")) {
      var result = run(cronJob, "convert", "--to", version, "-");
      assertThat(result.exitCode()).isNotZero();
      assertThat(result.err()).contains("kubectl-convert");
    }
  }

  @Test
  void aSourceTeachesWhatNoSchemaShows() {
    var server = ApiServer.shared();
    var admin = server.admin();
    var group = Admin.unique("taught") + ".test";
    var old =
        "spec: {type: object, properties: {size: {type: integer}, colourName: %s}}".formatted(TEXT);
    var next =
        "spec: {type: object, properties: {litres: {type: integer}, colour: {type: object, properties: {name: %s}}}}"
            .formatted(TEXT);
    BiConsumer<ObjectNode, String> convert =
        (object, version) -> {
          var size = object.path("spec").path(version.endsWith("v2") ? "size" : "litres");
          object.putObject("spec").set(version.endsWith("v2") ? "litres" : "size", size);
        };
    var tank =
        "{apiVersion: %s/v1, kind: Tank, metadata: {name: %s, namespace: default}, spec: {%s}}";
    try (var webhook = new ConversionWebhook(convert)) {
      admin.define(webhook.serving(VersionKinds.crd(group, "Tank", "v1", old, "v2", next)));
      admin.apply(tank.formatted(group, "one", "size: 3"));
      admin.apply(tank.formatted(group, "two", "size: 4"));
      var kubeconfig = Kubeconfigs.write(home, server.url(), server.token("admin")).toString();

      var result =
          run(
              tank.formatted(group, "new", "size: 9, colourName: red"),
              "convert",
              "--kubeconfig",
              kubeconfig,
              "--to",
              "v2",
              "-");

      assertThat(Values.yaml(result.out()).path("spec"))
          .isEqualTo(Values.yaml("{litres: 9, colour: {name: red}}"));
      assertThat(result.err())
          .contains(
              "spec.size → spec.litres: observed on the server",
              "spec.colourName → spec.colour.name: inferred");
      var map =
          Json.parse(
              run(
                      "",
                      "versions",
                      "--kubeconfig",
                      kubeconfig,
                      "tanks." + group,
                      "--from",
                      "v1",
                      "--to",
                      "v2",
                      "-o",
                      "json")
                  .out());
      assertThat(Json.items(map, "changes"))
          .map(change -> Json.text(change, "basis"))
          .containsExactly("inferred", "observed");
    } finally {
      admin.delete("/apis/apiextensions.k8s.io/v1/customresourcedefinitions/tanks." + group);
    }
  }
}
