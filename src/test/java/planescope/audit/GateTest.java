package planescope.audit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;
import planescope.cli.Wiring;
import planescope.model.Json;
import planescope.plane.PlanePath;
import planescope.plane.stored.StoredSource;
import planescope.plane.tree.Coverage;
import planescope.support.Release;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Cli;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Values;

/** The audit as a pipeline runs it: waivers, a baseline, and a choice of what to look at. */
class GateTest {

  private static final String TERMS =
      "reason: It moves in March., owner: platform-team, expires: 2999-03-31";

  @TempDir Path home;

  private Cli audit(Object... args) {
    return Cli.run(
        home,
        Map.of(),
        "",
        Stream.concat(Stream.of("audit"), Arrays.stream(args).map(Object::toString))
            .toArray(String[]::new));
  }

  private Path dump(String folder, String... names) {
    return Values.write(
            home.resolve(folder + "/exports.yaml"),
            Stream.of(names)
                .map(
                    name ->
                        "---\n{apiVersion: multicluster.x-k8s.io/v1alpha1, kind: ServiceExport, metadata: {name: %s, namespace: %s}, status: {conditions: [{type: Conflict, status: 'True', message: Ports differ.}]}}\n"
                            .formatted(name.split("/", -1)[1], name.split("/", -1)[0]))
                .collect(joining()))
        .getParent();
  }

  private Path waivers(String... entries) {
    return Values.write(
        home.resolve("waivers.yaml"),
        "version: 1\nwaivers:\n"
            + Stream.of(entries).map(entry -> "- {" + entry + "}\n").collect(joining()));
  }

  private static List<String> listed(Cli result, String key) {
    return Json.items(Json.parse(result.out()), key).stream()
        .filter(entry -> !Json.text(entry, "rule").equals("not-ready"))
        .map(
            entry ->
                Json.text(entry, "rule")
                    + " "
                    + Json.text(entry, "name")
                    + (Json.isTrue(entry, "new") ? " new" : ""))
        .toList();
  }

  @Test
  void aWaivedFindingDoesNotFailAndIsInEveryReport() {
    var dump = dump("prod", "shop/web-1", "shop/web-2", "bank/db");
    var some =
        waivers(
            "rule: export-conflict, plane: 'pr*', kind: serviceexport, namespace: shop, name: 'web-?', "
                + TERMS);
    var result = audit("--open", dump, "--waivers", some, "-o", "json");
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(listed(result, "findings")).containsExactly("export-conflict db");
    assertThat(listed(result, "waived"))
        .containsExactly("export-conflict web-1", "export-conflict web-2");

    var all = waivers("rule: export-conflict, " + TERMS);
    for (var format : ReportFormat.values()) {
      var report = audit("--open", dump, "--waivers", all, "-o", format);
      assertThat(report.exitCode()).isZero();
      assertThat(report.out())
          .as(format.name())
          .contains("It moves in March.", "platform-team", "2999-03-31", Release.version());
    }
  }

