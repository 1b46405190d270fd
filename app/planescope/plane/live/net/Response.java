package planescope.plane.live.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** An answer whose body is still arriving. Closing it drops the rest. */
public record Response(int status, Map<String, List<String>> headers, InputStream body)
    implements AutoCloseable {
  private static final int MAX_TEXT = 1 << 20;

  public List<String> headers(String name) {
    return headers.entrySet().stream()
        .filter(header -> header.getKey().equalsIgnoreCase(name))
        .flatMap(header -> header.getValue().stream())
        .toList();
  }

  public String header(String name) {
    return headers(name).stream().findFirst().orElse("");
  }

  /** For short bodies, such as errors; empty if the body can't be read. */
  public String text() {
    try {
      return new String(body.readNBytes(MAX_TEXT), UTF_8);
    } catch (IOException _) {
      return "";
    }
  }

  @Override
  public void close() {
    try {
      body.close();
    } catch (IOException _) {
      // The connection is dropped either way.
    }
  }
}
