package planescope.audit;

import java.util.List;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.support.Release;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A report for scripts, which depend on its keys. */
public final class JsonReport {
  private JsonReport() {}

  static String of(Report report) {
    var json =
        Json.object()
            .put("planescope", Release.version())
            .put("source", report.source())
            .put("identity", report.identity())
            .put("time", report.time().toString())
            .put("objects", report.objects());
    report.coverage().planes().stream()
        .map(PlanePath::toString)
        .forEach(json.putArray("planes")::add);
    report.scope().namespaces().forEach(json.putArray("namespaces")::add);
    report.scope().rules().stream().map(Rule::id).forEach(json.putArray("rules")::add);
    json.set("unread", unread(report.coverage().unread()));
    var skipped = json.putArray("skipped");
    report
        .skipped()
        .forEach(gap -> skipped.addObject().put("what", gap.what()).put("why", gap.why()));
    var findings = json.putArray("findings");
    for (var finding : report.findings()) {
      findings.add(
          report.changes().isEmpty()
              ? entry(finding)
              : entry(finding).put("new", report.isNew(finding)));
    }
    report.waived().stream().map(JsonReport::entry).forEach(json.putArray("waived")::add);
    report.changes().ifPresent(changes -> changes.fixed().forEach(json.putArray("fixed")::add));
    return Json.pretty(json) + "\n";
  }

  static ObjectNode entry(Finding finding) {
    var name = finding.name();
    var entry =
        Json.object()
            .put("rule", finding.rule().id())
            .put("severity", finding.rule().level())
            .put("plane", finding.plane().toString())
            .put("apiVersion", finding.apiVersion())
            .put("kind", finding.kind())
            .put("namespace", name.namespace().isEmpty() ? null : name.namespace())
            .put("name", name.name())
            .put("message", finding.message())
            .put("why", finding.rule().why())
            .put("remedy", finding.rule().remedy());
    return name.cluster().isEmpty() ? entry : entry.put("cluster", name.cluster());
  }

  private static ObjectNode entry(Waived waived) {
    var entry =
        switch (waived) {
          case Waived.OfFinding(var finding, var _) -> entry(finding);
          case Waived.OfUnread(var part, var _) ->
              Json.object().put("rule", Waiver.UNREAD).setAll(entry(part));
        };
    var waiver = waived.waiver();
    return entry
        .put("reason", waiver.reason())
        .put("owner", waiver.owner())
        .put("expires", waiver.expires().toString());
  }

  private static ObjectNode entry(Coverage.Unread part) {
    return Json.object()
        .put("plane", part.plane().toString())
        .put("what", part.what())
        .put("why", part.why());
  }

  public static JsonNode unread(List<Coverage.Unread> parts) {
    return Json.array().addAll(parts.stream().map(JsonReport::entry).toList());
  }

  static String subjectOf(JsonNode entry) {
    return Json.text(entry, "kind")
        + " "
        + new ObjectName(Json.text(entry, "namespace"), Json.text(entry, "name"));
  }
}
