package planescope.views;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Set;
import planescope.model.KindId;
import planescope.testing.Rollout;

/** A process that migrates a kind and then waits, so that a test can kill it. */
final class MigratingUntilKilled {
  private MigratingUntilKilled() {}

  public static void main(String[] args) throws IOException {
    try (var rollout = new Rollout(Path.of(args[0]), Path.of(args[1]), KindId.parse(args[2]))) {
      rollout.newRun(Set.of()).run(status -> System.out.println(status.text()));
      System.in.transferTo(OutputStream.nullOutputStream());
    }
  }
}
