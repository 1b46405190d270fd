package planescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import planescope.plane.live.KubeconfigSource;
import planescope.plane.live.kubeconfig.Kubeconfig;
import planescope.plane.source.PlaneSource;
import planescope.support.Words;

/**
 * Prints a shell's completion script, and answers that script's questions. picocli's own scripts
 * can't offer contexts.
 */
@Command(name = "completion", description = "Print the completion script for bash or zsh.")
final class CompletionCommand implements Callable<Integer> {
  private static final List<String> SHELLS = List.of("bash", "zsh");

  private final Host host;

  @Spec private @Nullable CommandSpec spec;
  @Mixin final HelpOption help = new HelpOption();

  /** The words are then a command line, and the ways to finish its last word are printed. */
  @Option(names = "--of", hidden = true)
  private boolean completes;

  @Parameters(
      paramLabel = "SHELL",
      arity = "1..*",
      hideParamSyntax = true,
      description = "bash or zsh.")
  private List<String> words = new ArrayList<>();

  CompletionCommand(Host host) {
    this.host = host;
  }

  @Override
  public Integer call() throws IOException {
    if (completes) {
      candidates()
          .filter(word -> word.startsWith(words.getLast()) && word.equals(Words.oneLine(word)))
          .forEach(word -> host.out().print(word + "\n"));
    } else if (words.size() == 1 && SHELLS.contains(words.getFirst())) {
      try (var script =
          requireNonNull(
              CompletionCommand.class.getResourceAsStream("completion." + words.getFirst()))) {
        host.out().print(new String(script.readAllBytes(), UTF_8));
      }
    } else {
      throw new CannotRun(
          "completion is available only for bash and zsh, not for " + String.join(" ", words));
    }
    return 0;
  }

  /** None means that the shell offers files. */
  private Stream<String> candidates() {
    var root = requireNonNull(spec).root();
    var named = words.size() > 1 ? root.subcommands().get(words.getFirst()) : null;
    var command = named == null ? root : named.getCommandSpec();
    var joined = words.getLast().split("=", 2);
    var own = joined.length == 2 ? command.optionsMap().get(joined[0]) : null;
    if (own != null) {
      return valuesOf(own).map(value -> joined[0] + "=" + value);
    }
    var option = words.size() > 1 ? command.optionsMap().get(words.get(words.size() - 2)) : null;
    if (option != null && option.arity().max() > 0) {
      return valuesOf(option);
    } else if (words.getLast().startsWith("-")) {
      return command.options().stream()
          .filter(each -> !each.hidden())
          .flatMap(each -> Stream.of(each.names()));
    } else if (words.size() == 1) {
      return Subcommands.names().stream();
    }
    return command.equals(spec) ? SHELLS.stream() : Stream.empty();
  }

  private Stream<String> valuesOf(OptionSpec option) {
    if (option.type().isEnum()) {
      return Stream.of(option.type().getEnumConstants())
          .map(value -> value.toString().toLowerCase(Locale.ROOT));
    } else if (!option.longestName().equals("--context")) {
      return Stream.empty();
    }
    int given = words.indexOf("--kubeconfig");
    var files =
        given >= 0 && given + 1 < words.size()
            ? List.of(
                Path.of(
                    words
                        .get(given + 1)
                        .replaceFirst("^~(?=/)", Matcher.quoteReplacement(host.home().toString()))))
            : Kubeconfig.locate(host.environment(), host.home());
    try (var source = new KubeconfigSource(files, true, host.environment())) {
      return source.contents().roots().stream().map(PlaneSource.Root::name);
    }
  }
}
