package planescope.yaml;

import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import planescope.model.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.DoubleNode;
import tools.jackson.databind.node.LongNode;
import tools.jackson.databind.node.NullNode;

/** What an unquoted word means to kubectl, whose YAML library follows version 1.1 in part. */
public final class PlainScalars {
  private static final Set<String> TRUE =
      Set.of("y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON");
  private static final Set<String> FALSE =
      Set.of("n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF");
  private static final Set<String> NULL = Set.of("", "~", "null", "Null", "NULL");
  private static final Pattern NOT_FINITE =
      Pattern.compile("\\.(nan|NaN|NAN)|[-+]?\\.(inf|Inf|INF)");
  private static final Pattern INTEGER =
      Pattern.compile("([-+]?)(?:0[xX](\\p{XDigit}+)|0[bB]([01]+)|0[oO]?([0-7]+)|(0|[1-9]\\d*))");
  private static final Pattern FLOAT =
      Pattern.compile("[-+]?(\\.\\d+|\\d+(\\.\\d*)?)([eE][-+]?\\d+)?");
  private static final Pattern STRAY_UNDERSCORE = Pattern.compile("(?<!\\d)_|_(?!\\d)");
  private static final int[] RADIX_BY_GROUP = {0, 0, 16, 2, 8, 10};
  private static final int MAX_INTEGER = 80;
  private static final int LONGEST_WORD = "false".length();

  private PlainScalars() {}

  public static JsonNode resolve(String text) {
    if (text.length() > LONGEST_WORD && Character.isLetter(text.charAt(0))) {
      return Json.string(text);
    } else if (isSmallDecimal(text)) {
      return LongNode.valueOf(Long.parseLong(text));
    } else if (NULL.contains(text)) {
      return NullNode.getInstance();
    } else if (TRUE.contains(text) || FALSE.contains(text)) {
      return BooleanNode.valueOf(TRUE.contains(text));
    }
    char first = text.charAt(0);
    if ("+-.0123456789".indexOf(first) < 0) {
      return Json.string(text);
    } else if (text.indexOf(':') > 0) {
      return Json.string(text);
    } else if (NOT_FINITE.matcher(text).matches()) {
      return DoubleNode.valueOf(Double.NaN);
    } else if (first == '.' && STRAY_UNDERSCORE.matcher(text).find()) {
      return Json.string(text);
    }
    var digits = text.replace("_", "");
    return integer(digits).or(() -> floating(digits)).orElseGet(() -> Json.string(text));
  }

  /** Most numbers are, and are spared the patterns. */
  private static boolean isSmallDecimal(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < (i == 0 ? '1' : '0') || text.charAt(i) > '9') {
        return false;
      }
    }
    return !text.isEmpty() && text.length() < 19;
  }

  private static Optional<JsonNode> integer(String text) {
    var parts = INTEGER.matcher(text);
    if (text.length() > MAX_INTEGER || !parts.matches()) {
      return Optional.empty();
    }
    int group = 2;
    while (parts.group(group) == null) {
      group++;
    }
    var sign = parts.group(1);
    var value = new BigInteger(sign + parts.group(group), RADIX_BY_GROUP[group]);
    boolean fits = value.bitLength() <= (sign.isEmpty() ? Long.SIZE : Long.SIZE - 1);
    return fits ? Optional.of(Json.number(value)) : Optional.empty();
  }

  private static Optional<JsonNode> floating(String text) {
    if (!FLOAT.matcher(text).matches()) {
      return Optional.empty();
    }
    double value = Double.parseDouble(text);
    return Double.isInfinite(value) ? Optional.empty() : Optional.of(Json.number(value));
  }
}
