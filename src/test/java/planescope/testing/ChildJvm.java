package planescope.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a test's main class in a JVM of its own, so that the test can kill it. */
public final class ChildJvm {
  private ChildJvm() {}

  /** Its output goes to {@code log}. */
  public static Process start(Class<?> main, Path log, List<String> arguments) {
    var command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dglass.platform=Headless",
                "-Dprism.order=sw",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    command.addAll(arguments);
    return Unchecked.get(
        new ProcessBuilder(command).redirectOutput(log.toFile()).redirectErrorStream(true)::start);
  }
}
