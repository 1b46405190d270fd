package planescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.testing.Cli;
import planescope.testing.Programs;
import planescope.testing.Unchecked;
import planescope.testing.Values;

/** Asks real shells, which call the real command line. */
class CompletionTest {
  @TempDir Path home;

  private String shell(String name, String script) {
    Values.script(
        home.resolve("planescope"),
        "exec '%s/bin/java' -XX:TieredStopAtLevel=1 -cp '%s' planescope.cli.Main \"$@\"\n"
            .formatted(System.getProperty("java.home"), System.getProperty("java.class.path")));
    Values.write(
        home.resolve(".kube/config"),
        "contexts: [{name: 'arn:aws:prod', context: {}}, {name: 'x $(touch ran)', context: {}}]");
    var command =
        new ProcessBuilder(Programs.require(name).toString(), "-c", script)
            .directory(home.toFile())
            .redirectErrorStream(true);
    command.environment().remove("KUBECONFIG");
    command
        .environment()
        .putAll(Map.of("HOME", home.toString(), "PATH", home + ":/usr/bin:/bin", "TERM", "dumb"));
    return Unchecked.get(() -> new String(command.start().getInputStream().readAllBytes(), UTF_8));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      v | validate versions
      --re | --read-only
      audit --f | --fail-on
      audit -o c | csv
          audit --fail-on=w | --fail-on=warning
      completion z | zsh
      validate --schemas a |
      validate a |
      """)
  void offersCommandsFlagsAndValues(String typed, String offered) {
    assertThat(
            Cli.run(home, Map.of(), "", ("completion --of -- " + typed).split(" "))
                .out()
                .lines()
                .collect(joining(" ")))
        .isEqualTo(Objects.toString(offered, ""));
  }

  @Test
  void bashCompletesContextsAndRunsNone() {
    assertThat(
            shell(
                    "bash",
                    """
        eval "$(planescope completion bash)"
        ask() { COMP_LINE=$1 COMP_POINT=${#1} _planescope planescope "$2"; printf '%s\\n' "${COMPREPLY[@]}"; }
        ask 'planescope --context arn:aws:p' p
        ask 'planescope audit --context ' ''
                    ask 'planescope --context=x\\ ' 'x\\ '
        """)
                .lines())
        .containsExactly(
            "prod", "arn:aws:prod", "x\\ \\$\\(touch\\ ran\\)", "x\\ \\$\\(touch\\ ran\\)");
    assertThat(home.resolve("ran")).doesNotExist();
  }

  @Test
  @Timeout(120)
  void zshCompletesOnTab() {
    assertThat(
            shell(
                "zsh",
                """
        mkdir functions && planescope completion zsh >functions/_planescope
        zmodload zsh/zpty
        zpty terminal zsh -f -i
        zpty -w terminal 'fpath+=(~/functions); autoload compinit; compinit -u -D; bindkey -e'
        zpty -w terminal $'planescope aud\\t--context ar\\t\\C-aprint -r got$((1 + 1)) \\C-e end$((1 + 1))'
        zpty -r terminal screen '*end2*'
        zpty -d terminal
        print -r $screen
        """))
        .contains("got2 planescope audit --context arn:aws:prod end2");
  }
}
