package planescope.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Reads a folder that the app may be writing to. */
public final class Folders {
  private Folders() {}

  /** The text of each file below {@code top} whose whole path matches {@code pattern}. */
  public static Map<Path, String> texts(Path top, String pattern) {
    return Unchecked.get(
        () -> {
          while (true) {
            try {
              return read(top, pattern);
            } catch (NoSuchFileException e) {
              // A file that was moved or removed during the walk only calls for another walk.
              if (Files.notExists(top)) {
                throw e;
              }
            }
          }
        });
  }

  private static Map<Path, String> read(Path top, String pattern) throws IOException {
    try (var files = Files.walk(top)) {
      var texts = new HashMap<Path, String>();
      for (var file : files.filter(path -> path.toString().matches(pattern)).toList()) {
        texts.put(file, Files.readString(file));
      }
      return texts;
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
