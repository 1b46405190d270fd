package planescope.audit;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import planescope.model.Problem;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.support.Markup;
import planescope.support.Words;

/** The planes of an HTML report as boxes within boxes, each marked by the worst that it holds. */
final class PlaneMap {
  static final String STYLE =
      """
      .plane { border: 1px solid #d1d9e0; border-radius: 8px; padding: 6px 10px; font-size: 14px; overflow-wrap: anywhere; background: #fff }
      .plane > div { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 8px; margin: 8px 0 4px } .plane b { margin-right: 4px }
      .level.good { background: #dafbe1; color: #116329 } .level.unknown { background: #eaeef2; color: #424a53 }
      """;

  private final Map<PlanePath, List<PlanePath>> children = new HashMap<>();
  private final Map<PlanePath, List<Finding>> findings;
  private final Map<PlanePath, List<Coverage.Unread>> unread;
  private final Map<PlanePath, Long> waived;

  private PlaneMap(Report report) {
    report.coverage().planes().stream()
        .filter(plane -> !plane.equals(report.top()))
        .forEach(
            plane -> children.computeIfAbsent(plane.parent(), _ -> new ArrayList<>()).add(plane));
    this.findings = report.findings().stream().collect(Collectors.groupingBy(Finding::plane));
    this.unread =
        report.coverage().unread().stream().collect(Collectors.groupingBy(Coverage.Unread::plane));
    this.waived =
        report.waived().stream()
            .collect(Collectors.groupingBy(Waived::plane, Collectors.counting()));
  }

  static String of(Report report) {
    return new PlaneMap(report).box(report.top()) + "\n";
  }

  private String box(PlanePath plane) {
    var name =
        plane
            .last()
            .map(
                step ->
                    String.join("/", step.names())
                        + (step.role() == PlanePath.Role.MOUNT ? " (mount)" : ""))
            .orElse(plane.root());
    var inner = children.getOrDefault(plane, List.of()).stream().map(this::box).collect(joining());
    return "<div class=\"plane\"><b>"
        + Markup.escape(name)
        + "</b> "
        + marks(plane)
        + (inner.isEmpty() ? "" : "<div>" + inner + "</div>")
        + "</div>";
  }

  private String marks(PlanePath plane) {
    var marks = new ArrayList<String>();
    for (var severity : Problem.Severity.values()) {
      long count =
          findings.getOrDefault(plane, List.of()).stream()
              .filter(finding -> finding.rule().severity() == severity)
              .count();
      var level = severity.name().toLowerCase(Locale.ROOT);
      if (count > 0) {
        marks.add(
            mark(
                level,
                severity == Problem.Severity.INFO
                    ? Words.number(count) + " for information"
                    : Words.count(count, level)));
      }
    }
    if (unread.containsKey(plane)) {
      marks.add(
          mark(
              "unknown",
              unread.get(plane).stream().anyMatch(Coverage.Unread::isWholePlane)
                  ? "not read"
                  : "partly read"));
    }
    if (waived.containsKey(plane)) {
      marks.add(mark("unknown", Words.number(waived.get(plane)) + " waived"));
    }
    return marks.isEmpty() ? mark("good", "no findings") : String.join(" ", marks);
  }

  private static String mark(String style, String text) {
    return "<span class=\"level " + style + "\">" + text + "</span>";
  }
}
