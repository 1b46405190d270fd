package planescope.plane.live.login;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The process's variables, and those of the user's login shell, which a desktop launch lacks. */
public final class Environment {
  /** The installers' menu entries set it. */
  public static final String FROM_MENU = "PLANESCOPE_FROM_MENU";

  private static final String MARKER = "--planescope-environment--";
  private static final Duration SHELL_TIMEOUT = Duration.ofSeconds(10);

  private final Map<String, String> process;
  private @Nullable Map<String, String> merged;

  public Environment(Map<String, String> process) {
    this.process = Map.copyOf(process);
  }

  /**
   * Started from a terminal, the process has all that kubectl would, and a variable that the user
   * unset stays unset. May block.
   */
  public Map<String, String> variables() {
    // A desktop that was started from a console hands its TERM down.
    var terminal = process.get("TERM");
    return terminal == null
            || (process.containsKey(FROM_MENU) && List.of("linux", "dumb").contains(terminal))
        ? withLoginShell()
        : process;
  }

  /**
   * The shell's variables under the process's own, so that {@code AWS_PROFILE=x planescope} holds.
   * PATH has the folders of both. The first call runs the shell.
   */
  private synchronized Map<String, String> withLoginShell() {
    if (merged == null) {
      var shell = askLoginShell();
      var all = new HashMap<>(shell);
      all.putAll(process);
      if (shell.containsKey("PATH")) {
        all.put(
            "PATH",
            Stream.of(shell, process)
                .flatMap(variables -> searchPath(variables).stream())
                .distinct()
                .collect(joining(File.pathSeparator)));
      }
      merged = Map.copyOf(all);
    }
    return merged;
  }

  static List<String> searchPath(Map<String, String> variables) {
    var path = variables.getOrDefault("PATH", variables.getOrDefault("Path", ""));
    return Arrays.stream(path.split(File.pathSeparator))
        .filter(folder -> !folder.isEmpty())
        .toList();
  }

  private Map<String, String> askLoginShell() {
    var shell = process.getOrDefault("SHELL", "");
    if (shell.isEmpty()) {
      return Map.of();
    }
    var builder =
        new ProcessBuilder(new ArrayList<>(List.of(shell, "-i", "-l", "-c")))
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.command().add("echo " + MARKER + "; /usr/bin/env -0; echo " + MARKER);
    builder.environment().clear();
    builder.environment().putAll(process);
    try (var run = new Subprocess(builder, _ -> {})) {
      run.endInput();
      var parts = run.await(SHELL_TIMEOUT).output().split(MARKER + "\n", -1);
      var variables = new HashMap<String, String>();
      for (var entry : parts.length > 2 ? parts[1].split("\0", -1) : new String[0]) {
        int equals = entry.indexOf('=');
        if (equals > 0) {
          variables.put(entry.substring(0, equals), entry.substring(equals + 1));
        }
      }
      return variables;
    } catch (IOException | InterruptedException _) {
      // A plugin that then can't be found reports the folders that were searched.
      return Map.of();
    }
  }
}
