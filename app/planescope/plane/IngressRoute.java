package planescope.plane;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A host besides the kubeconfig's that the user has agreed to send a context's credentials to. It
 * is always reached over verified TLS.
 *
 * @param host a name or an address, perhaps with a port
 * @param authority PEM certificates, for {@link Trusting#GIVEN}
 */
public record IngressRoute(String host, Trusting trusting, String authority) {
  /** Who must have signed the host's certificate. */
  public enum Trusting {
    GIVEN,
    KUBECONFIG,
    SYSTEM
  }

  private static final Pattern HOST =
      Pattern.compile(
          "(?i)(?:https://)?((?:[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?|\\[[0-9a-f:]+])(?::(\\d{1,5}))?)/?");

  /**
   * Empty unless the text is a host and nothing else, so that what the user reads is what is
   * dialled.
   */
  public static Optional<String> hostIn(String text) {
    var matcher = HOST.matcher(text.strip());
    return matcher.matches()
            && (matcher.group(2) == null || Integer.parseInt(matcher.group(2)) < 65_536)
        ? Optional.of(matcher.group(1).toLowerCase(Locale.ROOT))
        : Optional.empty();
  }

  /** Consent is for one context on one server. */
  public static String keyOf(Plane plane) {
    return plane.path().root() + " " + plane.origin().address();
  }

  public static String keyOf(Plane context, String host) {
    return keyOf(context) + " " + host;
  }
}
