package planescope.migration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.support.Words;
import tools.jackson.core.JacksonException;

/**
 * Finds a backup's objects by UID, and keeps only their places in memory. Any thread may use it.
 */
final class BackupContents implements AutoCloseable {
  private record Line(long start, int length) {}

  private record VersionFile(Path path, RandomAccessFile file, Map<String, Line> lines) {}

  private final Backup backup;
  private final Map<String, VersionFile> files = new HashMap<>();

  /** Reads it all once, and throws a {@link PlaneException} if it is not whole. */
  BackupContents(Backup backup, Function<String, Path> fileOf) {
    this.backup = backup;
    for (var version : backup.counts().keySet()) {
      var path = fileOf.apply(version);
      try {
        var lines = index(path);
        if (lines.size() != backup.counts().getOrDefault(version, 0L)) {
          throw new IOException("objects are missing from it");
        }
        files.put(version, new VersionFile(path, new RandomAccessFile(path.toFile(), "r"), lines));
      } catch (IOException e) {
        close();
        throw unreadable(path, e);
      }
    }
  }

  private static Map<String, Line> index(Path path) throws IOException {
    var lines = new LinkedHashMap<String, Line>();
    try (var reader = Files.newBufferedReader(path)) {
      long start = 0;
      for (var line = reader.readLine(); line != null; line = reader.readLine()) {
        int length = line.getBytes(UTF_8).length;
        lines.put(new Resource(Json.parse(line)).uid(), new Line(start, length));
        start += length + 1;
      }
      if (start != Files.size(path)) {
        throw new IOException("its line ends have been changed");
      }
    } catch (JacksonException _) {
      throw new IOException("line " + (lines.size() + 1) + " is damaged");
    }
    return lines;
  }

  private static PlaneException unreadable(Path path, IOException failure) {
    return new PlaneException(
        PlaneException.Reason.INVALID,
        "The backup " + path + " can't be read: " + Words.reason(failure) + ".");
  }

  Backup backup() {
    return backup;
  }

  /** Those of the main version, in the server's order. */
  Set<String> uids() {
    return requireNonNull(files.get(backup.mainVersion())).lines().keySet();
  }

  synchronized Optional<Resource> find(String version, String uid) {
    var own = files.get(version);
    var line = own == null ? null : own.lines().get(uid);
    if (own == null || line == null) {
      return Optional.empty();
    }
    try {
      var bytes = new byte[line.length()];
      own.file().seek(line.start());
      own.file().readFully(bytes);
      return Optional.of(new Resource(Json.parse(new String(bytes, UTF_8))));
    } catch (IOException e) {
      throw unreadable(own.path(), e);
    }
  }

  @Override
  public void close() {
    for (var own : files.values()) {
      try {
        own.file().close();
      } catch (IOException _) {
        // It was only read.
      }
    }
  }
}
