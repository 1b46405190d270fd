package planescope.audit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.Health;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.panel.PanelButton;
import planescope.plane.PlanePath;
import planescope.support.Words;

/** A report as the window shows it. {@code redraw} follows a change of the waivers. */
record AuditPanels(Report report, Optional<Path> waiversFile, Runnable redraw) {
  List<Panel> all() {
    var panels = new ArrayList<Panel>();
    panels.add(summary());
    if (!report.coverage().isDone()) {
      panels.add(Panel.of(report.coverage(), "plane"));
    }
    report.byRule().forEach((rule, findings) -> panels.add(ofRule(rule, findings)));
    var unread = report.coverage().unread();
    if (report.coverage().isDone() && !unread.isEmpty()) {
      panels.add(
          Panel.of(
              "Could not be read",
              Block.Note.warning(
                  Words.count(unread.size(), "part")
                      + " of "
                      + Words.count(report.coverage().planes().size(), "plane")
                      + " could not be read, so there may be more findings."),
              grid(
                  "Not read",
                  unread.stream()
                      .map(
                          part ->
                              List.of(
                                  Cell.of(part.what()),
                                  planeOf(part.plane()),
                                  waiving(Waiver.Target.of(part)),
                                  Cell.of(part.why()))))));
    }
    if (!report.waived().isEmpty()) {
      panels.add(
          Panel.of(
              "Waived",
              new Block.Grid(
                  List.of("What", "Rule", "Plane"),
                  report.waived().stream()
                      .map(
                          each ->
                              List.of(
                                  each instanceof Waived.OfFinding(var finding, var _)
                                      ? linked(each.subject(), finding)
                                      : Cell.of(each.subject()),
                                  Cell.of(each.waiver().rule()),
                                  planeOf(each.plane()),
                                  Cell.of(each.waiver().describeTerms())))
                      .toList(),
                  List.of(45, 27, 28),
                  true)));
    }
    if (!report.skipped().isEmpty()) {
      panels.add(
          Panel.of(
              "Skipped",
              new Block.Grid(
                  List.of("What", "Why"),
                  report.skipped().stream()
                      .map(gap -> List.of(Cell.of(gap.what()), Cell.of(gap.why())))
                      .toList(),
                  List.of(45, 55))));
    }
    return panels;
  }

  private Panel summary() {
    var facts = Block.Facts.NONE;
    for (var fact : report.facts()) {
      facts = facts.and(fact.getKey(), fact.getValue());
    }
    if (!report.coverage().isDone()) {
      return Panel.of("Auditing…", facts);
    }
    var exports =
        Arrays.stream(ReportFormat.values())
            .map(
                format ->
                    new PanelButton(
                        format.title() + "…",
                        new Intent.Save(
                            "Save the report",
                            "audit-" + report.top().name() + "." + format.extension(),
                            () -> format.render(report, FailOn.ERROR))))
            .toList();
    var waivers =
        Cell.of(waiversFile.map(Path::toString).orElse("none"))
            .offering(List.of(new PanelButton("Choose a file…", new Intent.ChooseWaivers(redraw))));
    return Panel.of(
            report.headline(),
            facts.and("Waivers", waivers).and("Save a report", Cell.EMPTY.offering(exports)))
        .offering(AuditBoard.snapshotActions(report.top()));
  }

  private Panel ofRule(Rule rule, List<Finding> findings) {
    var level =
        switch (rule.severity()) {
          case ERROR -> Health.Level.ERROR;
          case WARNING -> Health.Level.WARNING;
          case INFO -> Health.Level.NEUTRAL;
        };
    boolean isOfWaivers = WaiverRules.ALL.contains(rule);
    var rows =
        findings.stream()
            .map(
                finding ->
                    List.of(
                        linked(finding.subject(), finding),
                        planeOf(finding.plane()),
                        isOfWaivers ? Cell.EMPTY : waiving(Waiver.Target.of(finding)),
                        Cell.of(finding.message())));
    return Panel.of(
            rule.id(),
            new Block.Note(level, rule.why() + " " + rule.remedy()),
            grid(isOfWaivers ? "Waiver" : "Object", rows))
        .detailed(
            rule.level() + " · " + Words.count(findings.size(), isOfWaivers ? "waiver" : "object"));
  }

  private static Block.Grid grid(String subject, Stream<List<Cell>> rows) {
    return new Block.Grid(List.of(subject, "Plane", ""), rows.toList(), List.of(50, 32, 18), true);
  }

  private static Cell linked(String text, Finding finding) {
    return finding.place().map(place -> Cell.link(text, place)).orElse(Cell.of(text));
  }

  private Cell planeOf(PlanePath plane) {
    return Cell.of(plane.seenFrom(report.top()));
  }

  private Cell waiving(Waiver.Target target) {
    return !report.coverage().isDone()
        ? Cell.EMPTY
        : Cell.EMPTY.offering(
            List.of(
                new PanelButton(
                    "Waive…",
                    new Intent.Waive(
                        target.rule(),
                        target.plane(),
                        target.kinds().getFirst(),
                        target.namespace(),
                        target.name(),
                        redraw))));
  }
}
