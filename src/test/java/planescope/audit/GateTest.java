package planescope.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.audit.Pipeline.TERMS;
import static planescope.audit.Pipeline.listed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.cli.Wiring;
import planescope.model.Json;
import planescope.plane.PlanePath;
import planescope.plane.stored.StoredSource;
import planescope.support.Release;
import planescope.testing.App;
import planescope.testing.Cli;
import planescope.testing.Values;

/** What fails a pipeline, with waivers and with a baseline. */
class GateTest {
  private final Path home;
  private final Pipeline pipeline;

  GateTest(@TempDir Path home) {
    this.home = home;
    this.pipeline = new Pipeline(home);
  }

  @Test
  void aWaivedFindingDoesNotFailAndIsInEveryReport() {
    var dump = pipeline.dump("prod", "shop/web-1", "shop/web-2", "bank/db");
    var some =
        pipeline.waivers(
            "rule: export-conflict, plane: 'pr*', kind: serviceexport, namespace: shop, name: 'web-?', "
                + TERMS);
    var result = pipeline.audit("--open", dump, "--waivers", some, "-o", "json");
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(listed(result, "findings")).containsExactly("export-conflict db");
    assertThat(listed(result, "waived"))
        .containsExactly("export-conflict web-1", "export-conflict web-2");

    var all = pipeline.waivers("rule: export-conflict, " + TERMS);
    for (var format : ReportFormat.values()) {
      var report = pipeline.audit("--open", dump, "--waivers", all, "-o", format);
      assertThat(report.exitCode()).isZero();
      assertThat(report.out())
          .as(format.name())
          .contains("It moves in March.", "platform-team", "2999-03-31", Release.version());
    }
  }

  @Test
  void expiredAndUnusedWaiversAreFindings() {
    var dump = pipeline.dump("prod", "shop/web");
    var today = LocalDate.now(ZoneOffset.UTC);
    var file =
        pipeline.waivers(
            "rule: export-conflict, reason: r, owner: o, expires: " + today.minusDays(1),
            "rule: paused, name: gone, " + TERMS);
    var result = pipeline.audit("--open", dump, "--waivers", file, "-o", "json");
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(listed(result, "findings"))
        .containsExactly(
            "export-conflict web",
            "waiver-expired export-conflict",
            "waiver-unused paused, name gone");
    for (var narrower :
        List.of(
            List.of("-n", "shop"),
            List.of("--skip-rule", "paused"),
            List.of("--skip-rule", "waiver-unused"))) {
      assertThat(
              pipeline
                  .audit("--open", dump, "--waivers", file, narrower.getFirst(), narrower.getLast())
                  .out())
          .doesNotContain("waiver-unused");
    }
  }

  @Test
  void aWaiverHoldsThroughItsLastDay() {
    try (var source = StoredSource.folder(pipeline.dump("prod", "shop/web"))) {
      var planes = Wiring.planes(source);
      var report =
          Audit.run(
              planes, Wiring.judge(planes), PlanePath.of("prod"), AuditScope.EVERYTHING, _ -> {});
      var waivers = WaiverFile.read(pipeline.waivers("rule: export-conflict, " + TERMS));
      assertThat(Waivers.apply(waivers, report, LocalDate.of(2999, 3, 31)).waived()).hasSize(1);
      assertThat(Waivers.apply(waivers, report, LocalDate.of(2999, 4, 1)).waived()).isEmpty();
    }
  }

  @Test
  void anUnreadPartFailsWhateverTheBaselineSaysUntilItIsWaived() {
    var dump = pipeline.dump("prod", "shop/web");
    Values.write(dump.resolve("broken.yaml"), "kind: [");
    var baseline =
        Values.write(home.resolve("last.json"), pipeline.audit("--open", dump, "-o", "json").out());
    assertThat(pipeline.audit("--open", dump, "--baseline", baseline).exitCode()).isEqualTo(1);
    var result =
        pipeline.audit(
            "--open",
            dump,
            "--baseline",
            baseline,
            "--waivers",
            pipeline.waivers("rule: unread, plane: prod, " + TERMS),
            "-o",
            "json");
    assertThat(result.exitCode()).isZero();
    assertThat(Json.items(Json.parse(result.out()), "unread")).isEmpty();
    assertThat(listed(result, "waived")).containsExactly("unread ");
  }

