package planescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;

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
}
