package planescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import planescope.model.Json;
import planescope.testing.Cli;
import planescope.testing.Programs;
import planescope.testing.Unchecked;
import planescope.testing.Values;
import planescope.yaml.YamlReader;

/** validate on a repository as people have it, with no cluster. */
class RepositoryTest {
  private static final String MAP = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n";
  private static final String CRD =
      "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: kites.toys.test}, spec: {group: toys.test, scope: Namespaced, names: {plural: kites, kind: Kite},"
          + " versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {size: {type: integer, minimum: %d}}}}}, {name: v0, served: false, schema: {openAPIV3Schema: {type: object}}}]}}\n";
  private static final String KITE =
      "{apiVersion: toys.test/v1, kind: Kite, metadata: {name: k}, size: 2}\n";

  @TempDir Path home;
  @TempDir Path repository;

  private String write(String name, String text) {
    Unchecked.get(() -> Files.createDirectories(repository.resolve(name).getParent()));
    Values.write(repository.resolve(name), text);
    return repository.resolve(name).toString();
  }

  private Cli validate(String input, String... args) {
    return Cli.run(
        home,
        Map.of(),
        input,
        Stream.concat(Stream.of("validate"), Stream.of(args)).toArray(String[]::new));
  }

  private List<String> problemsOf(String manifest) {
    return Json.items(
            Json.parse(validate(manifest, "-o", "json", "-").out()).path("results").path(0),
            "problems")
        .stream()
        .map(
            problem ->
                Json.text(problem, "severity")
                    + " "
                    + Json.text(problem, "path")
                    + ": "
                    + Json.text(problem, "message"))
        .toList();
  }

  @Test
  void aDeploymentGetsEachOfItsErrorsWithAFixWhereOneIsPlain() {
    assertThat(
            problemsOf(
                """
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          replicas: -1
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: www}}
            spec:
              containers:
              - name: Web_App
                image: ""
                resources: {limits: {memory: 512MB}}
                readinessProbe: {tcpSocket: {port: "80"}}
                volumeMounts: [{name: cahce, mountPath: /cache}]
              volumes:
              - {name: cache, configMap: {name: a, defaultMode: 644}}
        """))
        .map(line -> line.replace("spec.template.spec.", ""))
        .containsExactly(
            "error spec.replicas: -1 must be at least 0.",
            "error spec.template.metadata.labels: The template's labels don't match spec.selector.",
            "error containers[0].name: \"Web_App\" must consist of lower-case letters, digits and '-', with a letter or digit at each end. Use web-app.",
            "error containers[0].image: This must not be empty.",
            "error containers[0].resources.limits[memory]: \"512MB\" is not a quantity. Use 512Mi.",
            "error containers[0].readinessProbe.tcpSocket.port: A number in quotes is read as a port's name. Remove the quotes.",
            "error containers[0].volumeMounts[0].name: There is no volume named \"cahce\". Did you mean cache?",
            "error volumes[0].configMap.defaultMode: 644 must be from 0 to 511, which is 0777 in octal. Use 420.");
  }

  @Test
  void aRoleIsWarnedOfWhatNothingServes() {
    assertThat(
            problemsOf(
                "{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: r}, rules: [{apiGroups: [''], resources: [pod/log, deployments, users, nodes/stats], verbs: [read, lsit, get]},"
                    + " {apiGroups: [toys.test], resources: [kites], verbs: [fly]}]}"))
        .containsExactly(
            "warning rules[0].resources[0]: Nothing serves \"pod\" in this rule's apiGroups, so this grants nothing. Did you mean pods/log?",
            "warning rules[0].resources[1]: Nothing serves \"deployments\" in this rule's apiGroups, so this grants nothing. It is in the group \"apps\".",
            "warning rules[0].verbs[0]: No request has the verb \"read\", so this grants nothing.",
            "warning rules[0].verbs[1]: No request has the verb \"lsit\", so this grants nothing. Did you mean list?");
  }

  @Test
  void eachResultSaysHowFarItWasChecked() {
    var input =
        MAP
            + "---\n{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: l}}\n---\n"
            + KITE;

    assertThat(Json.items(Json.parse(validate(input, "-o", "json", "-").out()), "results"))
        .map(result -> Json.text(result, "checked") + " " + result.path("valid"))
        .containsExactly("full true", "schema true", "none false");
    var lenient = validate(input, "--skip-missing-schemas", "-");
    assertThat(lenient.exitCode()).isZero();
    assertThat(lenient.out())
        .contains(
            "Lease is checked by its schema only",
            "2 objects checked, none invalid, 1 not fully checked, 1 more with no schema");
  }

