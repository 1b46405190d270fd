package planescope.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import planescope.testing.Values;

/** Writes an image's AOT cache, by taking the {@link Tour} on the image's own runtime. */
public final class Trainer {
  private Trainer() {}

  /** Takes the image's folder, and one for scratch files. */
  public static void main(String[] args) throws IOException, InterruptedException {
    var rig = new Rig(new Image(Path.of(args[0])), Path.of(""), Path.of(args[1]), 1);
    var command = new ArrayList<>(rig.image().command(Stream.empty()));
    command.replaceAll(word -> word.replace("-XX:AOTCache=", "-XX:AOTCacheOutput="));
    try (var kcp = new StandInKcp(StandInKcp.SMALL, Duration.ZERO)) {
      var manifest =
          Values.write(
              rig.newFolder().resolve("manifest.yaml"),
              Values.file("/planescope/sample/workspaces.yaml"));
      command.addAll(
          List.of(
              "-Dglass.platform=Headless",
              "-Dprism.order=sw",
              Tour.class.getName(),
              rig.kubeconfig(kcp.url(), "any"),
              manifest.toString()));
      var tour = rig.process(command).inheritIO();
      tour.environment()
          .putAll(Map.of("DISPLAY", "any", "PLANESCOPE_CONFIG_DIR", rig.newFolder().toString()));
      if (tour.start().waitFor() != 0 || !Files.exists(rig.image().cache())) {
        throw new IllegalStateException("The tour failed.");
      }
    }
    System.exit(0);
  }
}
