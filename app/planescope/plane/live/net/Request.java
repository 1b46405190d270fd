package planescope.plane.live.net;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * One HTTP request.
 *
 * @param patience how long to wait for the answer to start, and then for each further piece
 */
public record Request(
    String method,
    URI url,
    Map<String, List<String>> headers,
    String contentType,
    String body,
    Duration patience) {
  /** Leaves out the headers and the body, which hold credentials and Secret values. */
  @Override
  public String toString() {
    return method + " " + url;
  }
}
