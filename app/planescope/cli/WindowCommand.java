package planescope.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import planescope.model.ObjectName;
import planescope.plane.PlaneAddress;
import planescope.plane.PlanePath;
import planescope.plane.PlaneSource;
import planescope.plane.stored.StoredSource;
import planescope.settings.Place;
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

  @Spec private @Nullable CommandSpec spec;
  @Mixin private final SourceOptions source = new SourceOptions();

  @Option(names = "--read-only", description = "Send nothing but reads to any server.")
  private boolean readOnly;

  @Option(
      names = {"-n", "--namespace"},
      paramLabel = "NAMESPACE",
      description = "Start in this namespace.")
  private String namespace = "";

  @Option(
      names = "--plane",
      paramLabel = "PATH",
      description =
          "Start in this plane below the context, such as shop/mount=edge or controlplane=GROUP:NAME.")
  private String plane = "";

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
    if (PlaneAddress.below(PlanePath.of(""), plane).isEmpty()) {
      throw new CannotRun(
          "\""
              + plane
              + "\" is no plane. Join steps with /, each NAME, mount=NAME, cluster=NAME or controlplane=GROUP:NAME");
    }
    readOnly |= host.forcesReadOnly();
    var planes = source.open(host, readOnly).orElseGet(() -> StoredSource.sample(readOnly));
    if (!host.hasDisplay()) {
      planes.close();
      var commands =
          Stream.concat(
              requireNonNull(spec).subcommands().keySet().stream(),
              Stream.of("--help", "--version"));
      throw new CannotRun(
          "there is no display (DISPLAY is not set), so the window can't open. These need none: "
              + commands.collect(joining(", ")));
    }
    window.accept(Wiring.workbench(planes, host, readOnly, start(planes)));
  }

  private Optional<Place> start(PlaneSource planes) {
    if (!source.namesContext() && target.isEmpty() && namespace.isEmpty() && plane.isEmpty()) {
      return Optional.empty();
    }
    var parts = target.split("/", -1);
    return Optional.of(
        new Place(
            PlaneAddress.below(source.root(planes), plane).orElseThrow(),
            parts[0],
            "",
            namespace,
            new ObjectName("", parts.length > 1 ? parts[1] : "")));
  }
}
