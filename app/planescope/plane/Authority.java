package planescope.plane;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.InetAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of a URL's authority. {@link URI} gives none of them if the host has an underscore,
 * which Go accepts.
 */
public final class Authority {
  private static final Pattern FORM =
      Pattern.compile("(?:(.*)@)?([\\w.-]+|\\[[0-9A-Fa-f:.]+])(?::(\\d{0,5}))?");

  private Authority() {}

  private static Optional<MatchResult> of(URI url) {
    return Optional.ofNullable(url.getRawAuthority())
        .map(FORM::matcher)
        .filter(Matcher::matches)
        .map(Matcher::toMatchResult);
  }

  public static boolean isValid(URI url) {
    return of(url).isPresent() && port(url) <= 0xFFFF;
  }

  /** An IPv6 address has no brackets here. */
  public static String bareHost(URI url) {
    return of(url).orElseThrow().group(2).replaceAll("[\\[\\]]", "");
  }

  private static String statedPort(URI url) {
    return requireNonNullElse(of(url).orElseThrow().group(3), "");
  }

  public static int port(URI url) {
    if (!statedPort(url).isEmpty()) {
      return Integer.parseInt(statedPort(url));
    }
    return switch (url.getScheme()) {
      case "http" -> 80;
      case "https" -> 443;
      default -> 1080;
    };
  }

  /** As the URL spells them. */
  public static String hostAndPort(URI url) {
    return of(url).orElseThrow().group(2)
        + (statedPort(url).isEmpty() ? "" : ":" + statedPort(url));
  }

  /** The user's name and the password. */
  public static Optional<Map.Entry<String, String>> login(URI url) {
    return of(url)
        .map(parts -> parts.group(1))
        .map(text -> (text + (text.contains(":") ? "" : ":")).replace("+", "%2B").split(":", 2))
        .map(
            parts ->
                Map.entry(URLDecoder.decode(parts[0], UTF_8), URLDecoder.decode(parts[1], UTF_8)));
  }

  /** Empty for a name. */
  public static Optional<InetAddress> literal(String host) {
    try {
      return host.contains(":") || host.matches("\\d+(\\.\\d+){3}")
          ? Optional.of(InetAddress.ofLiteral(host))
          : Optional.empty();
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }
}
