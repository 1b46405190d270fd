package planescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.Json;
import planescope.testing.Cli;
import planescope.testing.Values;
import planescope.testing.VersionKinds;

/** Commands end, and say what they found, whatever a schema's rules hold. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HostileSchemaTest {
  @TempDir Path home;

  private Path folderWith(String specSchema, String spec) {
    var crd = VersionKinds.crd("demo.test", "Box", "v1", "spec: " + specSchema);
    Values.write(home.resolve("in/crd.json"), crd.toString());
    Values.write(
        home.resolve("in/box.yaml"),
        "{apiVersion: demo.test/v1, kind: Box, metadata: {name: a, namespace: b}, spec: %s}"
            .formatted(spec));
    return home.resolve("in");
  }

  private Cli validate(String rule, int items, String... more) {
    var folder =
        folderWith(
            "{type: array, items: {type: integer}, x-kubernetes-validations: [{rule: '%s'}]}"
                .formatted(rule),
            IntStream.range(0, items).boxed().toList().toString());
    var args =
        Stream.concat(
            Stream.of("validate", "--schemas=" + folder, folder.resolve("box.yaml").toString()),
            Stream.of(more));
    return Cli.run(home, Map.of(), "", args.toArray(String[]::new));
  }

  @Test
  void anAuditReportsARuleWithAVeryLongFieldPath() {
    var folder =
        folderWith(
            "{type: object, additionalProperties: {type: string}, x-kubernetes-validations: [{rule: 'false', message: Never, fieldPath: \"['%s']\"}]}"
                .formatted("k".repeat(50_000)),
            "{}");

    var run = Cli.run(home, Map.of(), "", "audit", "--open=" + folder, "-o", "json");

    assertThat(Json.items(Json.parse(run.out()), "unread")).isEmpty();
    assertThat(Json.items(Json.parse(run.out()), "findings"))
        .anyMatch(finding -> Json.text(finding, "message").contains("kkkk"));
    assertThat(run.err()).doesNotContain("unexpected error");
  }

  @Test
  void anObjectThatRunsOutOfTimeIsNotFullyChecked() {
    assertThat(validate("self.all(a, self.distinct().size() > 0)", 10_000).out())
        .contains("warning", "too costly", "1 not fully checked");
  }

  @Test
  void scriptsCanTellAnUnfinishedCheck() {
    var rule = "self.all(a, self.all(b, a + b >= 0))";

    assertThat(validate(rule, 400, "-o", "json").out()).contains("\"unfinished\" : true");
    assertThat(validate(rule, 4, "-o", "json").out())
        .contains("valid")
        .doesNotContain("unfinished");
  }
}
