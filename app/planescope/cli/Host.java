package planescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import planescope.model.Throttle;
import planescope.model.Words;
import planescope.settings.ConfigFolder;

/** What the process was started with. Tests supply their own. */
public record Host(
    Map<String, String> environment,
    Path home,
    String osName,
    InputStream in,
    PrintWriter out,
    PrintWriter err) {
  static Host real() {
    var environment = System.getenv();
    // kubectl follows HOME, where Java asks the user database.
    var home = environment.getOrDefault("HOME", "");
    return new Host(
        environment,
        Path.of(home.isEmpty() ? System.getProperty("user.home") : home),
        System.getProperty("os.name"),
        System.in,
        new PrintWriter(new OutputStreamWriter(System.out, UTF_8), true),
        new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true));
  }

  boolean hasDisplay() {
    return osName.startsWith("Mac")
        || osName.startsWith("Windows")
        || !environment.getOrDefault("DISPLAY", "").isEmpty();
  }

  Path configFolder() {
    return ConfigFolder.locate(osName, environment, home);
  }

  /** Anything but a clear no counts, so that a slip errs on the safe side. */
  boolean forcesReadOnly() {
    return !environment
        .getOrDefault("PLANESCOPE_READ_ONLY", "")
        .strip()
        .matches("(?i)|0|false|no|off");
  }

  /** Shows a long job's progress on standard error, now and then. */
  <T> T withProgress(Function<Consumer<Supplier<String>>, T> job) {
    try (var throttle = new Throttle(Duration.ofSeconds(3))) {
      return job.apply(line -> throttle.run(() -> err.println(Words.oneLine(line.get()))));
    }
  }
}