  @Test
  void onlyNewFindingsFailAndFixedOnesAreListed() {
    var baseline =
        Values.write(
            home.resolve("last.json"),
            pipeline
                .audit(
                    "--open",
                    pipeline.dump("week-1", "shop/old", "shop/mended", "bank/db"),
                    "-o",
                    "json")
                .out());
    var better = pipeline.dump("week-2", "shop/old", "bank/db");
    assertThat(pipeline.audit("--open", better, "--baseline", baseline).exitCode()).isZero();
    var worse =
        pipeline.audit(
            "--open",
            pipeline.dump("week-3", "shop/old", "shop/fresh", "bank/db"),
            "--baseline",
            baseline,
            "-o",
            "json");
    assertThat(worse.exitCode()).isEqualTo(1);
    assertThat(listed(worse, "findings"))
        .containsExactly("export-conflict db", "export-conflict fresh new", "export-conflict old");
    assertThat(listed(worse, "fixed")).containsExactly("export-conflict mended");
    for (var format : ReportFormat.values()) {
      assertThat(pipeline.audit("--open", better, "--baseline", baseline, "-o", format).out())
          .as(format.name())
          .contains("mended");
    }

    // What was not looked at has not been fixed.
    assertThat(
            listed(
                pipeline.audit(
                    "--open", better, "--baseline", baseline, "-n", "bank", "-o", "json"),
                "fixed"))
        .isEmpty();
    assertThat(
            listed(
                pipeline.audit(
                    "--open", better, "--baseline", baseline, "--rule", "paused", "-o", "json"),
                "fixed"))
        .isEmpty();
    Values.write(better.resolve("broken.yaml"), "kind: [");
    assertThat(
            listed(pipeline.audit("--open", better, "--baseline", baseline, "-o", "json"), "fixed"))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      waivers: []                                                                        | starts with "version: 1"
      version: 2                                                                         | reads version 1
      {version: 1, waivers: [{rule: paused, owner: o, expires: 2999-01-01}]}             | lacks "reason"
      {version: 1, waivers: [{rule: paused, reason: r, owner: o, expires: soon}]}        | must be a date
      {version: 1, waivers: [{rule: pasued, reason: r, owner: o, expires: 2999-01-01}]}  | Did you mean paused?
      {version: 1, waivers: [{rule: paused, nmae: a}]}                                   | Did you mean name?
      {version: 1, waivers: [{rule: paused, name: ""}]}                                  | not empty
      {version: 1, waivers: [                                                            | line 1
      """)
  void aFaultyWaiversFileIsRefusedByName(String text, String cause) {
    var result =
        pipeline.audit("--sample", "--waivers", Values.write(home.resolve("faulty.yaml"), text));
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("faulty.yaml", cause).hasLineCount(1);
  }

  @Test
  void otherFaultyInputIsRefusedByName() {
    assertThat(pipeline.audit("--sample", "--rule", "mount-broke").err())
        .contains("Did you mean mount-broken?");
    assertThat(
            pipeline
                .audit("--sample", "--baseline", Values.write(home.resolve("a.html"), "<html>"))
                .err())
        .contains("a.html is not JSON");
    assertThat(
            pipeline
                .audit("--sample", "--baseline", Values.write(home.resolve("b.json"), "{}"))
                .err())
        .contains("no list of findings");
    assertThat(pipeline.audit("--sample", "--ingress", "https://a.example/path").err())
        .contains("no path");
  }

  @Test
  void theKeptExampleOpensAndAnAdditionKeepsItsText() throws IOException {
    var kept = Values.file("/formats/waivers-1.yaml");
    var file = Values.write(home.resolve("kept.yaml"), kept.replace("\n", "\r\n"));
    var first =
        new Waiver(
            "mount-broken",
            "prod/warehouses",
            "",
            "",
            "dover",
            "The site closes in March.",
            "platform-team",
            LocalDate.of(2031, 3, 31));
    assertThat(WaiverFile.read(file)).hasSize(2).startsWith(first);
    var added =
        new Waiver(
            "paused",
            "prod",
            "Job",
            "shop",
            "123",
            "Yes: no # yes",
            "me",
            LocalDate.of(2031, 1, 1));
    WaiverFile.add(file, added);
    assertThat(WaiverFile.read(file)).hasSize(3).endsWith(added);
    assertThat(Files.readString(file))
        .startsWith(kept.replace("\n", "\r\n"))
        .doesNotContainPattern("[^\r]\n");

    for (var empty :
        List.of("version: 1\n", "version: 1\nwaivers: []\n", "version: 1\nwaivers:\n")) {
      WaiverFile.add(Values.write(file, empty), added);
      assertThat(WaiverFile.read(file)).containsExactly(added);
    }
  }

  @Test
  void theWindowWaivesAFindingForTheCommandToo() {
    var dump = pipeline.dump("prod", "shop/web");
    var file = home.resolve("team.yaml");
    try (var app = new App(home, "--open", dump.toString())) {
      app.goTo("audit", "Show audit")
          .sees("1 error")
          .goTo("waive web", "Waive export-conflict for ServiceExport shop/web…")
          .press(KeyCode.ESCAPE)
          .click("Waive…")
          .click("Add the waiver")
          .sees("needs a reason")
          .click("#waiver-reason")
          .type("It moves.")
          .click("#waivers-file")
          .press(KeyCode.SHORTCUT, KeyCode.A)
          .paste(file.toString())
          .click("Add the waiver")
          .sees("0 errors", "1 waived");
    }
    assertThat(pipeline.audit("--open", dump, "--waivers", file).exitCode()).isZero();
    try (var app = new App(home, "--open", dump.toString())) {
      app.sees("1 waived");
    }
  }

  @Test
  void aWaiverForAContextHoldsInItsSnapshot() {
    var snapshot = home.resolve("monday.zip");
    assertThat(
            Cli.run(
                    home,
                    Map.of(),
                    "",
                    "snapshot",
                    "--open",
                    pipeline.dump("prod", "shop/web").toString(),
                    snapshot.toString())
                .exitCode())
        .isZero();
    var own =
        pipeline.audit(
            "--open",
            snapshot,
            "--waivers",
            pipeline.waivers("rule: export-conflict, plane: prod, " + TERMS),
            "-o",
            "json");
    assertThat(listed(own, "waived")).containsExactly("export-conflict web");
    assertThat(listed(own, "findings")).isEmpty();
    assertThat(
            pipeline
                .audit(
                    "--open",
                    snapshot,
                    "--waivers",
                    pipeline.waivers("rule: export-conflict, plane: production, " + TERMS))
                .exitCode())
        .isEqualTo(1);
  }
}
