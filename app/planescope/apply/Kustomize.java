package planescope.apply;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planescope.plane.PlaneException;
import planescope.support.Tasks;
import planescope.yaml.NonManifests;
import planescope.yaml.TextFiles;

/** Renders a kustomization with the user's own kubectl. */
public record Kustomize(Supplier<Map<String, String>> variables) {
  /** The folder of the kustomization that a path is or holds. */
  static Optional<Path> at(Path path) {
    var folder =
        Files.isDirectory(path)
            ? path
            : NonManifests.KUSTOMIZATIONS.contains(String.valueOf(path.getFileName()))
                ? path.toAbsolutePath().getParent()
                : null;
    return Optional.ofNullable(folder)
        .filter(
            found ->
                NonManifests.KUSTOMIZATIONS.stream()
                    .map(found::resolve)
                    .anyMatch(Files::isRegularFile));
  }

  /** Blocks. The exception's message is fit to show. */
  String render(Path folder) throws IOException {
    var environment = variables.get();
    var kubectl =
        Arrays.stream(environment.getOrDefault("PATH", "").split(File.pathSeparator))
            .filter(entry -> !entry.isEmpty())
            .flatMap(entry -> Stream.of(Path.of(entry, "kubectl"), Path.of(entry, "kubectl.exe")))
            .filter(Files::isExecutable)
            .findFirst()
            .orElseThrow(
                () ->
                    new IOException(
                        "It is a kustomization, and there is no kubectl on the PATH to render it."));
    var builder =
        new ProcessBuilder(kubectl.toString(), "kustomize", folder.toAbsolutePath().toString());
    builder.environment().putAll(environment);
    var process = builder.start();
    try {
      process.getOutputStream().close();
      var errors = new CompletableFuture<String>();
      Tasks.startBusy(
          "read kubectl",
          () -> errors.complete(process.errorReader(UTF_8).lines().reduce("", (_, last) -> last)));
      var text = TextFiles.read(process.getInputStream());
      if (process.waitFor() != 0) {
        throw new IOException(
            "kubectl kustomize failed: "
                + errors.completeOnTimeout("", 1, TimeUnit.SECONDS).join());
      }
      return text;
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    } finally {
      process.destroyForcibly();
    }
  }

  /** Leaves out the variables, which may hold credentials. */
  @Override
  public String toString() {
    return "kubectl kustomize";
  }
}
