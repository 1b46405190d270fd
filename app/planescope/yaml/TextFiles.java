package planescope.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Decodes files as people save them: UTF-8 or UTF-16, with or without a byte-order mark. */
public final class TextFiles {
  static final int MAX_MEBIBYTES = 128;

  private TextFiles() {}

  public static String read(Path file) throws IOException {
    try (var in = Files.newInputStream(file)) {
      return read(in);
    }
  }

  public static String read(InputStream in) throws IOException {
    var bytes = in.readNBytes((MAX_MEBIBYTES << 20) + 1);
    if (bytes.length > MAX_MEBIBYTES << 20) {
      throw new IOException("larger than the limit of " + MAX_MEBIBYTES + " MiB");
    }
    var charset = charsetOf(bytes);
    var undecoded = ByteBuffer.wrap(bytes);
    try {
      var text = charset.newDecoder().decode(undecoded).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      long line =
          1 + IntStream.range(0, undecoded.position()).filter(i -> bytes[i] == '\n').count();
      throw new IOException(
          "line " + line + " is not valid " + charset + "; save the file as UTF-8", e);
    }
  }

  private static Charset charsetOf(byte[] bytes) {
    if (bytes.length < 2) {
      return UTF_8;
    } else if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)
        || (bytes[0] != 0 && bytes[1] == 0)) {
      return StandardCharsets.UTF_16LE;
    } else if ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)
        || (bytes[0] == 0 && bytes[1] != 0)) {
      return StandardCharsets.UTF_16BE;
    }
    return UTF_8;
  }
}
