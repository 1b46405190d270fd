package planescope.audit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import planescope.model.Json;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.support.Words;
import planescope.yaml.TextFiles;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An earlier JSON report. Findings that it has already don't fail an audit. */
public final class Baseline {
  /** How a report stands to the baseline. {@code fixed} are entries of the earlier report. */
  public record Changes(Set<Finding> known, List<JsonNode> fixed) {}

  /** Neither the message nor the API version is part of it, as both change while a fault stays. */
  private record Identity(
      String rule,
      String plane,
      String group,
      String kind,
      String cluster,
      String namespace,
      String name) {
    static Identity of(JsonNode entry, String plane) {
      return new Identity(
          Json.text(entry, "rule"),
          plane,
          Json.text(entry, "apiVersion").replaceFirst("/?[^/]*$", ""),
          Json.text(entry, "kind"),
          Json.text(entry, "cluster"),
          Json.text(entry, "namespace"),
          Json.text(entry, "name"));
    }

    static Identity of(Finding finding) {
      return of(JsonReport.entry(finding), finding.plane().toString());
    }
  }

  private final String top;
  private final List<JsonNode> findings;

  private Baseline(JsonNode report) {
    this.top = Json.texts(report, "planes").stream().findFirst().orElse("");
    this.findings = Json.items(report, "findings");
  }

  public static Baseline read(Path file) {
    try {
      var report = Json.parse(TextFiles.read(file));
      if (report.path("findings").isArray()
          && Json.items(report, "findings").stream().allMatch(entry -> entry.has("rule"))) {
        return new Baseline(report);
      }
    } catch (IOException e) {
      throw new AuditInputException(file + " can't be read: " + Words.reason(e) + ".");
    } catch (JacksonException e) {
      throw new AuditInputException(
          file + " is not JSON. A baseline is the output of audit -o json.");
    }
    throw new AuditInputException(
        file + " has no list of findings. A baseline is the output of audit -o json.");
  }

  /** Waivers must have been applied already. */
  public Report compare(Report report) {
    var earlier = new LinkedHashMap<Identity, JsonNode>();
    findings.forEach(
        entry ->
            earlier.put(
                Identity.of(entry, rebased(Json.text(entry, "plane"), report.top())), entry));
    var known =
        report.findings().stream()
            .filter(finding -> earlier.containsKey(Identity.of(finding)))
            .collect(Collectors.toSet());
    known.forEach(finding -> earlier.remove(Identity.of(finding)));
    var unchecked = new ArrayList<>(report.coverage().unread());
    unchecked.addAll(report.unjudged());
    for (var waived : report.waived()) {
      switch (waived) {
        case Waived.OfFinding(var finding, var _) -> earlier.remove(Identity.of(finding));
        case Waived.OfUnread(var part, var _) -> unchecked.add(part);
      }
    }
    var byPlane =
        unchecked.stream().collect(Collectors.groupingBy(part -> part.plane().toString()));
    earlier.keySet().removeIf(identity -> !wasLookedFor(identity, report, byPlane));
    return report.against(
        new Changes(
            known,
            earlier.values().stream()
                .<JsonNode>map(entry -> ((ObjectNode) entry).deepCopy().without("new"))
                .toList()));
  }

  /** A snapshot or a folder names the top plane after its file, which differs from week to week. */
  private String rebased(String plane, PlanePath now) {
    return isAtOrBelow(top, now.root()) || !isAtOrBelow(plane, top)
        ? plane
        : now + plane.substring(top.length());
  }

  /** What was not read has not been fixed, as far as anyone knows. */
  private static boolean wasLookedFor(
      Identity identity, Report report, Map<String, List<Coverage.Unread>> unchecked) {
    if (!report.scope().has(identity.rule())
        || !report.scope().covers(identity.namespace())
        || !isAtOrBelow(identity.plane(), report.top().toString())) {
      return false;
    }
    for (var plane = identity.plane();
        !plane.isEmpty();
        plane = plane.replaceFirst("/?[^/]*$", "")) {
      boolean isOwn = plane.equals(identity.plane());
      for (var part : unchecked.getOrDefault(plane, List.of())) {
        if (isOwn
            ? part.kind().isEmpty() || part.kind().equals(identity.kind())
            : part.hidesPlanes()) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean isAtOrBelow(String plane, String top) {
    return (plane + "/").startsWith(top + "/");
  }
}
