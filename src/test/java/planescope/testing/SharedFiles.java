package planescope.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Assumptions;

/**
 * Real CRDs, from a folder beside the project. Where it is missing the run says so, and in CI it
 * fails.
 */
public final class SharedFiles {
  private static final Set<String> REPORTED = ConcurrentHashMap.newKeySet();

  private SharedFiles() {}

  public static Optional<Path> path(String below) {
    var file = Path.of("../shared/crds", below);
    if (Files.exists(file)) {
      return Optional.of(file);
    } else if (System.getenv().containsKey("PLANESCOPE_NO_SKIPS")) {
      throw new AssertionError(file + " is missing, and the tests are weaker without it.");
    } else if (REPORTED.add(below)) {
      System.err.println(
          "Weaker tests: " + file + " is missing, so they use a looser stand-in or are skipped.");
    }
    return Optional.empty();
  }

  /** For a test that has a stand-in. */
  public static Optional<String> crd(String below) {
    return path(below).map(file -> Unchecked.get(() -> Files.readString(file)));
  }

  /** Skips the test if the file is missing. */
  public static String requireCrd(String below) {
    return crd(below).orElseGet(() -> Assumptions.abort("It needs the real CRD " + below + "."));
  }
}
