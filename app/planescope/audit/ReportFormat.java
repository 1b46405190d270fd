package planescope.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.support.Csv;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/** The forms of a report. Scripts depend on the JSON's keys and the CSV's columns. */
public enum ReportFormat {
  HTML,
  CSV,
  JSON,
  TEXT;

  public String extension() {
    return this == TEXT ? "txt" : name().toLowerCase(Locale.ROOT);
  }

  public String render(Report report) {
    return switch (this) {
      case HTML -> HtmlReport.of(report);
      case CSV -> csv(report);
      case JSON -> json(report) + "\n";
      case TEXT -> text(report);
    };
  }

  private static String text(Report report) {
    var lines = new ArrayList<String>();
    report
        .facts()
        .forEach(
            fact ->
                lines.add(String.format("%-10s", fact.getKey()) + Words.oneLine(fact.getValue())));
    report
        .byRule()
        .forEach(
            (rule, findings) -> {
              lines.addAll(
                  List.of(
                      "",
                      rule.level() + ": " + rule.id() + " (" + findings.size() + ")",
                      "  Why it matters: " + rule.why(),
                      "  What to do: " + rule.remedy()));
              findings.forEach(
                  finding ->
                      lines.add(
                          "  - "
                              + Words.oneLine(
                                  finding.place().plane()
                                      + ": "
                                      + finding.subject()
                                      + ": "
                                      + finding.message())));
            });
    BiConsumer<String, List<String>> section =
        (title, entries) -> {
          if (!entries.isEmpty()) {
            lines.addAll(List.of("", title));
          }
          entries.forEach(entry -> lines.add("  - " + Words.oneLine(entry)));
        };
    section.accept(
        "Could not be read",
        report.coverage().unread().stream().map(Coverage.Unread::describe).toList());
    section.accept(
        "Skipped", report.skipped().stream().map(gap -> gap.what() + ": " + gap.why()).toList());
    return String.join("\n", lines) + "\n\n" + report.headline() + "\n";
  }

  private static String json(Report report) {
    var json =
        Json.object()
            .put("source", report.source())
            .put("identity", report.identity())
            .put("time", report.time().toString())
            .put("objects", report.objects());
    report.coverage().planes().stream()
        .map(PlanePath::toString)
        .forEach(json.putArray("planes")::add);
    json.set("unread", unread(report.coverage().unread()));
    var skipped = json.putArray("skipped");
    report
        .skipped()
        .forEach(gap -> skipped.addObject().put("what", gap.what()).put("why", gap.why()));
    var findings = json.putArray("findings");
    for (var finding : report.findings()) {
      var name = finding.name();
      var entry =
          findings
              .addObject()
              .put("rule", finding.rule().id())
              .put("severity", finding.rule().level())
              .put("plane", finding.place().plane().toString())
              .put("apiVersion", finding.apiVersion())
              .put("kind", finding.kind())
              .put("namespace", name.namespace().isEmpty() ? null : name.namespace())
              .put("name", name.name())
              .put("message", finding.message())
              .put("why", finding.rule().why())
              .put("remedy", finding.rule().remedy());
      if (!name.cluster().isEmpty()) {
        entry.put("cluster", name.cluster());
      }
    }
    return Json.pretty(json);
  }

  public static JsonNode unread(List<Coverage.Unread> parts) {
    var entries = Json.array();
    parts.forEach(
        part ->
            entries
                .addObject()
                .put("plane", part.plane().toString())
                .put("what", part.what())
                .put("why", part.why()));
    return entries;
  }

  /**
   * What was not read has rows too, so that a sheet with no findings can't pass for a clean one.
   */
  private static String csv(Report report) {
    var findings =
        report.findings().stream()
            .map(
                finding ->
                    List.of(
                        finding.rule().id(),
                        finding.rule().level(),
                        finding.place().plane().toString(),
                        finding.apiVersion(),
                        finding.kind(),
                        finding.name().namespace(),
                        finding.name().name(),
                        finding.message(),
                        finding.rule().why(),
                        finding.rule().remedy()));
    var unread =
        report.coverage().unread().stream()
            .map(part -> remark("unread", part.plane(), part.what() + ": " + part.why()));
    var skipped =
        report.skipped().stream()
            .map(gap -> remark("skipped", report.top(), gap.what() + ": " + gap.why()));
    var none =
        Stream.of(remark("none", report.top(), report.headline()))
            .filter(_ -> report.findings().isEmpty() && report.coverage().unread().isEmpty());
    var rows =
        Stream.of(findings, unread, none, skipped)
            .flatMap(some -> some)
            .map(
                row ->
                    Stream.concat(row.stream(), report.facts().stream().map(Map.Entry::getValue))
                        .toList());
    return Csv.of(
        Stream.concat(
            Stream.of(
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
                    "remedy",
                    "source",
                    "identity",
                    "time",
                    "coverage")),
            rows));
  }

  private static List<String> remark(String word, PlanePath plane, String message) {
    return List.of(word, "", plane.toString(), "", "", "", "", message, "", "");
  }
}
