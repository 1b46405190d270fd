package planescope.edit.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps two windows from sharing a draft's file. The system lifts the locks when a process dies.
 */
final class DraftClaims implements AutoCloseable {
  private final Path file;
  private final Map<String, FileLock> held = new HashMap<>();
  private @Nullable FileChannel channel;

  DraftClaims(Path file) {
    this.file = file;
  }

  /** Each draft has one byte of the file. Where nothing can be locked, every claim succeeds. */
  synchronized boolean claim(String id) {
    try {
      if (channel == null) {
        Files.createDirectories(requireNonNull(file.getParent()));
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      }
      var lock =
          held.containsKey(id)
              ? held.get(id)
              : channel.tryLock(id.hashCode() & Integer.MAX_VALUE, 1, false);
      if (lock != null) {
        held.put(id, lock);
      }
      return lock != null;
    } catch (OverlappingFileLockException _) {
      return false;
    } catch (IOException _) {
      return true;
    }
  }

  synchronized void release(String id) {
    var lock = held.remove(id);
    try {
      if (lock != null) {
        lock.release();
      }
    } catch (IOException _) {
      // The lock ends with the process.
    }
  }

  @Override
  public synchronized void close() {
    try {
      if (channel != null) {
        channel.close();
      }
    } catch (IOException _) {
      // The locks end with the process.
    }
  }
}
