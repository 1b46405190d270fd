package planescope.migration;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import planescope.plane.PlaneException;
import planescope.support.Words;

/**
 * Which objects a migration has dealt with, as one line for each. A line that a crash loses costs
 * only another rewrite, so none is forced to disk.
 */
final class RewriteLog implements AutoCloseable {
  private static final String DONE = "rewritten ";
  private static final String ACCEPTED = "accepted ";

  /** Beyond any line, since on Windows a lock also keeps readers out. */
  private static final long LOCK_AT = Long.MAX_VALUE - 1;

  /**
   * Closing any channel to a file drops the process's lock on it, so an open log is never reread.
   */
  private static final Map<Path, Set<String>> OPEN = new HashMap<>();

  private final Path path;
  private final Set<String> lines;
  private final @Nullable RandomAccessFile file;

  private RewriteLog(Path path, Set<String> lines, @Nullable RandomAccessFile file) {
    this.path = path;
    this.lines = lines;
    this.file = file;
  }

  static RewriteLog read(Path path) {
    synchronized (OPEN) {
      var lines = OPEN.get(path);
      try {
        return new RewriteLog(path, lines != null ? lines : linesOf(path), null);
      } catch (IOException e) {
        throw failure(path, e);
      }
    }
  }

  private static Set<String> linesOf(Path path) throws IOException {
    var lines = ConcurrentHashMap.<String>newKeySet();
    if (Files.exists(path)) {
      lines.addAll(Files.readAllLines(path, ISO_8859_1));
    }
    return lines;
  }

  /** Only one window at a time can hold it. */
  static RewriteLog lock(Path path) {
    synchronized (OPEN) {
      try {
        if (!OPEN.containsKey(path)) {
          var lines = linesOf(path);
          var file = new RandomAccessFile(path.toFile(), "rw");
          if (file.getChannel().tryLock(LOCK_AT, 1, false) != null) {
            OPEN.put(path, lines);
            file.seek(file.length());
            return new RewriteLog(path, lines, file);
          }
          file.close();
        }
      } catch (IOException e) {
        throw failure(path, e);
      }
      throw new PlaneException(
          PlaneException.Reason.CONFLICT, "Another window is migrating this kind.");
    }
  }

  private static PlaneException failure(Path path, IOException cause) {
    return new PlaneException(
        PlaneException.Reason.CONFIGURATION, path + " can't be used: " + Words.reason(cause) + ".");
  }

  boolean isRewritten(String uid) {
    return lines.contains(DONE + uid);
  }

  /** Whether the user has agreed that this object goes without the values that it lacks. */
  boolean isAccepted(String uid) {
    return lines.contains(ACCEPTED + uid);
  }

  void noteRewritten(String uid) {
    append(DONE + uid);
  }

  void noteAccepted(String uid) {
    append(ACCEPTED + uid);
  }

  /** The line feed comes first, so that a line that a crash cut short spoils no other. */
  private synchronized void append(String line) {
    try {
      requireNonNull(file).write(("\n" + line).getBytes(UTF_8));
      lines.add(line);
    } catch (IOException e) {
      throw failure(path, e);
    }
  }

  synchronized void clear() {
    try {
      requireNonNull(file).setLength(0);
      lines.clear();
    } catch (IOException e) {
      throw failure(path, e);
    }
  }

  @Override
  public void close() {
    if (file != null) {
      synchronized (OPEN) {
        OPEN.remove(path);
        try {
          file.close();
        } catch (IOException _) {
          // Each line was written as it came.
        }
      }
    }
  }
}
