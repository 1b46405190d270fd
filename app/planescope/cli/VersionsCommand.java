package planescope.cli;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planescope.model.Json;
import planescope.plane.Plane;
import planescope.support.Words;
import planescope.versions.KindVersions;
import planescope.versions.map.SchemaMap;

/** Prints the map between two versions of a kind. */
@Command(
    name = "versions",
    sortOptions = false,
    description =
        "Show what changes between two versions of a kind. Exits 1 if converting that way loses data.")
final class VersionsCommand implements Callable<Integer> {

  private final Host host;

  @Mixin private final SourceOptions source = new SourceOptions();

  @Option(
      names = "--crd",
      paramLabel = "FILE",
      description = "Take the kind from this CRD or APIResourceSchema, not from a server.")
  private String crd = "";

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      description = "The kind to use if the file defines several.")
  private String kindInFile = "";

  @Option(
      names = "--from",
      required = true,
      paramLabel = "V",
      description = "The version to convert from.")
  private String from = "";

  @Option(
      names = "--to",
      required = true,
      paramLabel = "V",
      description = "The version to convert to.")
  private String to = "";

  @Mixin private final MapOption maps = new MapOption();
  @Mixin private final JsonOption output = new JsonOption();

  @Mixin final HelpOption help = new HelpOption();

  @Parameters(arity = "0..1", paramLabel = "KIND", description = "A kind that the source serves.")
  private String kind = "";

  VersionsCommand(Host host) {
    this.host = host;
  }

  @Override
  public Integer call() {
    var word = kind.isEmpty() ? kindInFile : kind;
    if (!crd.isEmpty() && source.isGiven()) {
      throw new CannotRun("give --crd or a source, not both");
    }
    var inputs = new Inputs(host.in());
    maps.read(inputs);
    if (!crd.isEmpty()) {
      return print(DefinitionFile.read(inputs, crd, word), Optional.empty());
    } else if (word.isEmpty()) {
      throw new CannotRun("name a KIND, or give --crd");
    }
    try (var planes =
        source.openForCommand(host, "there is no kubeconfig to take the kind from; give --crd")) {
      var catalog = Wiring.planes(planes, host).open(source.top(planes));
      var served =
          catalog
              .all()
              .resolve(word)
              .orElseThrow(() -> new CannotRun(catalog.plane().path() + " does not serve " + word));
      return print(KindVersions.of(catalog, served), Optional.of(catalog.plane()));
    }
  }

  private int print(KindVersions versions, Optional<Plane> plane) {
    var first = DefinitionFile.version(versions, from);
    var second = DefinitionFile.version(versions, to);
    var map = maps.map(host, plane, versions, first, second);
    maps.warnOfUnused(host);
    host.out()
        .println(
            output.isJson()
                ? json(versions, map, first, second)
                : text(versions, map, first, second));
    return versions.isLossy(first, second).orElse(false) ? 1 : 0;
  }

  private static String text(KindVersions versions, SchemaMap map, String from, String to) {
    var head =
        versions.kind().name()
            + " "
            + versions.describe(from)
            + " → "
            + versions.describe(to)
            + ": "
            + map.summary();
    var changes =
        map.changes().stream()
            .map(
                change ->
                    String.format("  %-9s ", change.type().word())
                        + Words.oneLine(change.paths() + " (" + change.detail() + ")"));
    return Stream.of(
            Stream.of(Words.oneLine(head)),
            changes,
            Stream.of(Words.oneLine(versions.verdict(from, to).word())))
        .flatMap(lines -> lines)
        .collect(joining(System.lineSeparator()));
  }

  private static String json(KindVersions versions, SchemaMap map, String from, String to) {
    var strategy =
        switch (versions.strategy()) {
          case NONE, KCP -> "None";
          case WEBHOOK -> "Webhook";
          case BUILT_IN -> "BuiltIn";
          case UNKNOWN -> "Unknown";
        };
    var report =
        Json.object()
            .put("from", from)
            .put("to", to)
            .put("strategy", strategy)
            .put("lossy", versions.isLossy(from, to).orElse(null))
            .put("verdict", versions.verdict(from, to).word());
    var changes = report.putArray("changes");
    map.changes().forEach(change -> changes.add(change.toJson()));
    return Json.pretty(report);
  }
}
