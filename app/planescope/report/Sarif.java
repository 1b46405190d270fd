package planescope.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.StreamSupport;
import planescope.model.Json;
import planescope.support.Release;

/** SARIF 2.1.0, which code scanning services read. */
public final class Sarif {
  private Sarif() {}

  /**
   * {@code rules} has each rule's description by its id. {@code notes} say what was not checked.
   */
  public static String of(Map<String, String> rules, List<Entry> entries, List<String> notes) {
    var log =
        Json.object()
            .put("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
            .put("version", "2.1.0");
    var run = log.putArray("runs").addObject();
    var described =
        run.putObject("tool")
            .putObject("driver")
            .put("name", "Planescope")
            .put("version", Release.version())
            .putArray("rules");
    rules.forEach(
        (id, text) ->
            described.addObject().put("id", id).putObject("shortDescription").put("text", text));
    var notifications =
        run.putArray("invocations")
            .addObject()
            .put("executionSuccessful", true)
            .putArray("toolExecutionNotifications");
    notes.forEach(
        note ->
            notifications.addObject().put("level", "note").putObject("message").put("text", note));
    var results = run.putArray("results");
    for (var entry : entries) {
      var result =
          results
              .addObject()
              .put("ruleId", entry.rule())
              .put(
                  "level",
                  switch (entry.severity()) {
                    case ERROR -> "error";
                    case WARNING -> "warning";
                    case INFO -> "note";
                  });
      result
          .putObject("message")
          .put("text", (entry.subject().isEmpty() ? "" : entry.subject() + ": ") + entry.message());
      var location = result.putArray("locations").addObject();
      if (!entry.file().isEmpty()) {
        var physical = location.putObject("physicalLocation");
        physical.putObject("artifactLocation").put("uri", uriOf(entry.file()));
        physical
            .putObject("region")
            .put("startLine", entry.line())
            .put("startColumn", entry.column());
      }
      if (!entry.subject().isEmpty()) {
        location
            .putArray("logicalLocations")
            .addObject()
            .put("fullyQualifiedName", entry.subject())
            .put("kind", "resource");
      }
      if (entry.standing() != Entry.Standing.UNKNOWN) {
        result.put("baselineState", entry.standing().name().toLowerCase(Locale.ROOT));
      }
      if (!entry.waiver().isEmpty()) {
        result
            .putArray("suppressions")
            .addObject()
            .put("kind", "external")
            .put("justification", entry.waiver());
      }
    }
    return Json.pretty(log);
  }

  /** A relative path stays relative, since a service looks it up in the repository. */
  private static String uriOf(String file) {
    var path = Path.of(file).normalize();
    if (path.isAbsolute()) {
      return path.toUri().toASCIIString();
    }
    return StreamSupport.stream(path.spliterator(), false)
        .map(name -> URLEncoder.encode(name.toString(), UTF_8).replace("+", "%20"))
        .collect(joining("/"));
  }
}
