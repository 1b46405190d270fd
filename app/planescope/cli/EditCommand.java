package planescope.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planescope.plane.PlanePath;
import planescope.workbench.Workbench;

/** Opens the window on the user's own files. */
@Command(
    name = "edit",
    sortOptions = false,
    description =
        "Edit a file or a folder of manifests in the window. No server is asked unless one is named, or chosen there.")
final class EditCommand implements Runnable {
  private final Host host;
  private final Consumer<Workbench> window;

  @Mixin private final SourceOptions source = new SourceOptions();

  @Option(
      names = "--read-only",
      description = "Send only read requests to every server. Files can still be saved.")
  private boolean readOnly;

  @Mixin final HelpOption help = new HelpOption();

  @Parameters(paramLabel = "PATH", description = "A file or a folder.")
  private Path path = Path.of("");

  EditCommand(Host host, Consumer<Workbench> window) {
    this.host = host;
    this.window = window;
  }

  @Override
  public void run() {
    if (!Files.exists(path)) {
      throw new CannotRun(path + ": no such file or folder");
    }
    WindowCommand.requireDisplay(host);
    readOnly |= host.forcesReadOnly();
    var planes =
        source.isGiven()
            ? source
                .open(host, readOnly)
                .orElseThrow(
                    () -> new CannotRun("there is no kubeconfig for --plane to start from"))
            : source.contexts(host, readOnly);
    var plane = source.isGiven() ? Optional.of(source.top(planes)) : Optional.<PlanePath>empty();
    window.accept(
        Wiring.workbench(
            planes, host, readOnly, Optional.empty(), Optional.empty(), Optional.of(path), plane));
  }
}
