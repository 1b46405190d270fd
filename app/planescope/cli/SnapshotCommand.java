package planescope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planescope.plane.PlanePath;
import planescope.plane.archive.ArchiveSource;
import planescope.plane.tree.PlaneTree;
import planescope.snapshot.Redaction;
import planescope.snapshot.Snapshot;
import planescope.snapshot.SnapshotLimits;
import planescope.support.Words;
import planescope.yaml.Manifests;

/** Saves a context and the planes below it. */
@Command(
    name = "snapshot",
    sortOptions = false,
    description =
        "Save a context and the planes below it into one zip, without Secret values. Exits 1 if anything can't be read.")
final class SnapshotCommand implements Callable<Integer> {
  private final Host host;

  @Mixin private final TreeOptions tree = new TreeOptions();

  @Option(
      names = "--kind",
      split = ",",
      paramLabel = "KIND",
      description = "Save only these kinds.")
  private List<String> kinds = new ArrayList<>();

  @Option(
      names = {"-n", "--namespace"},
      split = ",",
      paramLabel = "NAMESPACE",
      description = "Save namespaced objects only from these namespaces.")
  private List<String> namespaces = new ArrayList<>();

  @Option(names = "--blank-config", description = "Also leave out ConfigMap data and env values.")
  private boolean blanksConfig;

  @Mixin final HelpOption help = new HelpOption();

  @Parameters(paramLabel = "OUT.zip", description = "The file to write.")
  private Path file = Path.of("");

  SnapshotCommand(Host host) {
    this.host = host;
  }

  @Override
  public Integer call() {
    if (Manifests.isManifestName(file)) {
      throw new CannotRun(
          file + " is the name of a manifest; give the snapshot a name that ends in .zip");
    }
    if (file.toFile().length() > 0
        && Files.isRegularFile(file)
        && !ArchiveSource.isSnapshot(file)) {
      throw new CannotRun(file + " exists and is not a snapshot; give another name");
    }
    return tree.run(
        host,
        (planes, top) -> {
          var summary =
              host.withProgress(progress -> take(planes, top, line -> progress.accept(() -> line)));
          TreeOptions.warn(host, summary.coverage().unread());
          host.out().println(Words.oneLine("Saved " + file + ". " + summary.describe()));
          return summary.coverage().unread().isEmpty() ? 0 : 1;
        });
  }

  private Snapshot.Summary take(PlaneTree planes, PlanePath top, Consumer<String> progress) {
    try {
      return Snapshot.take(
          planes,
          top,
          new SnapshotLimits(
              kinds, namespaces.stream().distinct().toList(), new Redaction(blanksConfig)),
          file,
          progress);
    } catch (IOException e) {
      throw new CannotRun(file + " can't be written: " + Words.reason(e));
    }
  }
}
