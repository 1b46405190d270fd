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
  private static final String MARKER = "--planescope-environment--";
  private static final Duration SHELL_TIMEOUT = Duration.ofSeconds(10);

  private final Map<String, String> process;
  private @Nullable Map<String, String> merged;

  public Environment(Map<String, String> process) {
    this.process = Map.copyOf(process);
  }

  /** For proxies and trust. Started from a terminal, the process has all that kubectl would. */
  public Map<String, String> forConnections() {
    return process.containsKey("TERM") ? process : withLoginShell();
  }

  /**
   * The shell's variables under the process's own, so that {@code AWS_PROFILE=x planescope} holds.
   * PATH has the folders of both. The first call runs the shell.
   */
  synchronized Map<String, String> withLoginShell() {
    if (merged == null) {
      var shell = askLoginShell();
      var all = new HashMap<>(shell);
      all.putAll(process);
      if (shell.containsKey("PATH")) {
        boolean fromTerminal = process.containsKey("TERM");
        all.put(
            "PATH",
            (fromTerminal ? Stream.of(process, shell) : Stream.of(shell, process))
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
    // An interactive shell would take over the terminal that started us, and isn't needed there.
    var command =
        process.containsKey("TERM") ? List.of(shell, "-l", "-c") : List.of(shell, "-i", "-l", "-c");
    var builder =
        new ProcessBuilder(new ArrayList<>(command)).redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.command().add("echo " + MARKER + "; /usr/bin/env -0; echo " + MARKER);
    builder.environment().clear();
    builder.environment().putAll(process);
    try (var run = new Subprocess(builder, _ -> {})) {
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
