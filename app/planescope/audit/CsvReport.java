package planescope.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.support.Csv;
import tools.jackson.databind.JsonNode;

/**
 * A report for a spreadsheet. What was not read has rows too, so that a sheet with no findings
 * can't pass for a clean one. Scripts depend on the columns, so new ones go at the end.
 */
final class CsvReport {
  private static final List<String> OF_FINDING =
      List.of(
          "rule",
          "severity",
          "plane",
          "apiVersion",
          "kind",
          "namespace",
          "name",
          "message",
          "why",
          "remedy");

  private final Report report;
  private final List<String> facts;
  private final List<List<String>> rows = new ArrayList<>();

  private CsvReport(Report report) {
    this.report = report;
    this.facts = report.facts().stream().map(Map.Entry::getValue).toList();
  }

  static String of(Report report) {
    return new CsvReport(report).write();
  }

  private String write() {
    rows.add(
        Stream.concat(
                OF_FINDING.stream(),
                Stream.of("source", "identity", "time", "coverage", "madeBy", "status", "waiver"))
            .toList());
    report
        .findings()
        .forEach(finding -> add(JsonReport.entry(finding), report.standingOf(finding), ""));
    report.coverage().unread().forEach(part -> add(remark(part), "", ""));
    if (report.findings().isEmpty() && report.coverage().unread().isEmpty()) {
      add(remark("none", report.top(), report.headline()), "", "");
    }
    for (var waived : report.waived()) {
      add(
          switch (waived) {
            case Waived.OfFinding(var finding, var _) -> JsonReport.entry(finding);
            case Waived.OfUnread(var part, var _) -> remark(part);
          },
          "waived",
          waived.waiver().describeTerms());
    }
    report.fixed().forEach(entry -> add(entry, "fixed", ""));
    report
        .skipped()
        .forEach(
            gap -> add(remark("skipped", report.top(), gap.what() + ": " + gap.why()), "", ""));
    return Csv.of(rows.stream());
  }

  private void add(JsonNode entry, String status, String waiver) {
    rows.add(
        Stream.of(
                OF_FINDING.stream().map(key -> Json.text(entry, key)),
                facts.stream(),
                Stream.of(status, waiver))
            .flatMap(some -> some)
            .toList());
  }

  private static JsonNode remark(Coverage.Unread part) {
    return remark(Waiver.UNREAD, part.plane(), part.what() + ": " + part.why());
  }

  private static JsonNode remark(String word, PlanePath plane, String message) {
    return Json.object().put("rule", word).put("plane", plane.toString()).put("message", message);
  }
}
