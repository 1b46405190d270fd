package planescope.yaml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import planescope.support.AtomicFile;

/** Decodes files as kubectl does: as UTF-8, unless a byte-order mark says otherwise. */
public final class TextFiles {
  static final int MAX_MEBIBYTES = 128;

  private TextFiles() {}

  public static String read(Path file) throws IOException {
    try (var in = Files.newInputStream(file)) {
      return read(in);
    }
  }

  /**
   * Replaces a file's text. Its encoding, its byte-order mark, its mode and any link to it stay.
   */
  public static void rewrite(Path file, String text) throws IOException {
    var real = file.toRealPath();
    if (!Files.isWritable(real)) {
      throw new AccessDeniedException(file.toString());
    }
    var old = Files.readAllBytes(real);
    try (var reader = new YamlUnicodeReader(new ByteArrayInputStream(old))) {
      // The reader learns the encoding when it first reads.
      var _ = reader.read();
      var mark = new String(old, reader.getEncoding()).startsWith("\uFEFF") ? "\uFEFF" : "";
      AtomicFile.replace(real, (mark + text).getBytes(reader.getEncoding()));
    }
  }

  public static String read(InputStream in) throws IOException {
    var bytes = in.readNBytes((MAX_MEBIBYTES << 20) + 1);
    if (bytes.length > MAX_MEBIBYTES << 20) {
      throw new IOException("larger than the limit of " + MAX_MEBIBYTES + " MiB");
    }
    try (var reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
      return reader.readAllAsString();
    } catch (CharacterCodingException e) {
      throw new IOException("it is not valid UTF-8 or UTF-16; save the file as UTF-8", e);
    }
  }
}
