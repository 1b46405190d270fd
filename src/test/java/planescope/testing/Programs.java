package planescope.testing;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/**
 * Finds kube-apiserver, etcd, kubectl and shells. Without them a test is skipped, or in CI fails.
 */
public final class Programs {
  private static final Set<String> REPORTED = ConcurrentHashMap.newKeySet();

  private Programs() {}

  public static Path require(String name) {
    var environment = System.getenv();
    var cache =
        Path.of(
            environment.getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache"),
            "planescope/kubernetes/bin");
    var folders =
        Stream.concat(
            Stream.of(environment.getOrDefault("KUBEBUILDER_ASSETS", ""), cache.toString()),
            Arrays.stream(environment.getOrDefault("PATH", "").split(File.pathSeparator)));
    return folders
        .filter(folder -> !folder.isEmpty())
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseGet(
            () -> {
              var help =
                  name
                      + " was not found on the PATH. For Kubernetes' programs, set KUBEBUILDER_ASSETS to their folder, or install micromamba and run scripts/test, which gets them from conda-forge.";
              if (environment.containsKey("PLANESCOPE_NO_SKIPS")) {
                throw new AssertionError(help);
              }
              if (REPORTED.add(name)) {
                System.err.println("Skipping tests: " + help);
              }
              return Assumptions.abort(help);
            });
  }
}
