package planescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.model.Json;
import planescope.testing.ApiServer;
import planescope.testing.Cli;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Ports;
import planescope.testing.Values;

class ValidateCommandTest {
  private static final String HEAD =
      "apiVersion: differential.test/v1\nkind: Gizmo\nmetadata: {name: one, namespace: a}\n";

  @TempDir Path home;

  private String file(String name, String text) {
    return Values.write(home.resolve(name), text).toString();
  }

  private Cli run(String input, String... args) {
    return Cli.run(
        home,
        Map.of(),
        input,
        Stream.concat(Stream.of("validate"), Arrays.stream(args)).toArray(String[]::new));
  }

  private Cli validate(String input, String... args) {
    return run(
        input,
        Stream.concat(
                Stream.of("--schemas", file("crds/gizmos.yaml", Values.file("/crds/gizmos.yaml"))),
                Arrays.stream(args))
            .toArray(String[]::new));
  }

  private Cli withRule(String rule) {
    var crd =
        Kinds.crd("differential.test", "Gizmo", "v1")
            .replace(
                "type: object,",
                "type: object, x-kubernetes-validations: [{rule: \"" + rule + "\"}],");
    return run(HEAD, "--schemas", file("rule.yaml", crd), "-");
  }

  @Test
  void printsFileLineAndColumn() {
    var result = validate("", file("a.yaml", HEAD + "spec:\n  mode: Fats\n"));
    assertThat(result.exitCode()).isOne();
    assertThat(result.out().lines())
        .containsExactly(
            home.resolve("a.yaml")
                + ":5:9: error: Gizmo a/one: spec.mode: \"Fats\" is not allowed; use Fast or Safe. Did you mean Fast?",
            "1 object checked, 1 invalid");
  }

  @Test
  void printsTheJsonThatScriptsDependOn() {
    var result =
        validate(
            HEAD + "spec: {limits: {a.test/b: 9}}\n---\na: [\n---\n" + HEAD + "spec: {}\n",
            "-o",
            "json",
            "-");
    assertThat((Object) Json.parse(result.out()))
        .isEqualTo(
            Values.yaml(
                """
        skipped: []
        results:
        - {file: "-", apiVersion: differential.test/v1, kind: Gizmo, namespace: a, name: one, valid: false, checked: full,
           problems: [{severity: error, path: "spec.limits[a.test/b]", line: 4, column: 27, message: "This breaks the rule `self < 9`."}]}
        - {file: "-", apiVersion: null, kind: null, namespace: null, name: null, valid: false, checked: none,
           problems: [{severity: error, path: "", line: 6, column: 4, message: A bracket or brace is never closed.}]}
        - {file: "-", apiVersion: differential.test/v1, kind: Gizmo, namespace: a, name: one, valid: true, checked: full, problems: []}
        """));
  }

  @Test
  void aPreviousObjectMakesItAnUpdate() {
    var previous = file("previous.yaml", HEAD + "spec: {serial: a, least: 99, most: 100}");
    assertThat(validate(HEAD + "spec: {serial: b}", "-").exitCode()).isZero();
    assertThat(validate(HEAD + "spec: {serial: b}", "--previous", previous, "-").out())
        .contains("error: Gizmo a/one: spec.serial: This field is immutable.");
    assertThat(
            validate(
                    HEAD.replace("namespace: a", "namespace: b") + "spec: {serial: b}",
                    "--previous",
                    previous,
                    "-")
                .exitCode())
        .isZero();
    var forgiven =
        validate(HEAD + "spec: {serial: a, least: 99, most: 102}", "--previous", previous, "-");
    assertThat(forgiven.exitCode()).isZero();
    assertThat(forgiven.out()).contains("warning: Gizmo a/one: spec.least");
  }

  @Test
  void warnsWhenOnlyAMissingNamespaceKeepsItFromBeingAnUpdate() {
    var bare = HEAD.replace(", namespace: a", "");
    Map.of(bare, HEAD, HEAD, bare)
        .forEach(
            (before, after) -> {
              var previous = file("previous.yaml", before + "spec: {serial: a}");
              var result = validate(after + "spec: {serial: b}", "--previous", previous, "-");
              assertThat(result.exitCode()).isZero();
              assertThat(result.out()).contains("warning:", "not as an update");
            });
  }

  @Test
  void suggestsTheValueThatWasAbbreviated() {
    var crd = Values.file("/crds/gizmos.yaml").replace("[Fast, Safe]", "[Passthrough, Safe]");
    assertThat(run(HEAD + "spec: {mode: Passthru}", "--schemas", file("crd.yaml", crd), "-").out())
        .contains("Did you mean Passthrough?");
  }

