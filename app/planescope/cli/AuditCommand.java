package planescope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import planescope.audit.Audit;
import planescope.audit.AuditInputException;
import planescope.audit.AuditScope;
import planescope.audit.Baseline;
import planescope.audit.FailOn;
import planescope.audit.ReportFormat;
import planescope.audit.Waiver;
import planescope.audit.WaiverFile;
import planescope.audit.Waivers;

/** Audits a context and the planes below it. */
@Command(
    name = "audit",
    sortOptions = false,
    description =
        "Look for faults in a context and the planes below it. Exits 1 on a finding, or if anything can't be read.")
final class AuditCommand implements Callable<Integer> {
  private final Host host;

  @Mixin private final TreeOptions tree = new TreeOptions();

  @Option(
      names = {"-n", "--namespace"},
      split = ",",
      paramLabel = "NAMESPACE",
      description = "Audit only the objects in these namespaces.")
  private List<String> namespaces = new ArrayList<>();

  @Option(names = "--rule", split = ",", paramLabel = "ID", description = "Apply only these rules.")
  private List<String> rules = new ArrayList<>();

  @Option(
      names = "--skip-rule",
      split = ",",
      paramLabel = "ID",
      description = "Don't apply these rules.")
  private List<String> skippedRules = new ArrayList<>();

  @Option(
      names = "--waivers",
      paramLabel = "FILE",
      description = "Accept the findings and unread parts that this file waives.")
  private @Nullable Path waivers;

  @Option(
      names = "--baseline",
      paramLabel = "REPORT.json",
      description =
          "Fail only on findings that this earlier JSON report lacks, and list the fixed ones.")
  private @Nullable Path baseline;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FORMAT",
      description = "Print the report as json, html, csv, sarif or junit instead of text.")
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
    try {
      // The files come first, so that a slip in one does not cost a whole audit.
      return audit(
          AuditScope.of(rules, skippedRules, namespaces),
          waivers == null ? List.of() : WaiverFile.read(waivers),
          Optional.ofNullable(baseline).map(Baseline::read));
    } catch (AuditInputException e) {
      throw new CannotRun(e.getMessage());
    }
  }

  private int audit(AuditScope scope, List<Waiver> accepted, Optional<Baseline> earlier) {
    return tree.run(
        host,
        (planes, top) -> {
          var found =
              host.withProgress(
                  progress ->
                      Audit.run(
                          planes,
                          Wiring.judge(planes),
                          top,
                          scope,
                          soFar -> progress.accept(() -> "Read " + soFar.get().reach() + "…")));
          var waived = Waivers.apply(accepted, found);
          var report = earlier.map(known -> known.compare(waived)).orElse(waived);
          host.out().print(output.render(report, failOn));
          return failOn.fails(report) ? 1 : 0;
        });
  }
}
