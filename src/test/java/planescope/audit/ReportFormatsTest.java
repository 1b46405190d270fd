package planescope.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.audit.Pipeline.TERMS;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;
import planescope.model.Json;
import planescope.testing.Cli;
import planescope.testing.Values;

/** The reports that CI systems read. */
class ReportFormatsTest {
  private final Path home;
  private final Pipeline pipeline;

  ReportFormatsTest(@TempDir Path home) {
    this.home = home;
    this.pipeline = new Pipeline(home);
  }

  @Test
  void sarifFollowsItsPublishedSchema() {
    var schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(Values.file("/schema/sarif-schema-2.1.0.json"));
    var baseline =
        Values.write(
            home.resolve("last.json"),
            pipeline.audit("--open", pipeline.dump("prod", "shop/web"), "-o", "json").out());
    var ofAudit =
        pipeline.audit(
            "--sample",
            "--waivers",
            pipeline.waivers("rule: paused, " + TERMS),
            "--baseline",
            baseline,
            "-o",
            "sarif");
    var ofFiles =
        Cli.run(
            home,
            Map.of(),
            "",
            "validate",
            "-o",
            "sarif",
            Values.write(
                    home.resolve("a b.yaml"), "{apiVersion: v1, kind: Pod, metadata: {name: a}}")
                .toString());
    for (var report : List.of(ofAudit, ofFiles)) {
      assertThat(Json.parse(report.out()).at("/runs/0/results")).isNotEmpty();
      assertThat(schema.validate(Json.parse(report.out()))).isEmpty();
    }
    assertThat(schema.validate(Json.parse(ofAudit.out().replace("\"level\"", "\"lvl\""))))
        .isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource({"error,1", "warning,2", "never,0"})
  void junitFailsWhatTheExitCodeDoes(String failOn, int failures) throws Exception {
    var result =
        pipeline.audit(
            "--open", pipeline.dump("prod", "shop/web"), "--fail-on", failOn, "-o", "junit");
    var xml =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(result.out())));
    assertThat(xml.getElementsByTagName("failure").getLength()).isEqualTo(failures);
    assertThat(result.exitCode()).isEqualTo(Math.min(failures, 1));
  }
}
