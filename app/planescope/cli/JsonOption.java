package planescope.cli;

import picocli.CommandLine.Option;

/** The flag of a command that prints text or JSON. */
final class JsonOption {
  enum Output {
    TEXT,
    JSON
  }

  @Option(
      names = {"-o", "--output"},
      paramLabel = "json",
      description = "Print JSON instead of text.")
  private Output output = Output.TEXT;

  boolean isJson() {
    return output == Output.JSON;
  }
}
