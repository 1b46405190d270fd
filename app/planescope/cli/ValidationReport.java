package planescope.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Function;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.support.Words;
import planescope.validation.FileCheck;

/** What validate prints. Scripts depend on the JSON's keys. */
final class ValidationReport {
  private ValidationReport() {}

  static String text(List<FileCheck.Result> results) {
    var lines = new ArrayList<String>();
    for (var result : results) {
      var subject =
          result
              .object()
              .filter(object -> !object.kind().isEmpty())
              .map(object -> (object.kind() + " " + object.name()).strip() + ": ")
              .orElse("");
      for (var located : result.problems()) {
        var problem = located.problem();
        lines.add(
            Words.oneLine(
                result.file()
                    + ":"
                    + located.position()
                    + ": "
                    + severity(problem)
                    + ": "
                    + subject
                    + (problem.path().isRoot() ? "" : problem.path() + ": ")
                    + problem.message()));
      }
    }
    long invalid = results.stream().filter(result -> !result.isValid()).count();
    long unfinished = results.stream().filter(result -> !result.isFinished()).count();
    lines.add(
        Words.count(results.size(), "object")
            + " checked, "
            + (invalid == 0 ? "none" : Words.number(invalid))
            + " invalid"
            + (unfinished == 0 ? "" : ", " + Words.number(unfinished) + " not fully checked"));
    return String.join(System.lineSeparator(), lines);
  }

  static String json(List<FileCheck.Result> results) {
    var report = Json.object();
    var entries = report.putArray("results");
    for (var result : results) {
      var entry = entries.addObject().put("file", result.file());
      BiConsumer<String, Function<FileCheck.Identity, String>> putOrNull =
          (key, part) ->
              entry.put(
                  key, result.object().map(part).filter(text -> !text.isEmpty()).orElse(null));
      putOrNull.accept("apiVersion", FileCheck.Identity::apiVersion);
      putOrNull.accept("kind", FileCheck.Identity::kind);
      putOrNull.accept("namespace", object -> object.name().namespace());
      putOrNull.accept("name", object -> object.name().name());
      entry.put("valid", result.isValid());
      if (!result.isFinished()) {
        entry.put("unfinished", true);
      }
      var problems = entry.putArray("problems");
      result
          .problems()
          .forEach(
              located ->
                  problems
                      .addObject()
                      .put("severity", severity(located.problem()))
                      .put("path", located.problem().path().toString())
                      .put("line", located.position().line())
                      .put("column", located.position().column())
                      .put("message", located.problem().message()));
    }
    return Json.pretty(report);
  }

  private static String severity(Problem problem) {
    return problem.severity().name().toLowerCase(Locale.ROOT);
  }
}
