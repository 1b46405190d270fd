package planescope.validation.cel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.primitives.UnsignedLong;
import dev.cel.common.values.CelByteString;
import dev.cel.common.values.NullValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import planescope.model.Json;

/** The format function in its first version, which the server keeps; dev.cel has a later one. */
final class Formatting {
  private static final Pattern CLAUSE = Pattern.compile("%(?:\\.(\\d{1,3}))?(.?)");
  private static final int DEFAULT_PRECISION = 6;

  private Formatting() {}

  static void define(Functions functions) {
    functions.add(
        "format",
        List.of(String.class, List.class),
        args -> format((String) args.getFirst(), (List<?>) args.getLast()));
  }

  private static String format(String template, List<?> values) {
    var rest = values.iterator();
    return CLAUSE
        .matcher(template)
        .replaceAll(
            clause -> {
              if (clause.group().equals("%%")) {
                return "%";
              } else if (!rest.hasNext()) {
                throw Functions.error("format has too few arguments");
              }
              int precision =
                  clause.group(1) == null ? DEFAULT_PRECISION : Integer.parseInt(clause.group(1));
              return Matcher.quoteReplacement(fill(clause.group(2), precision, rest.next()));
            });
  }

  private static String fill(String verb, int precision, Object value) {
    return switch (verb) {
      case "s" -> text(value);
      case "d" -> whole(value).toString();
      case "o" -> whole(value).toString(8);
      case "b" -> value instanceof Boolean truth ? (truth ? "1" : "0") : whole(value).toString(2);
      case "x" -> hex(value);
      case "X" -> hex(value).toUpperCase(Locale.ROOT);
      case "f" -> fixed(value, "%,." + precision + "f", precision);
      default -> throw new UnsupportedOperationException("format has no %" + verb);
    };
  }

  private static BigInteger whole(Object value) {
    return switch (value) {
      case Long number -> BigInteger.valueOf(number);
      case UnsignedLong number -> number.bigIntegerValue();
      default -> throw Functions.error("format needs a whole number");
    };
  }

  private static String hex(Object value) {
    return switch (value) {
      case String text -> HexFormat.of().formatHex(text.getBytes(UTF_8));
      case CelByteString bytes -> HexFormat.of().formatHex(bytes.toByteArray());
      default -> whole(value).toString(16);
    };
  }

  /** Go rounds the exact binary value, where Java would round its shortest decimal form. */
  private static String fixed(Object value, String pattern, int precision) {
    if (value instanceof Long || value instanceof UnsignedLong) {
      throw Functions.error("format needs a double");
    }
    if (!(value instanceof Double number) || !Double.isFinite(number)) {
      throw new UnsupportedOperationException("format takes only finite numbers");
    }
    var rounded = new BigDecimal(Math.abs(number)).setScale(precision, RoundingMode.HALF_EVEN);
    return (number < 0 ? "-" : "") + String.format(Locale.US, pattern, rounded);
  }

  private static String text(Object value) {
    return switch (value) {
      case String text -> text;
      case Double number -> CoreFunctions.goText(number);
      case Number _, Boolean _ -> value.toString();
      case CelByteString bytes -> new String(bytes.toByteArray(), UTF_8);
      case Duration duration -> CoreFunctions.goText(duration);
      case Instant time -> CoreFunctions.goText(time);
      case NullValue _ -> "null";
      case List<?> list -> list.stream().map(Formatting::literal).collect(joining(", ", "[", "]"));
      case Map<?, ?> map ->
          map.entrySet().stream()
              .map(entry -> Map.entry(literal(entry.getKey()), literal(entry.getValue())))
              .sorted(Map.Entry.comparingByKey())
              .map(entry -> entry.getKey() + ":" + entry.getValue())
              .collect(joining(", ", "{", "}"));
      default -> throw new UnsupportedOperationException("format can't print this type");
    };
  }

  /** Inside a list or a map, a value is written as CEL source. */
  private static String literal(Object value) {
    return switch (value) {
      case String text -> Json.string(text).toString();
      case CelByteString _ -> "b" + literal(text(value));
      case Double _ -> fixed(value, "%." + DEFAULT_PRECISION + "f", DEFAULT_PRECISION);
      case Duration _ -> "duration(\"" + text(value) + "\")";
      case Instant _ -> "timestamp(\"" + text(value) + "\")";
      default -> text(value);
    };
  }
}
