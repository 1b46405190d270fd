package planescope.plane;

import java.util.regex.Pattern;

/**
 * One way of reaching a plane's server. Under a later route the same address may be another server,
 * so what was listed or reviewed under an earlier one no longer counts.
 *
 * @param change what ended the route before this one, as a sentence
 */
public record Route(int number, String change) {
  public static final Route FIRST = new Route(0, "");

  private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");

  public Route next(String why) {
    return new Route(number + 1, why);
  }

  /** False where a server's resourceVersions are no numbers, as some aggregated APIs' are. */
  public static boolean isOlder(String resourceVersion, String other) {
    return NUMBER.matcher(resourceVersion).matches()
        && NUMBER.matcher(other).matches()
        && Long.parseLong(resourceVersion) < Long.parseLong(other);
  }

  public static String wentBackwards(String plane) {
    return "The resourceVersion of "
        + plane
        + " went backwards, so its server may have been restored or replaced.";
  }
}