  @Test
  void readsFoldersOfFilesAsPeopleSaveThem() throws IOException {
    var object = HEAD + "spec: {<<: &base {least: 1}, target: {host: é}}\n";
    file(
        "in/list.json",
        "{\n\t\"apiVersion\": \"v1\", \"kind\": \"List\", \"items\": ["
            + Values.yaml(object)
            + "]\n}");
    file(
        "in/deep/many.yml", "%YAML 1.1\n---\n" + object + "---\n# empty\n---\n" + object + "...\n");
    file("in/README.md", "# not a manifest");
    Files.write(
        home.resolve("in/windows.yaml"),
        ("\uFEFF" + object.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE));
    assertThat(validate("", home.resolve("in").toString()).out().strip())
        .isEqualTo("4 objects checked, none invalid");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      spec: {least: 1, least: 2} | :4:18: error: Gizmo a/one: spec.least: This key is given twice
      spec: {steps: [{}]} | spec.steps[0].run: The required field run is missing
      spec: {least: 9223372036854775808} | out of range
      spec: {note: long} | This has 4 characters; the limit is 3.
      spec: {target: {host: a, mode: b}} | Unknown field "mode". Allowed fields that are not set here: path.
      spec: {least: 9, most: 4} | spec.least: least is above 4
      """)
  void reportsWhatIsWrong(String body, String message) {
    var result = validate(HEAD + body, "-");
    assertThat(result.exitCode()).isOne();
    assertThat(result.out()).contains(message);
  }

  @Test
  void aKindWithNoSchemaIsNotValid() {
    assertThat(validate(HEAD.replace("Gizmo", "Gismo"), "-").out())
        .contains("error:", "no schema", "Did you mean Gizmo?");
    assertThat(validate(HEAD.replace("/v1", "/v2"), "-").out())
        .contains("It is served as differential.test/v1.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "self.kind.futureFunction()",
        "type(self.kind) == future.Type",
        "self.kind ==",
        "lists.range(2000).all(a, lists.range(2000).all(b, a + b >= 0))",
        "lists.range(600).all(a, lists.range(600).exists_one(b, a == b))",
        "lists.range(9999999999).size() > 0"
      })
  void aRuleThatCannotBeEvaluatedIsAWarningAndNeverASilentPass(String rule) {
    var result = withRule(rule);
    assertThat(result.exitCode()).as(result.out()).isZero();
    assertThat(result.out()).contains("warning:", "unchecked");
  }

  @Test
  void exitsWith2WhenTheJobCannotBeDone() {
    Map.of(
            "no documents", validate("---\n# nothing\n", "-"),
            "no such file", validate("", "absent.yaml"),
            "no kubeconfig", run(HEAD, "--plane", "shop", "-"),
            "no CRD", run(HEAD, "--schemas", file("other.yaml", HEAD), "-"),
            "line 1", validate(HEAD, "--previous", file("broken.yaml", "a: ["), "-"),
            "Nothing accepts connections",
                run(
                    HEAD,
                    "--kubeconfig",
                    Kubeconfigs.write(home, "https://127.0.0.1:" + Ports.free(1).getFirst(), "none")
                        .toString(),
                    "-"))
        .forEach(
            (cause, result) -> {
              assertThat(result.exitCode()).as(cause).isEqualTo(2);
              assertThat(result.err()).contains(cause).hasLineCount(1);
              assertThat(result.out()).isEmpty();
            });
  }

  @Test
  void takesSchemasFromAServerWithReadsAloneAndPrintsNoSecretValue() {
    var server = ApiServer.shared();
    var user = server.newUser();
    var secret =
        "{apiVersion: v1, kind: Secret, metadata: {name: s}, data: {a: hunter2!, b: 20310304}, stringData: {c: [hunter2]}}";
    var result =
        run(
            Kinds.widget("default", "one", "{size: -1}") + "\n---\n" + secret,
            "--kubeconfig",
            Kubeconfigs.write(home, server.url(), server.token(user)).toString(),
            "-");
    assertThat(result.out())
        .contains("spec.size: -1 must be at least 0.", "data[a]: This must be base64.", "2 invalid")
        .doesNotContain("hunter2", "20310304");
    assertThat(server.auditedVerbs(user)).isNotEmpty().isSubsetOf("get", "list");
  }

  @Test
  void takesSchemasFromTheSample() {
    assertThat(
            run(
                    "{apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: a}, spec: {tokenRequests: [{audience: a, expirationSeconds: 5}]}}",
                    "--sample",
                    "-")
                .out())
        .contains("5 must be at least 600.");
  }
}
