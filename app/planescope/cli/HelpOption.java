package planescope.cli;

import picocli.CommandLine.Option;

/** The flag that every command has. */
final class HelpOption {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = Integer.MAX_VALUE,
      description = "Show this help and exit.")
  boolean help;
}
