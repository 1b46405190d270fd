package planescope.audit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import planescope.health.Judge;
import planescope.model.Health;
import planescope.panel.Block;
import planescope.panel.Board;
import planescope.panel.Cell;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.panel.PanelButton;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.support.Throttle;
import planescope.support.Words;

/** An audit of a plane and all below it. It runs once, since it reads a great deal. */
public record AuditBoard(PlaneTree planes, Judge judge) implements Board {
  @Override
  public String id() {
    return "audit";
  }

  @Override
  public String title() {
    return "Audit";
  }

  @Override
  public String icon() {
    return "shield";
  }

  @Override
  public boolean suits(Discovery kinds) {
    return true;
  }

  @Override
  public boolean repeats() {
    return false;
  }

  @Override
  public List<Panel> read(Catalog catalog, Consumer<List<Panel>> early) {
    try (var throttle = new Throttle(Duration.ofMillis(400))) {
      return draw(
          Audit.run(
              planes,
              judge,
              catalog.plane().path(),
              soFar -> throttle.run(() -> early.accept(draw(soFar.get())))));
    }
  }

  public static List<PanelButton> snapshotActions(PlanePath plane) {
    return List.of(
        new PanelButton("Save a snapshot…", new Intent.TakeSnapshot(plane)),
        new PanelButton("Compare with a snapshot…", new Intent.Compare(plane)));
  }

  private static List<Panel> draw(Report report) {
    var top = report.top();
    var facts = Block.Facts.NONE;
    for (var fact : report.facts()) {
      facts = facts.and(fact.getKey(), fact.getValue());
    }
    var exports =
        Arrays.stream(ReportFormat.values())
            .map(
                format ->
                    new PanelButton(
                        (format == ReportFormat.TEXT ? "Text" : format.name()) + "…",
                        new Intent.Save(
                            "Save the report",
                            "audit-" + top.name() + "." + format.extension(),
                            () -> format.render(report))))
            .toList();
    var panels = new ArrayList<Panel>();
    panels.add(
        !report.coverage().isDone()
            ? Panel.of("Auditing…", facts)
            : Panel.of(report.headline(), facts.and("Save a report", Cell.EMPTY.offering(exports)))
                .offering(snapshotActions(top)));
    report
        .byRule()
        .forEach(
            (rule, findings) ->
                panels.add(
                    Panel.of(
                            rule.id(),
                            new Block.Note(
                                switch (rule.severity()) {
                                  case ERROR -> Health.Level.ERROR;
                                  case WARNING -> Health.Level.WARNING;
                                  case INFO -> Health.Level.NEUTRAL;
                                },
                                rule.why() + " " + rule.remedy()),
                            new Block.Grid(
                                List.of("Object", "Kind", "Plane"),
                                findings.stream()
                                    .map(
                                        finding ->
                                            List.of(
                                                Cell.link(
                                                    finding.name().toString(), finding.place()),
                                                Cell.of(finding.kind()),
                                                Cell.of(finding.place().plane().seenFrom(top)),
                                                Cell.of(finding.message())))
                                    .toList(),
                                List.of(45, 27, 28),
                                true))
                        .detailed(rule.level() + " · " + Words.count(findings.size(), "object"))));
    panels.add(
        report.coverage().isDone() ? panels.size() : 1, Panel.of(report.coverage(), "plane"));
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
}
