package planescope.secret;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import planescope.model.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Tells whether text holds something secret, also inside JSON, base64 and gzip. */
public final class SecretText {
  /** Text that is wrapped more often than this counts as secret. */
  private static final int MAX_DECODINGS = 4;

  /** So does gzip that grows by more than this, which keeps the cost in step with the input. */
  private static final int MAX_INFLATION = 200;

  /** The shortest text that the patterns below can match. */
  private static final int MIN_LENGTH = 8;

  private static final Pattern SECRET_KIND =
      Pattern.compile("kind[\\\\\"']*\\s*:\\s*[\\\\\"']*(?i:secret(list)?)\\b");
  private static final Pattern DATA_FIELD = Pattern.compile("\\b(data|stringData)[\\\\\"']*\\s*:");
  private static final Pattern START_OF_SECRET =
      Pattern.compile(
          "(?m)^[\"']?(kind[\"']?\\s*:\\s*[\"']?(?i:secret(list)?)\\b|stringData[\"']?\\s*:)");
  private static final Pattern CREDENTIAL =
      Pattern.compile(
          "-----BEGIN [A-Z ]*PRIVATE KEY|client-key-data[\"']?\\s*:|\\beyJ[\\w-]{10,}+\\.eyJ[\\w-]{10,}+\\.[\\w-]");
  private static final Pattern KUBECONFIG_USERS = Pattern.compile("(?m)^ *+users:|\"users\"\\s*:");
  private static final Pattern KUBECONFIG_LOGIN =
      Pattern.compile("\\b(token|password|client-secret)\"?\\s*:");
  private static final Pattern LOGIN_IN_URL =
      Pattern.compile("://[^/?#\\s:@]*+:([^/?#\\s@]++)@(?:[^/?#\\s@\"',;]*+@)*+");

  /** As in jdbc:postgresql://db/shop?password=…, or in Server=db;Password=…. */
  private static final Pattern LOGIN_PARAMETER =
      Pattern.compile(
          "([?&;] ?(?i:(?:ssl)?password|passwd|pwd|(?:client_)?secret|(?:access_|private_)?token|api_?key|sig|accountkey)=)([^&;\\s\"']++)");

  /** A login whose "@" has not been typed yet. Digits alone are a port. */
  private static final Pattern START_OF_LOGIN =
      Pattern.compile(
          "://[^/?#\\s:@\\[]*+:(?!\\d*+(?![^/?#\\s\"',;\\\\)}\\]])|[$<{%])[^/?#\\s@\"]++(?!@)");

  private static final Pattern REGISTRY_LOGIN =
      Pattern.compile("\\b(auth|password|identitytoken)[\\\\\"']*\\s*:");

  /** As in postgres://app:$(PASSWORD)@db, where the password itself is elsewhere. */
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\$\\(\\w+\\)|\\$\\{\\w+}|\\{\\{[\\w.]+}}|<[\\w-]+>|%s");

  /** Tools wrap base64 in lines, and YAML indents those. */
  private static final Pattern BASE64 =
      Pattern.compile("[\\w+/-]{20,}+(?:\\r?\\n[ \\t]*+[\\w+/-]++)*+");

  private SecretText() {}

  public static boolean holdsSecret(String text) {
    return holdsSecret(text, 0);
  }

  /** For a draft, which may be a Secret that has no data yet, or no kind. */
  public static boolean beginsSecret(String text) {
    return START_OF_SECRET.matcher(text).find();
  }

  /** Whether a URL's password is being typed, which {@code earlier} does not have. */
  public static boolean beginsLogin(String text, String earlier) {
    return START_OF_LOGIN.matcher(text).results().anyMatch(url -> !earlier.contains(url.group()));
  }

  public static String withoutLogins(String text) {
    var rest = text.contains("://") ? LOGIN_IN_URL.matcher(text).replaceAll("://") : text;
    return rest.indexOf('=') < 0
        ? rest
        : LOGIN_PARAMETER
            .matcher(rest)
            .replaceAll(login -> isPlaceholder(login.group(2)) ? "$0" : "$1");
  }

