package planescope.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import planescope.testing.SharedFiles;

/** What scripts/bench runs. */
@Command(
    name = "scripts/bench",
    mixinStandardHelpOptions = true,
    description = "Measures the packaged app beside kubectl, k9s and bare requests.")
public final class Bench implements Callable<Integer> {
  private enum Part {
    START,
    VALIDATE,
    GROWTH,
    WALK,
    EDITOR,
    OVERVIEW,
    TABLES
  }

  @Option(names = "--json", paramLabel = "FILE", description = "Also write the figures here.")
  private Optional<Path> json = Optional.empty();

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "PART",
      description = "Some of: ${COMPLETION-CANDIDATES}.")
  private Set<Part> parts = EnumSet.allOf(Part.class);

  @Option(
      names = "--runs",
      paramLabel = "N",
      description = "Runs to take the median of. Default: ${DEFAULT-VALUE}.")
  private int runs = 3;

  @Option(
      names = "--httproute-crd",
      paramLabel = "FILE",
      description = "Gateway API's HTTPRoute CRD.")
  private Optional<Path> httpRouteCrd = Optional.empty();

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Bench()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws IOException {
    var built = Path.of(System.getProperty("built"));
    var rig =
        new Rig(
            new Image(built.resolve("image")),
            built.resolve("tools"),
            Path.of(System.getProperty("java.io.tmpdir")),
            Math.max(1, runs));
    var figures = new Figures();
    try {
      measure(rig, figures);
    } finally {
      // A part that fails does not cost the figures of those before it.
      System.out.print(figures.table());
    }
    if (json.isPresent()) {
      Files.writeString(json.get(), figures.json());
    }
    return 0;
  }

  private void measure(Rig rig, Figures figures) {
    for (var part : EnumSet.copyOf(parts)) {
      switch (part) {
        case START -> new StartBench(rig, figures).run();
        case VALIDATE -> new ValidateBench(rig, figures).run();
        case GROWTH -> new GrowthBench(rig, figures).run();
        case OVERVIEW -> new OverviewBench(rig, figures).run();
        case WALK -> new WalkBench(rig, figures).run();
        case EDITOR ->
            new EditorBench(
                    rig,
                    figures,
                    httpRouteCrd.or(
                        () ->
                            SharedFiles.path(
                                "gateway-api/gateway.networking.k8s.io_httproutes.yaml")))
                .run();
        case TABLES -> new TableBench(rig, figures).run();
      }
    }
  }
}
