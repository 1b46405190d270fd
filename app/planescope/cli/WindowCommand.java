package planescope.cli;

import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.source.PlaneSource;
import planescope.plane.stored.StoredSource;
import planescope.workbench.Workbench;

/** The command with no name: opens the window. */
@Command(
    name = "planescope",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description =
        "Browse and edit Kubernetes-style control planes. With no kubeconfig, the sample opens.")
final class WindowCommand implements Runnable {
  private final Host host;
  private final Consumer<Workbench> window;

  @Mixin private final SourceOptions source = new SourceOptions();

  @Option(names = "--read-only", description = "Send only read requests to every server.")
  private boolean readOnly;

  @Option(
      names = {"-n", "--namespace"},
      paramLabel = "NAMESPACE",
      description = "Start in this namespace.")
  private String namespace = "";

  @Parameters(
      arity = "0..1",
      paramLabel = "KIND[/NAME]",
      description = "Start at this kind or object.")
  private String target = "";

  WindowCommand(Host host, Consumer<Workbench> window) {
    this.host = host;
    this.window = window;
  }

  @Override
  public void run() {
    if (!target.matches("|[^/]+(/[^/]+)?")) {
      throw new CannotRun("\"" + target + "\" is not KIND or KIND/NAME");
    }

    readOnly |= host.forcesReadOnly();
    var found = open();
    if (!host.hasDisplay()) {
      found.ifPresent(PlaneSource::close);
    }
    requireDisplay(host);
    var planes = found.orElseGet(() -> StoredSource.sample(readOnly));
    var other = found.isPresent() ? sample() : contexts();
    window.accept(
        Wiring.workbench(
            planes,
            host,
            readOnly,
            start(planes),
            source.namesStoredData() ? Optional.empty() : Optional.of(other)));
  }

  static void requireDisplay(Host host) {
    if (!host.hasDisplay()) {
      throw new CannotRun(
          "there is no display (DISPLAY is not set), so the window can't open. These commands work without a display: "
              + String.join(", ", Subcommands.names())
              + ", --help, --version");
    }
  }

  private Optional<PlaneSource> open() {
    try {
      return source.open(host, readOnly);
    } catch (CannotRun e) {
      if (!host.isFromMenu() || source.isGiven()) {
        throw e;
      }
      // Nobody would see standard error. The window says what is wrong with the kubeconfig.
      return Optional.of(source.contexts(host, readOnly));
    }
  }

  private Workbench.Other sample() {
    return new Workbench.Other(
        "Look around the sample",
        () ->
            Wiring.workbench(
                StoredSource.sample(readOnly),
                host,
                readOnly,
                Optional.empty(),
                Optional.of(contexts())));
  }

  private Workbench.Other contexts() {
    return new Workbench.Other(
        "Open my contexts",
        () ->
            Wiring.workbench(
                source.contexts(host, readOnly),
                host,
                readOnly,
                Optional.empty(),
                Optional.of(sample())));
  }

  private Optional<Place> start(PlaneSource planes) {
    if (!source.namesPlane() && target.isEmpty() && namespace.isEmpty()) {
      return Optional.empty();
    }
    var parts = target.split("/", -1);
    var home = new Place.Overview(source.top(planes), namespace);
    return Optional.of(
        target.isEmpty()
            ? home
            : home.showing(parts[0]).opening(new ObjectName("", parts.length > 1 ? parts[1] : "")));
  }
}
