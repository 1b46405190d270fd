package planescope.cli;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.List;
import planescope.audit.JsonReport;
import planescope.impact.Affected;
import planescope.impact.Impact;
import planescope.impact.ImpactScan;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.schema.Definition;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/** Prints an impact as it is found, so that no list of objects is held in memory. */
sealed interface ImpactReport {
  ImpactScan.Listener begin(Definition definition);

  void end(Impact impact);

  void finish(List<Coverage.Unread> unread);

  record AsText(Host host) implements ImpactReport {
    @Override
    public ImpactScan.Listener begin(Definition definition) {
      return (_, _, _) -> {};
    }

    @Override
    public void end(Impact impact) {
      print(
          impact.next().name()
              + ": "
              + (impact.changes().isEmpty() && impact.unread().isEmpty()
                  ? "No plane has this kind yet."
                  : impact.verdict().word()),
          "");
      impact.problems().forEach(problem -> print(problem, "  refused    "));
      for (var group : impact.groups()) {
        print(group.field() + " in " + group.names(), "  %-10s ".formatted(group.effect().word()));
        print(group.message(), " ".repeat(13));
      }
      impact.notes().forEach(note -> print(note, "  "));
      for (var comparison : impact.comparisons()) {
        print(comparison.title() + ": " + comparison.map().summary(), "  ");
        for (var change : comparison.map().changes()) {
          print(
              change.paths() + " (" + change.detail() + ")",
              "    %-9s ".formatted(change.type().word()));
        }
      }
    }

    private void print(String text, String lead) {
      host.out().println(lead + Words.oneLine(text));
    }

    @Override
    public void finish(List<Coverage.Unread> unread) {
      TreeOptions.warn(host, unread);
    }
  }

  /** Each affected field has a line of its own, and the counts follow them. */
  final class AsJson implements ImpactReport {
    private final PrintWriter out;
    private String beforeResult = "\n";
    private String beforeEntry = "\n";

    AsJson(PrintWriter out) {
      this.out = out;
      out.print("{\"results\": [");
    }

    @Override
    public ImpactScan.Listener begin(Definition definition) {
      out.print(
          beforeResult
              + "  {\"crd\": "
              + Json.compact(Json.string(definition.name()))
              + ", \"affected\": [");
      beforeResult = ",\n";
      beforeEntry = "\n";
      return (plane, name, effects) -> effects.forEach(effect -> print(plane, name, effect));
    }

    private void print(PlanePath plane, ObjectName name, Affected affected) {
      var entry =
          Json.object()
              .put("plane", plane.toString())
              .put("namespace", name.namespace().isEmpty() ? null : name.namespace())
              .put("name", name.name())
              .put("effect", affected.effect().word())
              .put("version", affected.version())
              .put("path", affected.path().toString())
              .put("message", affected.message());
      out.print(beforeEntry + "    " + Json.compact(entry));
      beforeEntry = ",\n";
    }

    @Override
    public void end(Impact impact) {
      var changes = Json.array();
      for (var comparison : impact.comparisons()) {
        for (var change : comparison.map().changes()) {
          changes.add(
              change
                  .toJson()
                  .put("version", comparison.to())
                  .put("liveVersion", comparison.from()));
        }
      }
      out.print("],\n   \"objects\": " + impact.objects());
      field("problems", texts(impact.problems()));
      field("notes", texts(impact.notes()));
      field("changes", changes);
      out.print("}");
    }

    private static JsonNode texts(List<String> texts) {
      return Json.array().addAll(texts.stream().map(Json::string).toList());
    }

    private void field(String name, JsonNode items) {
      var lines =
          items.valueStream().map(item -> "\n    " + Json.compact(item)).collect(joining(","));
      out.print(",\n   \"" + name + "\": [" + lines + "]");
    }

    @Override
    public void finish(List<Coverage.Unread> unread) {
      out.print("]");
      field("unread", JsonReport.unread(unread));
      out.println("}");
    }
  }
}
