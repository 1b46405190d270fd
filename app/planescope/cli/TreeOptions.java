package planescope.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import planescope.plane.IngressRoute;
import planescope.plane.PlanePath;
import planescope.plane.source.RequestLog;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneTree;
import planescope.support.AtomicFile;
import planescope.support.Words;

/** The flags of a command that reads a whole tree of planes. */
final class TreeOptions {
  @Mixin private final SourceOptions source = new SourceOptions();

  @Option(
      names = "--request-log",
      paramLabel = "FILE",
      description = "Write every request that was made to this CSV file.")
  private @Nullable Path requestLog;

  @Option(
      names = "--ingress",
      paramLabel = "HOST",
      description =
          "Send the context's credentials to this host, to reach a Space's control planes.")
  private @Nullable String ingress;

  /** Opens the source, runs the job from its top plane, and gives the job's exit code. */
  int run(Host host, ToIntBiFunction<PlaneTree, PlanePath> job) {
    try (var opened =
        source.openForCommand(
            host, "there is no kubeconfig; give --kubeconfig, --open or --sample")) {
      try {
        var top = source.top(opened);
        var planes =
            Wiring.planes(
                opened,
                host,
                saved ->
                    ingress == null ? saved : new IngressConsent(ingressHost(ingress), top, saved));
        if (planes.open(top).all().kinds().isEmpty()) {
          throw new CannotRun(
              "no objects in "
                  + planes.open(top).plane().origin().address()
                  + planes.open(top).all().gaps().stream()
                      .findFirst()
                      .map(gap -> "; " + gap.what() + ": " + gap.why())
                      .orElse(""));
        }
        return job.applyAsInt(planes, top);
      } finally {
        saveLog(opened.requests());
      }
    }
  }

  private static String ingressHost(String text) {
    return IngressRoute.hostIn(text)
        .orElseThrow(
            () ->
                new CannotRun(
                    "--ingress takes a host name, with a port if it needs one, and no path"));
  }

  boolean isGiven() {
    return source.isGiven();
  }

  private void saveLog(RequestLog requests) {
    try {
      if (requestLog != null) {
        AtomicFile.write(requestLog, requests.csv());
      }
    } catch (IOException e) {
      throw new CannotRun(requestLog + " can't be written: " + Words.reason(e));
    }
  }

  static void warn(Host host, List<Coverage.Unread> unread) {
    unread.forEach(part -> host.err().println(Words.oneLine("not read: " + part.describe())));
  }
}
