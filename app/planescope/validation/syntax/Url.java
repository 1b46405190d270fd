package planescope.validation.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** An absolute URL or path. Go's parser takes much that {@link java.net.URI} refuses. */
public record Url(
    String scheme, String user, String host, String escapedPath, String query, String rest) {
  private static final Pattern SCHEME = Pattern.compile("([A-Za-z][A-Za-z0-9+.-]*):");
  private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x1F\\x7F]");
  private static final Pattern BAD_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");
  private static final Pattern USER = Pattern.compile("[-A-Za-z0-9._:~!$&'()*+,;=%@]*");
  private static final Pattern HOST =
      Pattern.compile("[-A-Za-z0-9._~!$&'()*+,;=:\\[\\]<>\"%\\x{80}-\\x{10FFFF}]*");
  private static final Pattern ESCAPED_ASCII = Pattern.compile("%(?!25)[0-7]");
  private static final Pattern VALID_PATH =
      Pattern.compile("[-A-Za-z0-9._~!$&'()*+,;=:@\\[\\]%/]*");
  private static final String SAFE_IN_PATH = "-._~$&+,/:;=@";

  /** Whether Go's ParseRequestURI takes it. To that function a # is part of the path. */
  public static boolean isValid(String text) {
    return parse(text, "", false).isPresent();
  }

  public static Optional<Url> parse(String text) {
    var parts = text.split("#", 2);
    var fragment = parts.length > 1 ? parts[1] : "";
    return isValid(text) && !BAD_ESCAPE.matcher(fragment).find()
        ? parse(parts[0], "#" + fragment, true)
        : Optional.empty();
  }

  private static Optional<Url> parse(String text, String fragment, boolean hostWithoutScheme) {
    if (text.equals("*")) {
      return Optional.of(new Url("", "", "", "*", "", fragment));
    }
    var schemeMatch = SCHEME.matcher(text);
    var scheme = schemeMatch.lookingAt() ? schemeMatch.group(1).toLowerCase(Locale.ROOT) : "";
    var parts = text.substring(scheme.isEmpty() ? 0 : scheme.length() + 1).split("\\?", 2);
    var path = parts[0];
    var query = parts.length > 1 ? parts[1] : "";
    if (CONTROL.matcher(text).find() || (scheme.isEmpty() && !path.startsWith("/"))) {
      return Optional.empty();
    } else if (!path.startsWith("/")) {
      return Optional.of(new Url(scheme, "", "", "", query, path + fragment));
    }
    var authority = "";
    if (path.startsWith("//")
        && (!scheme.isEmpty() || (hostWithoutScheme && !path.startsWith("///")))) {
      int end = path.indexOf('/', 2) < 0 ? path.length() : path.indexOf('/', 2);
      authority = path.substring(2, end);
      path = path.substring(end);
    }
    var user = authority.substring(0, authority.lastIndexOf('@') + 1);
    var host = authority.substring(user.length());
    if (BAD_ESCAPE.matcher(user).find()
        || BAD_ESCAPE.matcher(host).find()
        || BAD_ESCAPE.matcher(path).find()
        || !USER.matcher(user).matches()
        || !isHost(host)) {
      return Optional.empty();
    }
    return Optional.of(
        new Url(
            scheme,
            user,
            new String(decode(host), UTF_8),
            VALID_PATH.matcher(path).matches() ? path : encode(decode(path)),
            query,
            fragment));
  }

  private static boolean isHost(String host) {
    if (!HOST.matcher(host).matches()) {
      return false;
    } else if (host.startsWith("[")) {
      int close = host.lastIndexOf(']');
      var address = host.substring(1, Math.max(1, close)).replaceFirst("%25.+", "");
      return close > 0
          && host.substring(close + 1).matches("(:\\d*)?")
          && address.contains(":")
          && IpAddress.parse(address, false).isPresent();
    }
    return !host.contains("[")
        && !ESCAPED_ASCII.matcher(host).find()
        && (!host.contains(":") || host.substring(host.lastIndexOf(':')).matches(":\\d*"));
  }

  private static byte[] decode(String escaped) {
    var bytes = escaped.getBytes(UTF_8);
    var decoded = new ByteArrayOutputStream();
    for (int i = 0; i < bytes.length; i += bytes[i] == '%' ? 3 : 1) {
      decoded.write(
          bytes[i] == '%'
              ? Character.digit(bytes[i + 1], 16) << 4 | Character.digit(bytes[i + 2], 16)
              : bytes[i]);
    }
    return decoded.toByteArray();
  }

  private static String encode(byte[] bytes) {
    var encoded = new StringBuilder();
    for (byte b : bytes) {
      boolean safe = b > 0 && (Character.isLetterOrDigit(b) || SAFE_IN_PATH.indexOf(b) >= 0);
      encoded.append(safe ? String.valueOf((char) b) : "%%%02X".formatted(b & 0xFF));
    }
    return encoded.toString();
  }

  public String port() {
    return host.matches("(?s).*:\\d*") ? host.substring(host.lastIndexOf(':') + 1) : "";
  }

  public String hostname() {
    return host.replaceFirst(":\\d*\\z", "").replaceFirst("^\\[(.*)]\\z", "$1");
  }

  /** Pairs that can't be decoded are left out. */
  public Map<String, List<String>> parameters() {
    var parameters = new LinkedHashMap<String, List<String>>();
    for (var pair : query.split("&", -1)) {
      if (!pair.isEmpty() && !pair.contains(";") && !BAD_ESCAPE.matcher(pair).find()) {
        var parts =
            Arrays.stream(pair.split("=", 2))
                .map(part -> new String(decode(part.replace('+', ' ')), UTF_8))
                .toList();
        parameters
            .computeIfAbsent(parts.getFirst(), _ -> new ArrayList<>())
            .add(parts.size() > 1 ? parts.getLast() : "");
      }
    }
    return parameters;
  }
}
