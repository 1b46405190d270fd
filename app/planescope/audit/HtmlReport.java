package planescope.audit;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.support.Markup;
import planescope.support.Words;

/** A report as one page. It loads nothing and runs nothing. */
final class HtmlReport {
  private static final String STYLE =
      """
      body { font: 15px/1.5 system-ui, sans-serif; color: #1f2328; background: #fff; max-width: 1000px; margin: 40px auto; padding: 0 24px }
      h1 { margin: 0 0 4px; font-size: 28px; overflow-wrap: anywhere } h2 { margin: 36px 0 4px; font-size: 18px } p { margin: 4px 0 }
      .quiet, dt, th, footer { color: #59636e } a { color: #0969da } footer { margin-top: 40px; font-size: 13px }
      .tiles { display: flex; gap: 12px; margin: 20px 0 } .tiles div { flex: 1; padding: 12px 16px; border-radius: 8px; background: #f6f8fa }
      .tiles b { display: block; font-size: 26px; line-height: 1.2 }
      .level { font-size: 12px; font-weight: 600; padding: 2px 10px; border-radius: 12px; vertical-align: middle; white-space: nowrap }
      .tiles .error, .level.error { background: #ffebe9; color: #a40e26 } .tiles .warning, .level.warning { background: #fff8c5; color: #7d4e00 }
      .tiles .info, .level.info { background: #ddf4ff; color: #0550ae }
      dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 20px } dd { margin: 0; overflow-wrap: anywhere }
      table { width: 100%; border-collapse: collapse; table-layout: fixed; margin-top: 10px; font-size: 14px }
      th, td { text-align: left; vertical-align: top; padding: 6px 12px 6px 0; border-bottom: 1px solid #d1d9e0; overflow-wrap: anywhere }
      th { font-size: 13px } th:not(:last-child) { width: 25% } tr { break-inside: avoid } h2 { break-after: avoid }
      """;

  private HtmlReport() {}

