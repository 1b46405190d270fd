package planescope.plane.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import planescope.plane.Origin;
import planescope.plane.PlanePath;
import planescope.plane.source.PlaneSource;
import planescope.plane.stored.StoredSource;
import planescope.yaml.Manifests;

/** Opens snapshots. */
public final class ArchiveSource {
  private ArchiveSource() {}

  /** Whether a path is meant to be a snapshot, sound or not. */
  public static boolean isSnapshot(Path path) {
    return Files.isDirectory(path)
        ? Stream.of(Archive.MANIFEST, Archive.CHECKSUMS, PlaneIndex.FILE)
                .map(path::resolve)
                .filter(Files::exists)
                .count()
            > 1
        : Files.isRegularFile(path)
            && !Manifests.isManifestName(path)
            && (path.toString().toLowerCase(Locale.ROOT).endsWith(".zip") || startsLikeZip(path));
  }

  private static boolean startsLikeZip(Path file) {
    try (var in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(2), "PK".getBytes(UTF_8));
    } catch (IOException _) {
      return false;
    }
  }

  /** Throws a {@link PlaneException} for one that is damaged or too new. */
  public static PlaneSource open(Path path) {
    var full = path.toAbsolutePath().normalize();
    var archive = new Archive(full);
    return new StoredSource(
        new ArchivePlane(
            PlanePath.of(requireNonNullElse(full.getFileName(), full).toString()),
            new Origin(Origin.Type.FILES, full.toString(), ""),
            archive),
        archive::close);
  }
}
