package planescope.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.plane.tree.Coverage;
import planescope.support.Words;

/** A report for a terminal or a log. */
final class TextReport {
  private final List<String> lines = new ArrayList<>();

  private TextReport() {}

  static String of(Report report) {
    var text = new TextReport();
    report
        .facts()
        .forEach(
            fact ->
                text.lines.add(
                    String.format("%-10s", fact.getKey()) + Words.oneLine(fact.getValue())));
    report
        .byRule()
        .forEach(
            (rule, findings) ->
                text.section(
                    List.of(
                        rule.level() + ": " + rule.id() + " (" + findings.size() + ")",
                        "  Why it matters: " + rule.why(),
                        "  What to do: " + rule.remedy()),
                    findings.stream()
                        .map(
                            finding ->
                                (report.changes().isEmpty()
                                        ? ""
                                        : "[" + report.standingOf(finding) + "] ")
                                    + finding.plane()
                                    + ": "
                                    + finding.subject()
                                    + ": "
                                    + finding.message())));
    text.section(
        List.of("Could not be read"),
        report.coverage().unread().stream().map(Coverage.Unread::describe));
    text.section(
        List.of("Waived"),
        report.waived().stream()
            .map(
                each ->
                    each.waiver().rule()
                        + ": "
                        + each.plane()
                        + ": "
                        + each.subject()
                        + ": "
                        + Words.sentence(each.message())
                        + " "
                        + each.waiver().describeTerms()));
    text.section(
        List.of("Fixed since the baseline"),
        report.fixed().stream()
            .map(
                entry ->
                    Json.text(entry, "rule")
                        + ": "
                        + Json.text(entry, "plane")
                        + ": "
                        + JsonReport.subjectOf(entry)));
    text.section(
        List.of("Skipped"), report.skipped().stream().map(gap -> gap.what() + ": " + gap.why()));
    return String.join("\n", text.lines) + "\n\n" + report.headline() + "\n";
  }

  private void section(List<String> heading, Stream<String> entries) {
    var listed = entries.map(entry -> "  - " + Words.oneLine(entry)).toList();
    if (!listed.isEmpty()) {
      lines.add("");
      lines.addAll(heading);
      lines.addAll(listed);
    }
  }
}
