package planescope.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import planescope.audit.Audit;
import planescope.audit.ReportFormat;
import planescope.model.Problem;

/** Audits a context and the planes below it. */
@Command(
    name = "audit",
    sortOptions = false,
    description =
        "Look for faults in a context and the planes below it. Exits 1 on a finding, or if anything can't be read.")
final class AuditCommand implements Callable<Integer> {
  enum FailOn {
    ERROR,
    WARNING,
    NEVER
  }

  private final Host host;

  @Mixin private final TreeOptions tree = new TreeOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "json|html|csv",
      description = "Print the report in this format instead of text.")
  private ReportFormat output = ReportFormat.TEXT;

  @Option(
      names = "--fail-on",
      paramLabel = "error|warning|never",
      description = "Exit 1 on a finding of this severity or higher. The default is error.")
  private FailOn failOn = FailOn.ERROR;

  @Mixin final HelpOption help = new HelpOption();

  AuditCommand(Host host) {
    this.host = host;
  }

  @Override
  public Integer call() {

    return tree.run(
        host,
        (planes, top) -> {
          var report =
              host.withProgress(
                  progress ->
                      Audit.run(
                          planes,
                          Wiring.judge(planes),
                          top,
                          soFar -> progress.accept(() -> "Read " + soFar.get().reach() + "…")));
          host.out().print(output.render(report));
          long failing =
              report.coverage().unread().size()
                  + report.count(Problem.Severity.ERROR)
                  + (failOn == FailOn.WARNING ? report.count(Problem.Severity.WARNING) : 0);
          return failOn != FailOn.NEVER && failing > 0 ? 1 : 0;
        });
  }
}