  static String of(Report report) {
    var title = Markup.escape("Audit of " + report.top());
    var unread = report.coverage().unread();
    var page =
        new StringBuilder(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n");
    page.append(
            "<title>"
                + title
                + "</title>\n<style>\n"
                + STYLE
                + PlaneMap.STYLE
                + "</style>\n</head>\n<body>\n<h1>"
                + title
                + "</h1>\n")
        .append(summary(report))
        .append("<h2>Planes</h2>\n" + PlaneMap.of(report));
    page.append(
        section(
            "Could not be read",
            "These parts were not checked, so there may be more findings.",
            List.of("Plane", "What", "Why"),
            unread.stream()
                .map(part -> List.of(part.plane().toString(), part.what(), part.why()))));
    report
        .byRule()
        .forEach(
            (rule, findings) ->
                page.append(
                        "<h2 id=\""
                            + rule.id()
                            + "\">"
                            + rule.id()
                            + " "
                            + badge(rule)
                            + "</h2>\n<p><b>Why it matters.</b> "
                            + Markup.escape(rule.why())
                            + "</p>\n<p><b>What to do.</b> "
                            + Markup.escape(rule.remedy())
                            + "</p>\n")
                    .append(
                        table(
                            List.of("Plane", "Object", "What is wrong"),
                            findings.stream()
                                .map(
                                    finding ->
                                        List.of(
                                            finding.plane().toString(),
                                            finding.subject()
                                                + (report.changes().isEmpty()
                                                    ? ""
                                                    : " (" + report.standingOf(finding) + ")"),
                                            finding.message())))));
    page.append(
        section(
            "Waived",
            "These are accepted for a time, and don't fail the audit.",
            List.of("Plane", "What", "Finding", "Waiver"),
            report.waived().stream()
                .map(
                    each ->
                        List.of(
                            each.plane().toString(),
                            each.subject(),
                            each.waiver().rule() + ": " + each.message(),
                            each.waiver().describeTerms()))));
    page.append(
        section(
            "Fixed",
            "The baseline has these findings, and this audit no longer finds them.",
            List.of("Plane", "Object", "Rule"),
            report.fixed().stream()
                .map(
                    entry ->
                        List.of(
                            Json.text(entry, "plane"),
                            JsonReport.subjectOf(entry),
                            Json.text(entry, "rule")))));
    page.append(
        section(
            "Skipped",
            "These were not checked, which does not fail the audit.",
            List.of("What", "Why"),
            report.skipped().stream().map(gap -> List.of(gap.what(), gap.why()))));
    var found = report.byRule().keySet();
    var silent =
        report.scope().rulesForObjects().stream()
            .filter(
                rule ->
                    !found.contains(rule)
                        && report.waived().stream()
                            .noneMatch(each -> each.waiver().rule().equals(rule.id())))
            .map(Rule::id)
            .collect(joining(", "));
    return page.append(
            "<footer>"
                + (silent.isEmpty() ? "" : "<p>Rules that found nothing: " + silent + ".</p>")
                + "<p>Planescope only reads during an audit.</p></footer>\n</body>\n</html>\n")
        .toString();
  }

  private static String summary(Report report) {
    var page =
        new StringBuilder(
                "<p class=\"quiet\">"
                    + Markup.escape(report.headline())
                    + "</p>\n<div class=\"tiles\">")
            .append(tile(report.count(Problem.Severity.ERROR), "error", "Errors: broken now"))
            .append(tile(report.count(Problem.Severity.WARNING), "warning", "Warnings: a risk"))
            .append(tile(report.count(Problem.Severity.INFO), "info", "For information"))
            .append(tile(report.coverage().unread().size(), "warning", "Parts not read"))
            .append(
                report.waived().isEmpty() ? "" : tile(report.waived().size(), "quiet", "Waived"))
            .append("</div>\n<dl>");
    report
        .facts()
        .forEach(
            fact ->
                page.append(
                    "<dt>"
                        + fact.getKey()
                        + "</dt><dd>"
                        + Markup.escape(fact.getValue())
                        + "</dd>"));
    page.append("</dl>\n");
    if (!report.findings().isEmpty()) {
      page.append(
          "<h2>Summary</h2>\n<table>\n" + row("th", List.of("Rule", "Findings", "Why it matters")));
      report
          .byRule()
          .forEach(
              (rule, findings) ->
                  page.append(
                      "<tr><td><a href=\"#"
                          + rule.id()
                          + "\">"
                          + rule.id()
                          + "</a></td><td>"
                          + badge(rule)
                          + " "
                          + Words.number(findings.size())
                          + " in "
                          + Words.count(
                              findings.stream().map(Finding::plane).distinct().count(), "plane")
                          + "</td><td>"
                          + Markup.escape(rule.why())
                          + "</td></tr>\n"));
      page.append("</table>\n");
    }
    return page.toString();
  }

  private static String badge(Rule rule) {
    return "<span class=\"level " + rule.level() + "\">" + rule.level() + "</span>";
  }

  private static String section(
      String title, String intro, List<String> headings, Stream<List<String>> rows) {
    var all = rows.toList();
    return all.isEmpty()
        ? ""
        : "<h2>" + title + "</h2>\n<p>" + intro + "</p>\n" + table(headings, all.stream());
  }

  private static String tile(long count, String level, String name) {
    return "<div class=\""
        + (count == 0 ? "quiet" : level)
        + "\"><b>"
        + Words.number(count)
        + "</b>"
        + name
        + "</div>";
  }

  private static String table(List<String> headings, Stream<List<String>> rows) {
    return "<table>\n"
        + row("th", headings)
        + rows.map(cells -> row("td", cells)).collect(joining())
        + "</table>\n";
  }

  private static String row(String tag, List<String> cells) {
    return cells.stream()
        .map(cell -> "<" + tag + ">" + Markup.escape(cell) + "</" + tag + ">")
        .collect(joining("", "<tr>", "</tr>\n"));
  }
}
