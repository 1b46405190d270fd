package planescope.cli;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine;
import planescope.workbench.Workbench;

/** The commands that have a name. Of those, only edit needs a window. */
final class Subcommands {
  private record Named(String name, Function<Host, Object> make) {}

  private static final List<Named> ALL =
      List.of(
          new Named("validate", ValidateCommand::new),
          new Named("versions", VersionsCommand::new),
          new Named("convert", ConvertCommand::new),
          new Named("impact", ImpactCommand::new),
          new Named("audit", AuditCommand::new),
          new Named("snapshot", SnapshotCommand::new),
          new Named("compare", CompareCommand::new),
          new Named("diff", DiffCommand::new),
          new Named("completion", CompletionCommand::new));

  private Subcommands() {}

  static List<String> names() {
    return ALL.stream().map(Named::name).toList();
  }

  /** A guess, made before the arguments are parsed. */
  static boolean looksLikeWindow(List<String> args) {
    return !asksAboutAll(args)
        && Collections.disjoint(args, names())
        && !args.contains("--version");
  }

  /** Only those that the arguments can need, since each takes picocli a while to read. */
  static void addTo(
      CommandLine commandLine, List<String> args, Host host, Consumer<Workbench> window) {
    if (asksAboutAll(args) || args.contains("edit")) {
      commandLine.addSubcommand("edit", new EditCommand(host, window));
    }
    ALL.stream()
        .filter(command -> asksAboutAll(args) || args.contains(command.name()))
        .forEach(command -> commandLine.addSubcommand(command.name(), command.make().apply(host)));
  }

  private static boolean asksAboutAll(List<String> args) {
    return args.stream().anyMatch(word -> word.matches("completion|--help.*|-[hV].*"));
  }
}
