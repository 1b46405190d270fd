package planescope.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import planescope.plane.PlanePath;
import planescope.plane.archive.ArchiveSource;
import planescope.plane.live.KubeconfigSource;
import planescope.plane.live.kubeconfig.Kubeconfig;
import planescope.plane.live.login.Environment;
import planescope.plane.source.PlaneSource;
import planescope.plane.stored.StoredSource;
import planescope.plane.tree.PlaneAddress;
import planescope.support.Words;

/** The flags that say where planes come from. */
final class SourceOptions {
  @Option(
      names = "--kubeconfig",
      paramLabel = "FILE",
      description = "Use this kubeconfig instead of $KUBECONFIG or ~/.kube/config.")
  private @Nullable Path kubeconfig;

  @Option(names = "--context", paramLabel = "NAME", description = "Use this context.")
  private @Nullable String context;

  @Option(
      names = "--open",
      paramLabel = "SNAPSHOT_OR_FOLDER",
      description = "Read a snapshot or manifests instead of a server.")
  private @Nullable Path folder;

  @Option(names = "--sample", description = "Use the bundled sample data.")
  private boolean sample;

  @Option(
      names = "--plane",
      paramLabel = "PATH",
      description =
          "Start in this plane below the context, such as shop/mount=edge or controlplane=GROUP:NAME.")
  private String plane = "";

  private @Nullable List<Path> files;

  /** Empty if nothing was asked for and there is no kubeconfig. */
  Optional<PlaneSource> open(Host host, boolean readOnly) {
    if (PlaneAddress.below(PlanePath.of(""), plane).isEmpty()) {
      throw new CannotRun(
          "\""
              + plane
              + "\" is not a plane path. Join steps with /, where each step is NAME, mount=NAME, cluster=NAME or controlplane=GROUP:NAME");
    }
    boolean wantsServer = kubeconfig != null || context != null;
    if (Stream.of(wantsServer, folder != null, sample).filter(asked -> asked).count() > 1) {
      throw new CannotRun("choose one source: --kubeconfig and --context, --open, or --sample");
    } else if (sample) {
      return Optional.of(StoredSource.sample(readOnly));
    } else if (folder != null) {
      return Optional.of(stored(folder));
    } else if (kubeconfig != null && !Files.exists(kubeconfig)) {
      throw new CannotRun(kubeconfig + ": no such file");
    }
    var files = files(host);
    var source = contexts(host, readOnly);
    var contents = source.contents();
    if (contents.roots().stream()
        .anyMatch(root -> context == null || root.name().equals(context))) {
      return Optional.of(source);
    }
    source.close();
    if (!contents.problems().isEmpty()) {
      throw new CannotRun(contents.problems().getFirst());
    } else if (wantsServer) {
      throw new CannotRun(
          "no context"
              + (context == null ? "" : " named \"" + context + "\"")
              + " in "
              + files.stream().map(Path::toString).collect(joining(", ")));
    }
    if (!host.environment().getOrDefault("KUBECONFIG", "").isEmpty()) {
      host.err()
          .println(
              "planescope: KUBECONFIG names no file with a context: "
                  + Words.oneLine(host.environment().getOrDefault("KUBECONFIG", "")));
    }
    return Optional.empty();
  }

  private List<Path> files(Host host) {
    if (files == null) {
      // A menu starts its programs without what the user's shell sets.
      boolean asksShell =
          kubeconfig == null && host.isFromMenu() && !host.environment().containsKey("KUBECONFIG");
      files =
          kubeconfig != null
              ? List.of(kubeconfig)
              : Kubeconfig.locate(
                  asksShell ? new Environment(host.environment()).variables() : host.environment(),
                  host.home());
    }
    return files;
  }

  /** The kubeconfig as it is, even if it is missing or broken. */
  PlaneSource contexts(Host host, boolean readOnly) {
    return new KubeconfigSource(files(host), readOnly, host.environment());
  }

  boolean namesStoredData() {
    return folder != null || sample;
  }

  static PlaneSource stored(Path path) {
    return ArchiveSource.isSnapshot(path) ? ArchiveSource.open(path) : StoredSource.folder(path);
  }

  /** For a command, which never writes and needs a source. */
  PlaneSource openForCommand(Host host, String ifNone) {
    var planes = open(host, true).orElseThrow(() -> new CannotRun(ifNone));
    talkOnTheTerminal(planes, host);
    return planes;
  }

  static void talkOnTheTerminal(PlaneSource planes, Host host) {
    Consumer<String> tell = notice -> host.err().println("planescope: " + Words.oneLine(notice));
    planes.onLogin(new TerminalLogin(host));
    planes.onNotice(tell);
    planes.contents().problems().forEach(problem -> tell.accept("left out: " + problem));
  }

  boolean isGiven() {
    return kubeconfig != null || context != null || folder != null || sample || !plane.isEmpty();
  }

  boolean namesPlane() {
    return context != null || !plane.isEmpty();
  }

  /** The plane that kubectl would use with these flags, or the one that --plane names below it. */
  PlanePath top(PlaneSource source) {
    var name = requireNonNullElse(context, source.contents().current());
    if (name.isEmpty()) {
      throw new CannotRun("the kubeconfig has no current context; name one with --context");
    }
    return PlaneAddress.below(PlanePath.of(name), plane).orElseThrow();
  }
}
