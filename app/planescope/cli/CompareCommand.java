package planescope.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import planescope.audit.JsonReport;
import planescope.edit.LineDiff;
import planescope.model.Json;
import planescope.snapshot.Comparison;
import planescope.support.Words;

/** Compares a snapshot with another, or with a source. */
@Command(
    name = "compare",
    sortOptions = false,
    description =
        "Compare a snapshot with a later one, or with a source. Exits 1 if they differ, or if anything can't be compared.")
final class CompareCommand implements Callable<Integer> {

  private final Host host;

  @Mixin private final TreeOptions tree = new TreeOptions();

  @Mixin private final JsonOption output = new JsonOption();

  @Mixin final HelpOption help = new HelpOption();

  @Parameters(index = "0", paramLabel = "OLD.zip", description = "The earlier snapshot.")
  private Path before = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "NEW.zip",
      description = "The later snapshot. If omitted, the source is read instead.")
  private @Nullable Path after;

  CompareCommand(Host host) {
    this.host = host;
  }

  @Override
  public Integer call() {
    try (var old = SourceOptions.stored(before)) {
      var first = Comparison.Side.of(Wiring.planes(old));
      if (after == null) {
        return tree.run(host, (planes, top) -> compare(first, new Comparison.Side(planes, top)));
      }
      if (tree.isGiven()) {
        throw new CannotRun("give a second snapshot or a source, not both");
      }
      try (var later = SourceOptions.stored(after)) {
        return compare(first, Comparison.Side.of(Wiring.planes(later)));
      }
    }
  }

  private int compare(Comparison.Side first, Comparison.Side second) {
    var comparison =
        host.withProgress(
            progress -> Comparison.of(first, second, line -> progress.accept(() -> line)));
    if (output.isJson()) {
      var json = Json.object().set("unread", JsonReport.unread(comparison.unread()));
      var changes = json.putArray("changes");
      for (var entry : comparison.entries()) {
        var object = entry.object();
        var change =
            changes
                .addObject()
                .put("change", entry.change())
                .put("plane", second.top() + (entry.plane().isEmpty() ? "" : "/" + entry.plane()))
                .put("apiVersion", object.text("apiVersion"))
                .put("kind", object.kind())
                .put("namespace", object.namespace().isEmpty() ? null : object.namespace())
                .put("name", object.name())
                .put("diff", diff(entry.diff().unfolded()).collect(joining("\n")));
        if (!object.objectName().cluster().isEmpty()) {
          change.put("cluster", object.objectName().cluster());
        }
      }
      host.out().println(Json.pretty(json));
    } else {
      for (var entry : comparison.entries()) {
        host.out().println(Words.oneLine(entry.describe()));
        if (entry.change().equals("changed")) {
          var diff = entry.diff();
          Stream.concat(diff.fields().stream().map(Object::toString), diff(diff.lines()))
              .forEach(line -> host.out().println("  " + line.replaceAll("[\\p{Cc}\\p{Cf}]", "?")));
        }
      }
      TreeOptions.warn(host, comparison.unread());
      host.out().println(comparison.summary());
    }
    return comparison.entries().isEmpty() && comparison.unread().isEmpty() ? 0 : 1;
  }

  private static Stream<String> diff(LineDiff lines) {
    return lines.rows().stream()
        .flatMap(
            row ->
                row.before().change() == LineDiff.Change.SAME
                        || row.before().change() == LineDiff.Change.FOLD
                    ? Stream.of(row.before())
                    : Stream.of(row.before(), row.after()))
        .flatMap(
            line ->
                switch (line.change()) {
                  case ADDED -> Stream.of("+ " + line.text());
                  case REMOVED -> Stream.of("- " + line.text());
                  case SAME -> Stream.of("  " + line.text());
                  case FOLD -> Stream.of("…");
                  case GAP -> Stream.empty();
                });
  }
}
