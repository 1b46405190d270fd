package planescope.plane;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;

/** Encodes names for URLs, so that text from a cluster can't change a request's shape. */
public final class Urls {
  private Urls() {}

  public static String segment(String name) {
    if (name.isEmpty()
        || name.equals(".")
        || name.equals("..")
        || name.contains("/")
        || name.contains("%")) {
      throw new PlaneException(
          PlaneException.Reason.INVALID, "\"" + name + "\" is not a valid name.");
    }
    return parameter(name).replace("%3A", ":");
  }

  public static String parameter(String value) {
    return URLEncoder.encode(value, UTF_8).replace("+", "%20");
  }

  /** One name in a path, on any file system. */
  public static String fileName(String name) {
    return segment(name).replace(":", "%3A").replace("*", "%2A");
  }
}
