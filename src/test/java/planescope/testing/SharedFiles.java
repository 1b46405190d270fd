package planescope.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Real CRDs, from a folder beside the project that may not be there. */
public final class SharedFiles {
  private SharedFiles() {}

  public static Optional<Path> path(String below) {
    return Optional.of(Path.of("../shared/crds", below)).filter(Files::exists);
  }

  public static Optional<String> crd(String below) {
    return path(below).map(file -> Unchecked.get(() -> Files.readString(file)));
  }
}
