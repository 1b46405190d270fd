package planescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.Json;
import planescope.testing.Cli;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Values;
import planescope.testing.VersionKinds;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.ObjectNode;

class VersionCommandsTest {
  private static final String IMPORT =
      "{apiVersion: multicluster.x-k8s.io/v1alpha1, kind: ServiceImport, metadata: {name: web}, spec: {type: Headless, ports: [{port: 80}]%s}}";

  @TempDir Path home;

  private Cli run(String crd, String input, String... args) {
    var file = Values.write(home.resolve("crd.yaml"), crd);
    return Cli.run(
        home,
        Map.of(),
        input,
        Stream.concat(Arrays.stream(args), Stream.of("--crd", file.toString()))
            .toArray(String[]::new));
  }

  private Cli convert(String input, String... more) {
    return run(
        VersionKinds.flattenedImports(),
        input,
        Stream.concat(Stream.of("convert", "--to", "v1alpha2", "-"), Arrays.stream(more))
            .toArray(String[]::new));
  }

  @Test
  void versionsPrintsTheMapAndExitsOneOnLoss() {
    var result =
        run(
            VersionKinds.flattenedImports(),
            "",
            "versions",
            "--from",
            "v1alpha1",
            "--to",
            "v1alpha2",
            "-o",
            "json");
    var report = Json.parse(result.out());
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(List.of(Json.text(report, "strategy"), Json.text(report, "lossy")))
        .containsExactly("None", "true");
    assertThat(Json.items(report, "changes"))
        .hasSize(7)
        .first()
        .satisfies(
            change ->
                assertThat(((ObjectNode) change).without("detail"))
                    .isEqualTo(
                        Values.yaml(
                            "{change: moved, from: spec.ips, to: ips, transform: none, basis: inferred}")));
  }

  @Test
  void aWebhookIsUnknownAndKcpIsNotFlagged() {
    BiFunction<String, String, JsonNode> lossy =
        (group, patch) -> {
          var result =
              run(
                  Json.patched(
                          VersionKinds.crd(
                              group,
                              "Thing",
                              "v1",
                              "a: {type: string}",
                              "v2",
                              "b: {type: integer}"),
                          Values.yaml(patch))
                      .toString(),
                  "",
                  "versions",
                  "--from",
                  "v1",
                  "--to",
                  "v2",
                  "-o",
                  "json");
          assertThat(result.exitCode()).isZero();
          return Json.parse(result.out()).path("lossy");
        };
    assertThat(lossy.apply("demo.test", "spec: {conversion: {strategy: Webhook}}").isNull())
        .isTrue();
    assertThat(lossy.apply("apis.kcp.io", "{}")).isEqualTo(BooleanNode.FALSE);
  }

  @Test
  void versionsReadsAServer() {
    var server = VersionKinds.server();
    var result =
        Cli.run(
            home,
            Map.of(),
            "",
            "versions",
            "--kubeconfig",
            Kubeconfigs.write(home, server.url(), server.token("admin")).toString(),
            "hpa",
            "--from",
            "v1",
            "--to",
            "v2");
    assertThat(result.exitCode()).as(result.err()).isZero();
    assertThat(result.out()).contains("added     spec.metrics", "in its own code");
  }

  @Test
  void convertMovesFieldsAndPrintsEvenALossyResult() {
    var clean = convert(IMPORT.formatted(""));
    assertThat(clean.exitCode()).as(clean.err()).isZero();
    assertThat(Values.yaml(clean.out()))
        .isEqualTo(
            Values.yaml(
                "{apiVersion: multicluster.x-k8s.io/v1alpha2, kind: ServiceImport, metadata: {name: web}, type: Headless, ports: [{port: 80}]}"));

    var lossy =
        convert(
            IMPORT.formatted(", ipFamilies: [IPv4]")
                + "\n---\n{apiVersion: v1, kind: Namespace, metadata: {name: n1}}",
            "-o",
            "json");
    assertThat(lossy.exitCode()).isEqualTo(1);
    assertThat(lossy.err()).contains("spec.ipFamilies has no matching field");
    assertThat(Json.items(Json.parse(lossy.out()), "items"))
        .map(item -> Json.text(item, "apiVersion"))
        .containsExactly("multicluster.x-k8s.io/v1alpha2", "v1");
    assertThat(convert(IMPORT.formatted("").replace("Headless", "Hedless")).err())
        .contains("Did you mean Headless");
    assertThat(convert("a: [").exitCode()).isEqualTo(1);
  }

  @Test
  void whatCannotBeDoneExitsTwoWithOneLine() {
    var two = VersionKinds.flattenedImports() + "\n---\n" + Kinds.crd("demo.test", "Thing", "v1");
    Map.of(
            "no documents",
            convert(""),
            "has no version v9",
            run(
                VersionKinds.flattenedImports(),
                "",
                "versions",
                "--from",
                "v9",
                "--to",
                "v1alpha2"),
            "--kind",
            run(two, "", "versions", "--from", "v1", "--to", "v1"),
            "only Serviceimport of multicluster.x-k8s.io/v1alpha1",
            convert(IMPORT.formatted("").replace("ServiceImport", "Serviceimport")),
            "differing definitions of things.demo.test",
            run(
                Kinds.crd("demo.test", "Thing", "v1")
                    + "\n---\n"
                    + Kinds.crd("demo.test", "Thing", "v2"),
                "",
                "versions",
                "--from",
                "v1",
                "--to",
                "v2"),
            "no CRD",
            run("a: b", "", "convert", "--to", "v1", "-"))
        .forEach(
            (cause, result) -> {
              assertThat(result.exitCode()).isEqualTo(2);
              assertThat(result.err()).hasLineCount(1).contains(cause);
            });
    assertThat(run(two, "", "versions", "--kind", "thing", "--from", "v1", "--to", "v1").exitCode())
        .isZero();
  }
}
