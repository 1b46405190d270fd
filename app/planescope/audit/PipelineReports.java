package planescope.audit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.plane.tree.Coverage;
import planescope.report.Entry;
import planescope.report.JUnit;
import planescope.report.Sarif;

/** A report in the formats that CI systems read. */
final class PipelineReports {
  private PipelineReports() {}

  static String sarif(Report report) {
    var rules = new LinkedHashMap<String, String>();
    report.scope().rules().forEach(rule -> rules.put(rule.id(), rule.why() + " " + rule.remedy()));
    rules.put(Waiver.UNREAD, "A part could not be read, so there may be more findings.");
    var entries = new ArrayList<Entry>();
    for (var finding : report.findings()) {
      entries.add(
          entry(finding)
              .standing(
                  report.changes().isEmpty()
                      ? Entry.Standing.UNKNOWN
                      : report.isNew(finding) ? Entry.Standing.NEW : Entry.Standing.UNCHANGED));
    }
    report.coverage().unread().forEach(part -> entries.add(entry(part)));
    for (var waived : report.waived()) {
      var entry =
          switch (waived) {
            case Waived.OfFinding(var finding, var _) -> entry(finding);
            case Waived.OfUnread(var part, var _) -> entry(part);
          };
      entries.add(entry.waived(waived.waiver().describeTerms()));
    }
    // Some services show a result whose state is "absent" as an open alert, so these are notes.
    var fixed =
        report.fixed().stream()
            .map(
                entry ->
                    "Fixed since the baseline: "
                        + Json.text(entry, "rule")
                        + ": "
                        + Json.text(entry, "plane")
                        + ": "
                        + JsonReport.subjectOf(entry));
    var skipped = report.skipped().stream().map(gap -> "Skipped: " + gap.what() + ": " + gap.why());
    return Sarif.of(rules, entries, Stream.concat(fixed, skipped).toList()) + "\n";
  }

  private static Entry entry(Finding finding) {
    return Entry.of(
        finding.rule().id(),
        finding.rule().severity(),
        finding.plane() + ": " + finding.subject(),
        finding.message());
  }

  private static Entry entry(Coverage.Unread part) {
    return Entry.of(
        Waiver.UNREAD, Problem.Severity.ERROR, part.plane() + ": " + part.what(), part.why());
  }

  /** A case fails where {@code fails} holds, so that the cases agree with the exit code. */
  static String junit(Report report, Predicate<Finding> fails) {
    var cases = new ArrayList<JUnit.Case>();
    var found = report.byRule();
    for (var rule : report.scope().rulesForObjects()) {
      if (!found.containsKey(rule)) {
        cases.add(new JUnit.Case(rule.id(), "No findings", JUnit.Outcome.PASSED, List.of()));
      }
    }
    for (var finding : report.findings()) {
      var outcome = fails.test(finding) ? JUnit.Outcome.FAILURE : JUnit.Outcome.PASSED;
      var level =
          finding.rule().level() + (report.isNew(finding) ? "" : ", known from the baseline");
      cases.add(
          new JUnit.Case(
              finding.rule().id(),
              finding.plane() + ": " + finding.subject(),
              outcome,
              List.of(level + ": " + finding.message(), finding.rule().remedy())));
    }
    report
        .coverage()
        .unread()
        .forEach(
            part ->
                cases.add(
                    new JUnit.Case(
                        Waiver.UNREAD,
                        part.plane() + ": " + part.what(),
                        JUnit.Outcome.ERROR,
                        List.of(part.why()))));
    report
        .waived()
        .forEach(
            each ->
                cases.add(
                    new JUnit.Case(
                        "waived",
                        each.waiver().rule() + ": " + each.plane() + ": " + each.subject(),
                        JUnit.Outcome.SKIPPED,
                        List.of(each.waiver().describeTerms(), each.message()))));
    report
        .fixed()
        .forEach(
            entry ->
                cases.add(
                    new JUnit.Case(
                        "fixed",
                        Json.text(entry, "rule")
                            + ": "
                            + Json.text(entry, "plane")
                            + ": "
                            + JsonReport.subjectOf(entry),
                        JUnit.Outcome.PASSED,
                        List.of())));
    report
        .skipped()
        .forEach(
            gap ->
                cases.add(
                    new JUnit.Case(
                        "skipped", gap.what(), JUnit.Outcome.SKIPPED, List.of(gap.why()))));
    return JUnit.of("planescope audit", cases) + "\n";
  }
}
