package planescope.audit;

import static java.util.stream.Collectors.groupingBy;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import planescope.model.Problem;
import planescope.plane.Discovery;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.support.Words;

/**
 * The result of an audit.
 *
 * @param source the server, the folder or the snapshot, in words
 * @param time when the data was read
 * @param skipped files that are no manifests, and kinds with no schema to check
 */
public record Report(
    PlanePath top,
    String source,
    String identity,
    Instant time,
    Coverage coverage,
    long objects,
    List<Discovery.Gap> skipped,
    List<Finding> findings) {
  public long count(Problem.Severity severity) {
    return findings.stream().filter(finding -> finding.rule().severity() == severity).count();
  }

  public SequencedMap<Rule, List<Finding>> byRule() {
    return findings.stream()
        .collect(groupingBy(Finding::rule, LinkedHashMap::new, Collectors.toList()));
  }

  /** Never says that all is well while something is unread. */
  public String headline() {
    var found =
        findings.isEmpty()
            ? coverage.unread().isEmpty() ? "No findings" : "No findings in what could be read"
            : Words.count(count(Problem.Severity.ERROR), "error")
                + ", "
                + Words.count(count(Problem.Severity.WARNING), "warning")
                + ", "
                + Words.number(count(Problem.Severity.INFO))
                + " for information";
    return found
        + (coverage.unread().isEmpty()
            ? ""
            : "; " + Words.count(coverage.unread().size(), "part") + " unread");
  }

  public String reach() {
    return Words.count(objects, "object") + " in " + coverage.describe("plane");
  }

  public List<Map.Entry<String, String>> facts() {
    return List.of(
        Map.entry("Source", source),
        Map.entry("Identity", identity.isEmpty() ? "none" : identity),
        Map.entry("Time", time.toString()),
        Map.entry(
            "Coverage",
            reach()
                + ", against "
                + Words.count(Rules.ALL.size(), "rule")
                + "; only the kinds that a rule checks are read"));
  }
}
