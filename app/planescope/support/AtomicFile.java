package planescope.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Writes a file so that it is either whole, or as it was before. */
public final class AtomicFile {
  /** Writes the content. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** For Ctrl+C, which runs no finally block. */
  private static final Set<Path> UNFINISHED = ConcurrentHashMap.newKeySet();

  static {
    Tasks.onExit(() -> UNFINISHED.forEach(file -> file.toFile().delete()));
  }

  private AtomicFile() {}

  public static void write(Path file, String text) throws IOException {
    write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  /** On Linux and macOS only its owner can read the result. */
  public static void write(Path file, Content content) throws IOException {
    write(file, content, false);
  }

  /** For a file of the user's, which keeps its permissions. */
  public static void replace(Path file, byte[] content) throws IOException {
    write(file, out -> out.write(content), true);
  }

  private static void write(Path file, Content content, boolean keepsMode) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new FileSystemException(file.toString(), null, "it is not a regular file");
    }
    var temporary =
        Files.createTempFile(
            requireNonNull(file.toAbsolutePath().getParent()), ".planescope", ".tmp");
    UNFINISHED.add(temporary);
    try {
      try (var out = new BufferedOutputStream(Files.newOutputStream(temporary))) {
        content.writeTo(out);
      }
      try (var channel = java.nio.channels.FileChannel.open(temporary, StandardOpenOption.WRITE)) {
        channel.force(true);
      }
      if (keepsMode && file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        keepOwners(file, temporary);
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
      }
      Files.move(
          temporary, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    } finally {
      UNFINISHED.remove(temporary);
      Files.deleteIfExists(temporary);
    }
  }

  private static void keepOwners(Path file, Path temporary) throws IOException {
    var old = Files.readAttributes(file, PosixFileAttributes.class);
    var next = Files.getFileAttributeView(temporary, PosixFileAttributeView.class);
    try {
      next.setGroup(old.group());
      next.setOwner(old.owner());
    } catch (FileSystemException _) {
      // Only root may give a file away, and anyone who may write to it may still save it.
    }
  }
}
