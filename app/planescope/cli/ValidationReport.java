package planescope.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.report.Entry;
import planescope.report.JUnit;
import planescope.report.Sarif;
import planescope.support.Words;
import planescope.validation.FileCheck;

/** What validate prints. Scripts depend on the JSON's keys. */
record ValidationReport(List<FileCheck.Result> results, List<Inputs.Skipped> skipped) {
  enum Format {
    TEXT,
    JSON,
    SARIF,
    JUNIT
  }

  String as(Format format) {
    return switch (format) {
      case TEXT -> text();
      case JSON -> json();
      case SARIF -> sarif();
      case JUNIT -> junit();
    };
  }

  private static String subjectOf(FileCheck.Result result) {
    return result
        .object()
        .filter(object -> !object.kind().isEmpty())
        .map(object -> (object.kind() + " " + object.name()).strip())
        .orElse("");
  }

  private static String describe(Problem problem) {
    return (problem.path().isRoot() ? "" : problem.path() + ": ") + problem.message();
  }

  private static List<String> linesOf(FileCheck.Result result) {
    var subject = subjectOf(result);
    return result.problems().stream()
        .map(
            located ->
                Words.oneLine(
                    result.file()
                        + ":"
                        + located.position()
                        + ": "
                        + severity(located.problem())
                        + ": "
                        + (subject.isEmpty() ? "" : subject + ": ")
                        + describe(located.problem())))
        .toList();
  }

  private static boolean isPassedOver(FileCheck.Result result) {
    return result.isValid() && result.checked() == FileCheck.Checked.NONE;
  }

  /** One line for each kind, since a repository may hold thousands of such objects. */
  private List<String> partlyChecked() {
    return results.stream()
        .filter(
            result -> result.checked() == FileCheck.Checked.SCHEMA && result.problems().isEmpty())
        .flatMap(result -> result.object().stream())
        .map(FileCheck.Identity::kind)
        .distinct()
        .map(
            kind ->
                Words.oneLine(
                    kind + " is checked by its schema only. The server has more rules for it."))
        .toList();
  }

  private String text() {
    var lines = new ArrayList<String>();
    results.forEach(result -> lines.addAll(linesOf(result)));
    skipped.forEach(file -> lines.add(Words.oneLine(file.file() + ": skipped: " + file.why())));
    lines.addAll(partlyChecked());
    long invalid = results.stream().filter(result -> !result.isValid()).count();
    long partial =
        results.stream().filter(result -> result.checked() == FileCheck.Checked.SCHEMA).count();
    long passedOver = results.stream().filter(ValidationReport::isPassedOver).count();
    lines.add(
        Words.count(results.size() - passedOver, "object")
            + " checked, "
            + (invalid == 0 ? "none" : Words.number(invalid))
            + " invalid"
            + (partial == 0 ? "" : ", " + Words.number(partial) + " not fully checked")
            + (passedOver == 0 ? "" : ", " + Words.number(passedOver) + " more with no schema")
            + (skipped.isEmpty() ? "" : ", " + Words.count(skipped.size(), "file") + " skipped"));
    return String.join(System.lineSeparator(), lines);
  }

  private String json() {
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
      entry
          .put("valid", result.isValid())
          .put("checked", result.checked().name().toLowerCase(Locale.ROOT));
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
    var files = report.putArray("skipped");
    skipped.forEach(file -> files.addObject().put("what", file.file()).put("why", file.why()));
    return Json.pretty(report);
  }

  private String sarif() {
    var rules =
        new TreeMap<>(
            Map.of(
                "invalid",
                "The API server would refuse the object.",
                "doubtful",
                "The API server would take the object, but something in it deserves a look."));
    var entries = new ArrayList<Entry>();
    for (var result : results) {
      for (var located : result.problems()) {
        var problem = located.problem();
        entries.add(
            Entry.of(
                    problem.isError() ? "invalid" : "doubtful",
                    problem.severity(),
                    subjectOf(result),
                    describe(problem))
                .at(result.file(), located.position().line(), located.position().column()));
      }
    }
    return Sarif.of(
        rules,
        entries,
        Stream.concat(
                skipped.stream().map(file -> file.file() + " was skipped. " + file.why()),
                partlyChecked().stream())
            .toList());
  }

  private String junit() {
    var cases = new ArrayList<JUnit.Case>();
    for (var result : results) {
      var lines = new ArrayList<>(linesOf(result));
      if (result.checked() == FileCheck.Checked.SCHEMA) {
        lines.add("The object was not fully checked.");
      }
      cases.add(
          new JUnit.Case(
              result.file(),
              subjectOf(result).isEmpty() ? result.file() : subjectOf(result),
              isPassedOver(result)
                  ? JUnit.Outcome.SKIPPED
                  : result.isValid() ? JUnit.Outcome.PASSED : JUnit.Outcome.FAILURE,
              lines));
    }
    skipped.forEach(
        file ->
            cases.add(
                new JUnit.Case(
                    file.file(), file.file(), JUnit.Outcome.SKIPPED, List.of(file.why()))));
    return JUnit.of("planescope validate", cases);
  }

  private static String severity(Problem problem) {
    return problem.severity().name().toLowerCase(Locale.ROOT);
  }
}