  @Test
  void aDefinitionInTheInputComesBeforeThoseOfSchemasWhereverItStands() {
    var strict = write("strict.yaml", CRD.formatted(5));

    assertThat(validate(KITE + "---\n" + MAP, "--schemas", strict, "-").out())
        .contains("2 must be at least 5", "2 objects checked, 1 invalid");
    assertThat(
            validate(
                    KITE + "---\n# Source: empty\n---\n" + CRD.formatted(1),
                    "--schemas",
                    strict,
                    "-")
                .out())
        .contains("2 objects checked, none invalid");
    assertThat(
            validate(
                    KITE
                        + "---\n{apiVersion: tenancy.kcp.io/v1alpha1, kind: Workspace, metadata: {name: w}}",
                    "--schemas",
                    strict,
                    "--sample",
                    "-")
                .out())
        .contains("2 objects checked, 1 invalid");
  }

  @Test
  void whatIsNoManifestIsListedAsSkipped() {
    write("base/map.yaml", MAP);
    write(
        "base/kustomization.yaml", "resources: [map.yaml]\npatches: [{path: more/replicas.yaml}]");
    write(
        "base/more/replicas.yaml",
        "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {replicas: 3}}");
    write("chart/Chart.yaml", "apiVersion: v2\nname: a");
    write("chart/values.yaml", "kind: Deployment\nreplicas: 2");
    write("chart/templates/map.yaml", MAP + "{{- if .Values.on }}");
    write("tsconfig.json", "{\n  // A comment\n  \"a\": [}");
    write("vendor/old/bad.yaml", MAP + "data: 1");
    var run = validate("", "--exclude", "vendor", "-o", "json", repository.toString());

    assertThat(run.exitCode()).as(run.out()).isZero();
    assertThat(Json.items(Json.parse(run.out()), "skipped"))
        .map(file -> repository.relativize(Path.of(Json.text(file, "what"))).toString())
        .containsExactly(
            "base/kustomization.yaml",
            "base/more/replicas.yaml",
            "chart/Chart.yaml",
            "chart/templates/map.yaml",
            "chart/values.yaml",
            "tsconfig.json",
            "vendor/old/bad.yaml");
    for (var glob :
        List.of(
            "bad.yaml",
            "**/old/*.yaml",
            "vendor/**/bad.*",
            "vendor/old/",
            repository + "/vendor/*")) {
      assertThat(validate("", "--exclude", glob, repository.toString()).exitCode())
          .as(glob)
          .isZero();
    }
    assertThat(validate("", "--exclude", "vend", repository.toString()).exitCode()).isEqualTo(1);
    assertThat(validate("", "--exclude", "[", repository.toString()).err())
        .contains("is not a glob");
    assertThat(validate("", repository.resolve("chart/values.yaml").toString()).exitCode())
        .isEqualTo(1);
    write("base/no-kind.yaml", "apiVersion: v1\nmetadata: {name: a}");
    write("base/torn.yaml", "kind: ConfigMap\ndata: [");
    assertThat(validate("", repository.resolve("base").toString()).out())
        .contains("3 objects checked, 2 invalid, 2 files skipped");
  }

  @Test
  void sarifAndJunitCarryEachProblemWithItsPlace() throws Exception {
    write("my app/<a>.yaml", MAP + "data: {\"a<\\x01\": b}\n---\n" + MAP);
    write("values.yaml", "a: 1");
    var sarif = validate("", "-o", "sarif", repository.toString());
    var run = Json.parse(sarif.out()).path("runs").path(0);

    assertThat(sarif.exitCode()).isEqualTo(1);
    assertThat(Json.items(run, "results"))
        .singleElement()
        .satisfies(
            result -> {
              var place = result.path("locations").path(0).path("physicalLocation");
              assertThat(Json.text(result, "level") + Json.text(place, "region", "startLine"))
                  .isEqualTo("error4");
              assertThat(Json.text(place, "artifactLocation", "uri"))
                  .endsWith("/my%20app/%3Ca%3E.yaml");
            });
    var junit =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(
                new InputSource(
                    new StringReader(validate("", "-o", "junit", repository.toString()).out())));
    var suite = (Element) junit.getElementsByTagName("testsuite").item(0);
    assertThat(Stream.of("tests", "failures", "skipped").map(suite::getAttribute))
        .containsExactly("3", "1", "1");
    assertThat(junit.getElementsByTagName("failure").item(0).getTextContent())
        .contains("<a>.yaml:4:8: error");
  }

