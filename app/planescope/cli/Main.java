package planescope.cli;

import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine;
import planescope.plane.PlaneException;
import planescope.support.ErrorLog;
import planescope.support.Release;
import planescope.support.Words;
import planescope.views.PlanescopeWindow;
import planescope.workbench.Workbench;

/** Runs the command line. */
public final class Main {
  private static final int CANNOT_RUN = 2;

  private Main() {}

  public static void main(String[] args) {
    start(List.of(args), Host.real());
  }

  static void start(List<String> args, Host host) {
    Thread.setDefaultUncaughtExceptionHandler(Main::onUncaught);
    var window = new PlanescopeWindow();
    if (host.hasDisplay() && Subcommands.looksLikeWindow(args)) {
      window.prepare();
    }
    System.exit(run(args, host, window::run));
  }

  /** The JVM's own handler would print the message, which may quote a Secret. */
  public static void onUncaught(Thread thread, Throwable failure) {
    ErrorLog.report(failure);
  }

  /** Returns the exit code. {@code window} is given the workbench, and must close it. */
  public static int run(List<String> args, Host host, Consumer<Workbench> window) {
    int exitCode;
    try {
      exitCode = execute(args, host, window);
    } catch (Throwable e) {
      // picocli handles only exceptions. The JVM would exit 1, which stands for a finding.
      exitCode = fail(host, e);
    }
    return host.out().checkError()
        ? fail(
            host,
            "standard output can't be written, so the output is incomplete. The disk may be full, or the pipe closed.")
        : exitCode;
  }

  private static int execute(List<String> args, Host host, Consumer<Workbench> window) {
    var commandLine = new CommandLine(new WindowCommand(host, window));
    Subcommands.addTo(commandLine, args, host, window);
    commandLine.getCommandSpec().version("Planescope " + Release.version());
    return commandLine
        .setExecutionStrategy(
            parsed -> {
              // The window's flags would be taken, and then silently ignored.
              if (parsed.hasSubcommand() && !parsed.matchedArgs().isEmpty()) {
                return fail(host, "put the command first, and its options after it");
              }
              return parsed.hasSubcommand()
                      && !(parsed.subcommand().commandSpec().userObject() instanceof EditCommand)
                  ? runCommand(parsed, host)
                  : new CommandLine.RunLast().execute(parsed);
            })
        .setOut(host.out())
        .setErr(host.err())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler(
            (failure, _) -> fail(host, explain(failure, args) + " (see --help)"))
        .setExecutionExceptionHandler((failure, _, _) -> fail(host, failure))
        .execute(args.toArray(String[]::new));
  }

  /** A mistyped command is taken for a kind, and then the word after it is blamed. */
  private static String explain(CommandLine.ParameterException failure, List<String> args) {
    return failure instanceof CommandLine.UnmatchedArgumentException
            && failure.getCommandLine().getParent() == null
            && !args.getFirst().startsWith("-")
        ? failure.getMessage()
            + ". \""
            + args.getFirst()
            + "\" was read as a kind, because it is not "
            + Words.either(List.copyOf(Subcommands.names()))
        : String.valueOf(failure.getMessage());
  }

  /** The window has a log of its own, which reports to its user. */
  private static int runCommand(CommandLine.ParseResult parsed, Host host) {
    try (var _ =
        new ErrorLog(host.configFolder(), notice -> host.err().println("planescope: " + notice))) {
      return new CommandLine.RunLast().execute(parsed);
    }
  }

  private static int fail(Host host, Throwable failure) {
    if (failure instanceof CannotRun
        || failure instanceof PlaneException
        || failure instanceof PlanescopeWindow.CannotOpen) {
      return fail(host, String.valueOf(failure.getMessage()));
    }
    try (var _ = new ErrorLog(host.configFolder(), notice -> fail(host, notice))) {
      ErrorLog.report(failure);
    }
    return CANNOT_RUN;
  }

  private static int fail(Host host, String message) {
    host.err().println("planescope: " + Words.oneLine(message));
    return CANNOT_RUN;
  }
}
