package planescope.plane.live;

import java.time.Duration;
import planescope.plane.Urls;
import tools.jackson.databind.JsonNode;

/**
 * A request to an API server, before credentials are added.
 *
 * @param path encoded, from the host's root, with its query
 */
record Call(
    String method, String path, String accept, String contentType, String body, Duration patience) {
  static final String JSON = "application/json";

  /** A little over the server's own limit for a request. */
  private static final Duration USUAL_PATIENCE = Duration.ofSeconds(65);

  static Call get(String path) {
    return new Call("GET", path, JSON, JSON, "", USUAL_PATIENCE);
  }

  static Call write(String method, String path, JsonNode body) {
    return new Call(method, path, JSON, JSON, body.toString(), USUAL_PATIENCE);
  }

  static Call patch(String path, String contentType, JsonNode body) {
    return new Call("PATCH", path, JSON, contentType, body.toString(), USUAL_PATIENCE);
  }

  Call accepting(String mediaTypes) {
    return new Call(method, path, mediaTypes, contentType, body, patience);
  }

  Call waiting(Duration limit) {
    return new Call(method, path, accept, contentType, body, limit);
  }

  /** Adds a query parameter, unless its value is empty. */
  Call with(String name, String value) {
    return value.isEmpty()
        ? this
        : new Call(
            method,
            path + (path.contains("?") ? "&" : "?") + name + "=" + Urls.parameter(value),
            accept,
            contentType,
            body,
            patience);
  }

  boolean isRead() {
    return method.equals("GET");
  }

  /** Leaves out the body, which may be a Secret. */
  @Override
  public String toString() {
    return method + " " + path;
  }
}
