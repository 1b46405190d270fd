package planescope.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.testing.Unchecked;
import planescope.testing.Values;

/** Times kubectl and k9s, which are looked for on the PATH. */
record Peers(Rig rig, String kubeconfig) {
  record Run(double millis, double peakMebibytes) {}

  /** Empty once the process is gone. */
  static Optional<Double> peakMebibytes(long pid) {
    try {
      return Files.readAllLines(Path.of("/proc/" + pid + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .map(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
          .findFirst();
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  /** Times a command from its launch to its exit, which must have this code. */
  static Run measure(ProcessBuilder command, Path output, int exitCode) {
    long started = System.nanoTime();
    var process =
        Unchecked.get(
            command
                    .redirectOutput(output.toFile())
                    .redirectError(output.resolveSibling("errors").toFile())
                ::start);
    double peak = 0;
    do {
      peak = peakMebibytes(process.pid()).orElse(peak);
    } while (!Unchecked.get(() -> process.waitFor(Duration.ofMillis(10))));
    var run = new Run((System.nanoTime() - started) / 1e6, peak);
    assertThat(process.exitValue())
        .as(
            () ->
                command.command()
                    + ": "
                    + Unchecked.get(() -> Files.readString(output.resolveSibling("errors"))))
        .isEqualTo(exitCode);
    return run;
  }

  Run kubectl(String kind, int rows) {
    var output = rig.newFolder().resolve("rows");
    var run =
        measure(
            rig.process(List.of("kubectl", "--kubeconfig", kubeconfig, "get", kind, "-A")),
            output,
            0);
    assertThat(Unchecked.get(() -> Files.readAllLines(output)).size()).isEqualTo(rows + 1);
    return run;
  }

  /** From its start to the first row on its screen, which tmux holds. */
  Run k9s() {
    var folder = rig.newFolder();
    // Or it would ask the internet for its latest release.
    Values.write(
        folder.resolve("config.yaml"), "k9s: {skipLatestRevCheck: true, ui: {splashless: true}}");
    var socket = folder.resolve("tmux").toString();
    long started = System.nanoTime();
    var pid =
        tmux(
                socket,
                "new-session",
                "-d",
                "-x",
                "200",
                "-y",
                "50",
                "-P",
                "-F",
                "#{pane_pid}",
                "-e",
                "K9S_CONFIG_DIR=" + folder,
                "k9s",
                "--kubeconfig",
                kubeconfig,
                "--readonly",
                "-A",
                "-c",
                "serviceimports")
            .strip();
    try {
      Puppet.await(
          () -> {
            Puppet.rest(Duration.ofMillis(200));
            return tmux(socket, "capture-pane", "-p").contains("service-0");
          });
      return new Run(
          (System.nanoTime() - started) / 1e6, peakMebibytes(Long.parseLong(pid)).orElseThrow());
    } finally {
      ProcessHandle.of(Long.parseLong(pid)).ifPresent(ProcessHandle::destroyForcibly);
    }
  }

  private String tmux(String socket, String... arguments) {
    var command = Stream.concat(Stream.of("tmux", "-S", socket), Stream.of(arguments)).toList();
    return Unchecked.get(
        () ->
            new String(
                rig.process(command)
                    .redirectErrorStream(true)
                    .start()
                    .getInputStream()
                    .readAllBytes(),
                UTF_8));
  }
}
