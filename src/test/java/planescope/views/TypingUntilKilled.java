package planescope.views;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.application.Platform;
import planescope.testing.App;

/** A process that types into a draft and then waits, so that a test can kill it. */
final class TypingUntilKilled {
  private TypingUntilKilled() {}

  static Process start(Path home, String old, String typed, String... arguments)
      throws IOException {
    var command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(
        List.of(
            "-Dglass.platform=Headless",
            "-Dprism.order=sw",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            TypingUntilKilled.class.getName(),
            home.toString(),
            old,
            typed));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command)
        .redirectOutput(home.resolve("typing.log").toFile())
        .redirectErrorStream(true)
        .start();
  }

  public static void main(String[] args) throws IOException {
    try (var app = new App(Path.of(args[0]), Arrays.copyOfRange(args, 3, args.length))) {
      app.click("YAML").overtype(args[1], args[2]);
      // Ends when the test's process does, should that never get to kill this one.
      System.in.transferTo(OutputStream.nullOutputStream());
    } finally {
      Platform.exit();
    }
  }
}