  private static boolean isPlaceholder(String password) {
    return PLACEHOLDER.matcher(password).matches();
  }

  /** Empty unless the whole text is one JSON object or list. */
  public static Optional<JsonNode> asJson(String text) {
    if (!text.startsWith("{") && !text.startsWith("[")) {
      return Optional.empty();
    }
    try (var parser = Json.parser(text)) {
      parser.nextToken();
      var value = Json.read(parser);
      return parser.nextToken() == null ? Optional.of(value) : Optional.empty();
    } catch (JacksonException _) {
      return Optional.empty();
    }
  }

  private static boolean holdsSecret(String text, int decodings) {
    if (text.length() < MIN_LENGTH) {
      return false;
    }
    var json = asJson(text);
    if (json.isPresent()) {
      return !Secrets.in(json.get(), inner -> holdsSecret(inner, decodings)).isEmpty()
          || (text.contains("\"users\"") && isKubeconfig(text));
    }
    var plain = text.replace("\\n", "\n");
    return holdsPlainSecret(plain)
        || BASE64.matcher(plain).results().anyMatch(run -> encodesSecret(run.group(), decodings));
  }

  private static boolean holdsPlainSecret(String text) {
    if (text.indexOf('=') >= 0
        && LOGIN_PARAMETER
            .matcher(text)
            .results()
            .anyMatch(login -> !isPlaceholder(login.group(2)))) {
      return true;
    }
    if (text.indexOf(':') < 0 && !text.contains("-----") && !text.contains("eyJ")) {
      return false;
    }
    return CREDENTIAL.matcher(text).find()
        || (SECRET_KIND.matcher(text).find() && DATA_FIELD.matcher(text).find())
        || (text.contains("stringData") && beginsSecret(text))
        || isKubeconfig(text)
        || (text.contains("auths") && REGISTRY_LOGIN.matcher(text).find())
        || LOGIN_IN_URL.matcher(text).results().anyMatch(login -> !isPlaceholder(login.group(1)));
  }

  private static boolean isKubeconfig(String text) {
    return KUBECONFIG_USERS.matcher(text).find() && KUBECONFIG_LOGIN.matcher(text).find();
  }

  private static boolean encodesSecret(String run, int decodings) {
    var letters = run.replaceAll("\\s", "").replace('-', '+').replace('_', '/');
    // A word may be stuck to the front, so the first letter need not start a group of four.
    for (int start = 0; start < 4; start++) {
      int end = letters.length() - ((letters.length() - start) % 4 == 1 ? 1 : 0);
      var bytes = Base64.getDecoder().decode(letters.substring(start, end));
      if (isGzip(bytes)) {
        return inflatesToSecret(bytes, decodings);
      } else if (isMostlyText(bytes)
          && (decodings >= MAX_DECODINGS
              || holdsSecret(new String(bytes, ISO_8859_1), decodings + 1))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isGzip(byte[] bytes) {
    return bytes[0] == 0x1F && bytes[1] == (byte) 0x8B && bytes[2] == 8;
  }

  private static boolean isMostlyText(byte[] bytes) {
    int control = 0;
    int high = 0;
    for (byte each : bytes) {
      control += each >= 0 && each < ' ' && !Character.isWhitespace(each) ? 1 : 0;
      high += each < 0 ? 1 : 0;
    }
    // Random bytes are a tenth control characters, and half of them are high.
    return (control == 0 && high * 4 < bytes.length)
        || (bytes.length >= 64 && control * 40 < bytes.length);
  }

  private static boolean inflatesToSecret(byte[] gzip, int decodings) {
    int limit = (int) Math.min(Integer.MAX_VALUE / 2, (long) gzip.length * MAX_INFLATION);
    if (decodings >= MAX_DECODINGS - 1) {
      return true;
    }
    try (var in = new GZIPInputStream(new ByteArrayInputStream(gzip))) {
      var bytes = in.readNBytes(limit);
      return bytes.length == limit
          || holdsSecret(new String(bytes, ISO_8859_1), Math.max(decodings + 1, 2));
    } catch (IOException _) {
      // What is cut short or damaged can't be checked, but may still be read in part.
      return true;
    }
  }
}
