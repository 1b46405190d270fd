package planescope.views;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.application.Platform;
import planescope.testing.App;
import planescope.testing.ChildJvm;

/** A process that types into a draft and then waits, so that a test can kill it. */
final class TypingUntilKilled {
  private TypingUntilKilled() {}

  static Process start(Path home, String old, String typed, String... arguments) {
    var all = new ArrayList<>(List.of(home.toString(), old, typed));
    all.addAll(List.of(arguments));
    return ChildJvm.start(TypingUntilKilled.class, home.resolve("typing.log"), all);
  }

  public static void main(String[] args) throws IOException {
    try (var app = new App(Path.of(args[0]), Arrays.copyOfRange(args, 3, args.length))) {
      (args[3].equals("edit") ? app : app.click("YAML")).overtype(args[1], args[2]);
      // Ends when the test's process does, should that never get to kill this one.
      System.in.transferTo(OutputStream.nullOutputStream());
    } finally {
      Platform.exit();
    }
  }
}
