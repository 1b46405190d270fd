package planescope.validation.cel;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import planescope.validation.syntax.Times;

/** Standard functions whose results in Go differ from dev.cel's. */
final class CoreFunctions {
  private CoreFunctions() {}

  static void define(Functions functions) {
    functions.add("_==_", Object.class, Object.class, CelValues::areEqual);
    functions.add(
        "_!=_", Object.class, Object.class, (left, right) -> !CelValues.areEqual(left, right));
    functions.add(
        "_+_",
        List.of(List.class, List.class),
        lists -> concatenate((List<?>) lists.getFirst(), (List<?>) lists.getLast()));
    // dev.cel joins our overloads with its own only if we bring more than one.
    functions.add("_+_", String.class, String.class, String::concat);
    functions.add("duration", Duration.class, duration -> duration);
    functions.add(
        "duration",
        String.class,
        text ->
            Times.goDuration(Budget.checkDigits(text))
                .orElseThrow(() -> Functions.error("\"" + text + "\" is not a duration")));
    functions.add("double", Double.class, number -> number);
    functions.add("double", String.class, text -> parseDouble(Budget.checkDigits(text)));
    functions.add("bool", Boolean.class, truth -> truth);
    functions.add(
        "bool",
        String.class,
        text ->
            switch (text) {
              case "1", "t", "T", "true", "True", "TRUE" -> true;
              case "0", "f", "F", "false", "False", "FALSE" -> false;
              default -> throw Functions.error("\"" + text + "\" is not a boolean");
            });
    functions.add("string", Double.class, CoreFunctions::goText);
    functions.add("string", Duration.class, CoreFunctions::goText);
    functions.add("string", Instant.class, CoreFunctions::goText);
    functions.add("getMilliseconds", Duration.class, Duration::toMillis);
    functions.add(
        "getMilliseconds", Instant.class, time -> time.getLong(ChronoField.MILLI_OF_SECOND));
    // No time zone is off by a fraction of a second.
    functions.add(
        "getMilliseconds",
        Instant.class,
        String.class,
        (time, _) -> time.getLong(ChronoField.MILLI_OF_SECOND));
  }

  private static Object concatenate(List<?> left, List<?> right) {
    return left instanceof UnorderedList unordered
        ? unordered.plus(right)
        : Stream.concat(left.stream(), right.stream()).toList();
  }

  /** Java's own parser also takes spaces, and a d or f at the end. */
  private static double parseDouble(String text) {
    if (text.matches("(?i)[-+]?inf(inity)?|nan")) {
      return text.equalsIgnoreCase("nan")
          ? Double.NaN
          : text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    } else if (!(text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")
            || text.matches("(?i)[-+]?0x([\\da-f]++\\.?[\\da-f]*+|\\.[\\da-f]+)p[-+]?\\d+"))
        || Double.isInfinite(Double.parseDouble(text))) {
      throw Functions.error("\"" + text + "\" is not a number");
    }
    return Double.parseDouble(text);
  }

  static String goText(Duration duration) {
    return BigDecimal.valueOf(duration.toNanos(), 9).stripTrailingZeros().toPlainString() + "s";
  }

  static String goText(Instant time) {
    return time.toString().replaceFirst("(\\.\\d*[1-9])0+Z", "$1Z");
  }

  /** Go's %g. */
  static String goText(double number) {
    if (!Double.isFinite(number)) {
      return Double.isNaN(number) ? "NaN" : number > 0 ? "+Inf" : "-Inf";
    }
    var decimal = BigDecimal.valueOf(number).stripTrailingZeros();
    int exponent = decimal.precision() - decimal.scale() - 1;
    return exponent >= -4 && exponent < 6
        ? decimal.toPlainString()
        : decimal.movePointLeft(exponent).stripTrailingZeros().toPlainString()
            + String.format(Locale.ROOT, "e%+03d", exponent);
  }
}
