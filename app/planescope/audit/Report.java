package planescope.audit;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import planescope.model.Problem;
import planescope.plane.Discovery;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.support.Release;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/**
 * The result of an audit.
 *
 * @param source the server, the folder or the snapshot, in words
 * @param takenOf for a snapshot, the plane that it was taken of
 * @param time when the data was read
 * @param skipped what was not checked, though that is no failure
 * @param unjudged those of {@code skipped} that are objects or planes
 * @param findings without those that are waived
 */
public record Report(
    PlanePath top,
    String source,
    Optional<String> takenOf,
    String identity,
    Instant time,
    AuditScope scope,
    Coverage coverage,
    long objects,
    List<Discovery.Gap> skipped,
    List<Coverage.Unread> unjudged,
    List<Finding> findings,
    List<Waived> waived,
    Optional<Baseline.Changes> changes) {
  Report waiving(List<Finding> left, List<Coverage.Unread> unread, List<Waived> accepted) {
    return new Report(
        top,
        source,
        takenOf,
        identity,
        time,
        scope,
        new Coverage(coverage.planes(), coverage.waiting(), unread),
        objects,
        skipped,
        unjudged,
        List.copyOf(left),
        List.copyOf(accepted),
        changes);
  }

  Report against(Baseline.Changes found) {
    return new Report(
        top,
        source,
        takenOf,
        identity,
        time,
        scope,
        coverage,
        objects,
        skipped,
        unjudged,
        findings,
        waived,
        Optional.of(found));
  }

  public long count(Problem.Severity severity) {
    return findings.stream().filter(finding -> finding.rule().severity() == severity).count();
  }

  /** Without a baseline, every finding is new. */
  public boolean isNew(Finding finding) {
    return changes.filter(found -> found.known().contains(finding)).isEmpty();
  }

  /** "new" or "known" where there is a baseline, and else empty. */
  String standingOf(Finding finding) {
    return changes.isEmpty() ? "" : isNew(finding) ? "new" : "known";
  }

  List<JsonNode> fixed() {
    return changes.map(Baseline.Changes::fixed).orElse(List.of());
  }

  public SequencedMap<Rule, List<Finding>> byRule() {
    return findings.stream()
        .collect(Collectors.groupingBy(Finding::rule, LinkedHashMap::new, Collectors.toList()));
  }

  /** Never says that all is well while something is unread. */
  public String headline() {
    boolean isWhole =
        coverage.unread().isEmpty() && waived.stream().noneMatch(Waived.OfUnread.class::isInstance);
    var parts = new ArrayList<String>();
    parts.add(
        findings.isEmpty()
            ? isWhole ? "No findings" : "No findings in what could be read"
            : Words.count(count(Problem.Severity.ERROR), "error")
                + ", "
                + Words.count(count(Problem.Severity.WARNING), "warning")
                + ", "
                + Words.number(count(Problem.Severity.INFO))
                + " for information");
    if (!coverage.unread().isEmpty()) {
      parts.add(Words.count(coverage.unread().size(), "part") + " unread");
    }
    if (!waived.isEmpty()) {
      parts.add(Words.number(waived.size()) + " waived");
    }
    changes.ifPresent(
        found ->
            parts.add(
                Words.number(findings.stream().filter(this::isNew).count())
                    + " new and "
                    + Words.number(found.fixed().size())
                    + " fixed since the baseline"));
    return String.join("; ", parts);
  }

  public String reach() {
    var parts = new ArrayList<Coverage.Unread>();
    for (var each : waived) {
      if (each instanceof Waived.OfUnread(var part, var _)) {
        parts.add(part);
      }
    }
    return Words.count(objects, "object") + " in " + coverage.with(parts).describeRead("plane");
  }

  public List<Map.Entry<String, String>> facts() {
    return List.of(
        Map.entry("Source", source),
        Map.entry("Identity", identity.isEmpty() ? "none" : identity),
        Map.entry("Time", time.toString()),
        Map.entry(
            "Coverage",
            reach() + scope.describe() + "; only the kinds that a rule checks are read"),
        Map.entry("Made by", "Planescope " + Release.version()));
  }
}
