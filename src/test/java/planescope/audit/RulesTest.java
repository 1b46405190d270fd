package planescope.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.model.Json;
import planescope.testing.AuditPlanes;
import planescope.testing.Cli;
import tools.jackson.databind.JsonNode;

/** Every rule, against a real server and against a snapshot of it. */
class RulesTest {
  private static final String CASES =
      """
      workspace-unavailable | error   | bad-team            | good-team            | unavailable
      mount-broken          | error   | bad-mount           | good-mount           | no status.URL
      binding-invalid       | error   | bad-binding         | good-binding         | APIExportNotFound
      export-conflict       | error   | bad-export          | good-export          | disagree on ports
      conversion-lossy      | error   | badlosss.demo.test  | goodlosss.demo.test  | erases size
      pause-stuck           | error   | bad-pause           | good-pause           | pausing since
      not-ready             | warning | bad-team            | good-team            | Unavailable
      deletion-stuck        | warning | bad-leaver          | good-leaver          | demo.test/hold
      pause-overdue         | warning | bad-window          | good-window          | upgrade
      claim-pending         | warning | bad-answer          | good-answer          | secrets has not been accepted or rejected
      claim-broad           | warning | bad-grant           | good-grant           | all objects of secrets
      claim-ineffective     | warning | bad-verbs           | good-verbs           | grants nothing
      hook-insecure         | warning | bad-hook            | good-hook            | http://hooks.demo.test/bind
      import-empty          | warning | bad-import          | good-import          | No cluster exports
      value-hidden          | warning | bad-shelf           | good-shelf           | width can be read only in v2
      stored-version-stale  | warning | badlosss.demo.test  | goodstores.demo.test | stored as v2
      version-deprecated    | warning | badages.demo.test   | goodages.demo.test   | v1 is deprecated
      object-invalid        | warning | bad-crate           | good-crate           | size:
      token-audience-empty  | warning | bad-driver          | good-driver          | tokenRequests[0]
      paused                | info    | bad-job             | good-job             | spec.suspend: true
      """;

  @TempDir static Path home;
  private static JsonNode live;

  private static Cli run(String... args) {
    return Cli.run(home, Map.of(), "", args);
  }

  private static String kubeconfig() {
    return AuditPlanes.shared().kcp.kubeconfig(home, "root").toString();
  }

  @BeforeAll
  static void audit() {
    var result = run("audit", "--kubeconfig", kubeconfig(), "-o", "json");
    assertThat(result.exitCode()).as(result.err()).isEqualTo(1);
    live = Json.parse(result.out());
  }

  private static List<JsonNode> findings(String rule, String name) {
    return Json.items(live, "findings").stream()
        .filter(
            finding ->
                Json.text(finding, "rule").equals(rule) && Json.text(finding, "name").equals(name))
        .toList();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(delimiter = '|', textBlock = CASES)
  void fires(String rule, String severity, String bad, String good, String words) {
    assertThat(findings(rule, bad))
        .as(live.toString())
        .hasSize(1)
        .allSatisfy(
            finding -> {
              assertThat(Json.text(finding, "severity")).isEqualTo(severity);
              assertThat(Json.text(finding, "message"))
                  .contains(words)
                  .doesNotContain(AuditPlanes.PASSWORD);
              assertThat(List.of("why", "remedy", "apiVersion", "kind", "plane"))
                  .noneMatch(key -> Json.text(finding, key).isEmpty());
            });
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(delimiter = '|', textBlock = CASES)
  void staysSilent(String rule, String severity, String bad, String good) {
    assertThat(findings(rule, good)).isEmpty();
  }

  @Test
  void everyRuleHasACaseAndNothingElseIsFound() {
    assertThat(CASES.lines().map(line -> line.replaceFirst(" .*", "")))
        .containsExactlyElementsOf(Rules.ALL.stream().map(Rule::id).toList());
    // Both control planes and both Jobs are asked to pause, and not-ready also names what another
    // rule does.
    assertThat(Json.items(live, "findings"))
        .filteredOn(finding -> !Json.text(finding, "rule").equals("not-ready"))
        .hasSize(Rules.ALL.size() + 3);
    assertThat(Json.items(live, "findings"))
        .filteredOn(finding -> Json.text(finding, "rule").equals("not-ready"))
        .extracting(finding -> Json.text(finding, "name"))
        .containsOnly(
            "bad-team",
            "bad-mount",
            "bad-binding",
            "bad-answer",
            "bad-export",
            "bad-import",
            "bad-pause",
            "good-pause");
    assertThat(Json.text(findings("claim-broad", "bad-grant").getFirst(), "plane"))
        .isEqualTo("test/good-team");
  }

  @Test
  void aSnapshotGivesTheSameFindings() {
    // Under the context's name, so that planes have the same paths.
    var file = home.resolve("test").toString();
    assertThat(run("snapshot", "--kubeconfig", kubeconfig(), file).out()).startsWith("Saved");
    var offline = Json.parse(run("audit", "--open", file, "-o", "json").out());
    for (var key : List.of("findings", "planes", "unread", "objects", "identity")) {
      assertThat(offline.path(key).toPrettyString()).isEqualTo(live.path(key).toPrettyString());
    }
  }
}
