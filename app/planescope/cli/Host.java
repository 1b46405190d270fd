package planescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planescope.plane.live.login.Environment;
import planescope.settings.ConfigFolder;
import planescope.support.Throttle;
import planescope.support.Words;

/** What the process was started with. Tests supply their own. */
public record Host(
    Map<String, String> environment,
    Path home,
    String osName,
    InputStream in,
    PrintWriter out,
    PrintWriter err) {
  static final String READ_ONLY = "PLANESCOPE_READ_ONLY";
  static final String FROM_MENU = Environment.FROM_MENU;

  /** This process, with these variables set besides. */
  static Host real(String... variables) {
    var environment =
        new TreeMap<String, String>(
            File.separatorChar == '\\' ? String.CASE_INSENSITIVE_ORDER : Comparator.naturalOrder());
    environment.putAll(System.getenv());
    Stream.of(variables).forEach(name -> environment.put(name, "1"));
    // kubectl follows HOME, where Java asks the user database.
    var home = environment.getOrDefault("HOME", "");
    return new Host(
        environment,
        Path.of(home.isEmpty() ? System.getProperty("user.home") : home),
        System.getProperty("os.name"),
        System.in,
        // Made directly on the PrintStream, so that checkError() sees the failures that it
        // swallows.
        new PrintWriter(System.out, true, UTF_8),
        new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true));
  }

  boolean hasDisplay() {
    return osName.startsWith("Mac")
        || osName.startsWith("Windows")
        || !environment.getOrDefault("DISPLAY", "").isEmpty();
  }

  /** Java tells of a terminal only if both standard input and standard output are one. */
  boolean isOnTerminal() {
    return in.equals(System.in)
        && Stream.ofNullable(System.console()).anyMatch(java.io.Console::isTerminal);
  }

  boolean isFromMenu() {
    return environment.containsKey(FROM_MENU);
  }

  Path configFolder() {
    return ConfigFolder.locate(osName, environment, home);
  }

  /** Anything but a clear no counts, so that a slip errs on the safe side. */
  boolean forcesReadOnly() {
    return !environment.getOrDefault(READ_ONLY, "").strip().matches("(?i)|0|false|no|off");
  }

  /** Shows a long job's progress on standard error, now and then. */
  <T> T withProgress(Function<Consumer<Supplier<String>>, T> job) {
    try (var throttle = new Throttle(Duration.ofSeconds(3))) {
      return job.apply(line -> throttle.run(() -> err.println(Words.oneLine(line.get()))));
    }
  }
}