  @Test
  void aRepeatedKeyIsAnErrorOnlyWhereAValueIsLost() {
    assertThat(problemsOf(MAP + "data: {a: b, a: 'b', c: d, c: e}"))
        .map(line -> line.replaceFirst(":.*", ""))
        .containsExactly("warning data.a", "error data.c");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"a\\/b\"",
        "\"a\\\\/b\"",
        "'a\\/b'",
        "\"it\\'s\"",
        "\"a\\\\'b\"",
        "'a\\'",
        "a\\'b",
        "\"\\uE000\\'\"",
        "|\n    a\\'b"
      })
  void escapesAreReadAsKubectlReadsThem(String scalar) throws Exception {
    var text = MAP + "data:\n  a: " + scalar + "\n";
    var kubectl =
        new ProcessBuilder(
                Programs.require("kubectl").toString(),
                "label",
                "--local",
                "--kubeconfig=/dev/null",
                "-o",
                "json",
                "a=b",
                "-f",
                write("a.yaml", text))
            .start();
    var printed = new String(kubectl.getInputStream().readAllBytes(), UTF_8);

    if (kubectl.waitFor() == 0) {
      assertThat(YamlReader.read(text).getFirst().value().path("data"))
          .isEqualTo(Json.parse(printed).path("data"));
    } else {
      assertThat(problemsOf(text))
          .singleElement()
          .asString()
          .contains("kubectl does not know the escape");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      v1alpha2 | APIBinding | a | permissionClaims: [{resource: secrets, verbs: [get], selector: %s, state: Accepted}], reference: {export: {name: x}} | {} | {matchAll: true} | selector
      v1alpha2 | APIBinding | a | permissionClaims: [{resource: secrets, verbs: [get], selector: {matchLabels: {a: b}%s}, state: Accepted}], reference: {export: {name: x}} | ', matchAll: true' | '' | selector
      v1alpha2 | APIExport | a | permissionClaims: [{resource: carts, group: shop.test, verbs: [get], identityHash: "%s"}] | '' | abc | identityHash
      v1alpha2 | APIExport | a | resources: [{group: shop.test, name: carts, schema: %s, storage: {crd: {}}}] | carts | v1.carts.shop.test | must end in .carts.shop.test
      v1alpha1 | APIResourceSchema | %scarts.shop.test | group: shop.test, scope: Namespaced, names: {kind: Cart, listKind: CartList, plural: carts, singular: cart}, versions: [{name: v1, served: true, storage: true, schema: {type: object}}] | '' | v1. | must be a prefix
      """)
  void kcpsAdmissionIsForetold(
      String version,
      String kind,
      String name,
      String spec,
      String bad,
      String good,
      String words) {
    var manifest =
        "{apiVersion: apis.kcp.io/"
            + version
            + ", kind: "
            + kind
            + ", metadata: {name: "
            + name
            + "}, spec: {"
            + spec
            + "}}";

    assertThat(validate(manifest.formatted(bad), "--sample", "-").out())
        .contains(words, "1 invalid");
    assertThat(validate(manifest.formatted(good), "--sample", "-").out()).contains("none invalid");

    // With only its CRDs, the target may be a plain server, which accepts the object.
    var crds = Path.of("app/planescope/sample/schemas").toAbsolutePath().toString();
    assertThat(validate(manifest.formatted(bad), "--schemas", crds, "-").out())
        .contains("kcp refuses this.", words, "none invalid");
  }

  @Test
  void aCrdVersionMayLeaveOutStorage() {
    var crd =
        """
      {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: sails.demo.test},
       spec: {group: demo.test, scope: Cluster, names: {plural: sails, kind: Sail}, versions: [
         {name: v1, served: true, storage: %b, schema: {openAPIV3Schema: {type: object}}},
         {name: v2, served: true, schema: {openAPIV3Schema: {type: object}}}]}}
      """;
    assertThat(validate(crd.formatted(true), "-").out()).contains("none invalid");
    assertThat(validate(crd.formatted(false), "-").out())
        .contains("Exactly one version must have storage: true");
  }
}