  @Test
  void expiredAndUnusedWaiversAreFindings() {
    var dump = dump("prod", "shop/web");
    var today = LocalDate.now(ZoneOffset.UTC);
    var file =
        waivers(
            "rule: export-conflict, reason: r, owner: o, expires: " + today.minusDays(1),
            "rule: paused, name: gone, " + TERMS);
    var result = audit("--open", dump, "--waivers", file, "-o", "json");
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
              audit("--open", dump, "--waivers", file, narrower.getFirst(), narrower.getLast())
                  .out())
          .doesNotContain("waiver-unused");
    }
  }

  @Test
  void aWaiverHoldsThroughItsLastDay() {
    try (var source = StoredSource.folder(dump("prod", "shop/web"))) {
      var planes = Wiring.planes(source);
      var report =
          Audit.run(
              planes, Wiring.judge(planes), PlanePath.of("prod"), AuditScope.EVERYTHING, _ -> {});
      var waivers = WaiverFile.read(waivers("rule: export-conflict, " + TERMS));
      assertThat(Waivers.apply(waivers, report, LocalDate.of(2999, 3, 31)).waived()).hasSize(1);
      assertThat(Waivers.apply(waivers, report, LocalDate.of(2999, 4, 1)).waived()).isEmpty();
    }
  }

  @Test
  void anUnreadPartFailsWhateverTheBaselineSaysUntilItIsWaived() {
    var dump = dump("prod", "shop/web");
    Values.write(dump.resolve("broken.yaml"), "kind: [");
    var baseline =
        Values.write(home.resolve("last.json"), audit("--open", dump, "-o", "json").out());
    assertThat(audit("--open", dump, "--baseline", baseline).exitCode()).isEqualTo(1);
    var result =
        audit(
            "--open",
            dump,
            "--baseline",
            baseline,
            "--waivers",
            waivers("rule: unread, plane: prod, " + TERMS),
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
            audit("--open", dump("week-1", "shop/old", "shop/mended", "bank/db"), "-o", "json")
                .out());
    var better = dump("week-2", "shop/old", "bank/db");
    assertThat(audit("--open", better, "--baseline", baseline).exitCode()).isZero();
    var worse =
        audit(
            "--open",
            dump("week-3", "shop/old", "shop/fresh", "bank/db"),
            "--baseline",
            baseline,
            "-o",
            "json");
    assertThat(worse.exitCode()).isEqualTo(1);
    assertThat(listed(worse, "findings"))
        .containsExactly("export-conflict db", "export-conflict fresh new", "export-conflict old");
    assertThat(listed(worse, "fixed")).containsExactly("export-conflict mended");
    for (var format : ReportFormat.values()) {
      assertThat(audit("--open", better, "--baseline", baseline, "-o", format).out())
          .as(format.name())
          .contains("mended");
    }

    // What was not looked at has not been fixed.
    assertThat(
            listed(
                audit("--open", better, "--baseline", baseline, "-n", "bank", "-o", "json"),
                "fixed"))
        .isEmpty();
    assertThat(
            listed(
                audit("--open", better, "--baseline", baseline, "--rule", "paused", "-o", "json"),
                "fixed"))
        .isEmpty();
    Values.write(better.resolve("broken.yaml"), "kind: [");
    assertThat(listed(audit("--open", better, "--baseline", baseline, "-o", "json"), "fixed"))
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
    var result = audit("--sample", "--waivers", Values.write(home.resolve("faulty.yaml"), text));
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("faulty.yaml", cause).hasLineCount(1);
  }

  @Test
  void otherFaultyInputIsRefusedByName() {
    assertThat(audit("--sample", "--rule", "mount-broke").err())
        .contains("Did you mean mount-broken?");
    assertThat(
            audit("--sample", "--baseline", Values.write(home.resolve("a.html"), "<html>")).err())
        .contains("a.html is not JSON");
    assertThat(audit("--sample", "--baseline", Values.write(home.resolve("b.json"), "{}")).err())
        .contains("no list of findings");
    assertThat(audit("--sample", "--ingress", "https://a.example/path").err()).contains("no path");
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
  void someoneWithRightsInOneNamespaceCanAuditIt() {
    var server = ApiServer.named("tenant", "/crds/widgets.yaml");
    var admin = server.admin();
    var user = server.newUser();
    var own = admin.newNamespace();
    admin.create(
        "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: %s}, spec: {paused: true, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: a}]}}}}"
            .formatted(own));
    admin.create(Kinds.widget(own, "one", "{}"));
    admin.grant(user, own, "*", "*", "list, get");
    var file = Kubeconfigs.write(home, server.url(), server.token(user));

    var chosen = audit("--kubeconfig", file, "-n", own);
    assertThat(chosen.exitCode()).as(chosen.out()).isZero();
    assertThat(chosen.out()).contains("Deployment " + own + "/web", "only in the namespace " + own);

    var byContext =
        audit(
            "--kubeconfig",
            Values.write(
                file,
                Kubeconfigs.text(Kubeconfigs.trusting(server.url()), "token: " + server.token(user))
                    .replace("user: u}", "user: u, namespace: " + own + "}")));
    assertThat(byContext.exitCode()).isEqualTo(1);
    assertThat(byContext.out())
        .contains("Deployment " + own + "/web", "give -n " + own)
        .doesNotContain("deployments.apps is forbidden");
  }

  @Test
  void aMisspeltNamespaceDoesNotPassAndRulesThatCheckedNothingAreNotListed() {
    var server = ApiServer.named("tenant", "/crds/widgets.yaml");
    var file = Kubeconfigs.write(home, server.url(), server.token("admin"));
    var typo = audit("--kubeconfig", file, "-n", "no-such", "--rule", "token-audience-empty");
    assertThat(typo.exitCode()).isEqualTo(1);
    assertThat(typo.out()).contains("No plane that could be read has this namespace.");
    assertThat(audit("--kubeconfig", file, "-n", "No Such").exitCode()).isEqualTo(2);
    assertThat(audit("--open", dump("prod", "shop/web"), "-n", "shop", "-o", "junit").out())
        .contains("export-conflict")
        .doesNotContain("conversion-lossy", "has this namespace");
  }

  @Test
  void aDumpOfWorkspacesAndControlPlanesIsNotUnread() {
    var dump =
        Values.write(
            home.resolve("dump.yaml"),
            """
        {apiVersion: tenancy.kcp.io/v1alpha1, kind: Workspace, metadata: {name: team}, status: {phase: Ready}}
        ---
        {apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {name: net, namespace: default}}
        """);
    var zip = home.resolve("dump.zip").toString();
    assertThat(Cli.run(home, Map.of(), "", "snapshot", "--open", dump.toString(), zip).exitCode())
        .isZero();
    for (var source : List.of(dump, zip)) {
      var result = audit("--open", source);
      assertThat(result.exitCode()).as(result.out()).isZero();
      assertThat(result.out()).contains("nothing from inside the plane");
    }
  }

  @Test
  void sarifFollowsItsPublishedSchema() {
    var schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(Values.file("/schema/sarif-schema-2.1.0.json"));
    var baseline =
        Values.write(
            home.resolve("last.json"),
            audit("--open", dump("prod", "shop/web"), "-o", "json").out());
    var ofAudit =
        audit(
            "--sample",
            "--waivers",
            waivers("rule: paused, " + TERMS),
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
    var result = audit("--open", dump("prod", "shop/web"), "--fail-on", failOn, "-o", "junit");
    var xml =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(result.out())));
    assertThat(xml.getElementsByTagName("failure").getLength()).isEqualTo(failures);
    assertThat(result.exitCode()).isEqualTo(Math.min(failures, 1));
  }

  @Test
  void theWindowWaivesAFindingForTheCommandToo() {
    var dump = dump("prod", "shop/web");
    var file = home.resolve("team.yaml");
    try (var app = new App(home, "--open", dump.toString())) {
      app.goTo("audit", "Show audit")
          .sees("1 error")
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
    assertThat(audit("--open", dump, "--waivers", file).exitCode()).isZero();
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
                    dump("prod", "shop/web").toString(),
                    snapshot.toString())
                .exitCode())
        .isZero();
    var own =
        audit(
            "--open",
            snapshot,
            "--waivers",
            waivers("rule: export-conflict, plane: prod, " + TERMS),
            "-o",
            "json");
    assertThat(listed(own, "waived")).containsExactly("export-conflict web");
    assertThat(listed(own, "findings")).isEmpty();
    assertThat(
            audit(
                    "--open",
                    snapshot,
                    "--waivers",
                    waivers("rule: export-conflict, plane: production, " + TERMS))
                .exitCode())
        .isEqualTo(1);
  }

  @Test
  void aPlaneThatWasNotReadIsNotCountedAsCovered() {
    try (var source = StoredSource.sample(true)) {
      var planes = Wiring.planes(source);
      var report =
          Audit.run(
              planes, Wiring.judge(planes), PlanePath.of("sample"), AuditScope.EVERYTHING, _ -> {});
      var unread =
          new Coverage.Unread(
              report.coverage().planes().getLast(), Coverage.Unread.WHOLE_PLANE, "It is down.");
      assertThat(report.reach()).endsWith(" in 17 planes");
      assertThat(report.waiving(List.of(), List.of(unread), List.of()).reach())
          .endsWith(" in 16 of 17 planes");
    }
  }
}
