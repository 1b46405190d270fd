package planescope.validation.syntax;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import planescope.model.Json;
import tools.jackson.databind.JsonNode;

/**
 * An amount such as 500m or 1.5Gi.
 *
 * @param compact whether the server holds it as a scaled long; only then can it count as an integer
 */
public record Quantity(BigDecimal value, boolean compact) implements Comparable<Quantity> {
  private static final Pattern FORM =
      Pattern.compile(
          "([-+]?)(\\d*)(?:\\.(\\d*))?(?:([KMGTPE])i|[eE]([-+]?\\d{1,4})|([numkMGTPE]?))");
  private static final String DECIMAL_SUFFIXES = "num kMGTPE";
  private static final int NANO = 9;
  private static final Pattern SLIP =
      Pattern.compile(
          "(?i)(\\d+(?:\\.\\d+|,\\d{1,2})?) ?(?:([kmgtpe])(?:ib?|b)|(?-i:([Kgtp]))|cores?|cpus?|b)?");

  /** Java reads a number in quadratic time. */
  private static final int MAX_LENGTH = 1000;

  public static Optional<Quantity> parse(String text) {
    var parts = FORM.matcher(text);
    if (text.isEmpty() || !parts.matches()) {
      return Optional.empty();
    }
    var whole = ("0" + parts.group(2)).replaceFirst("^0+(?=.)", "");
    var fraction = requireNonNullElse(parts.group(3), "");
    var number =
        new BigDecimal(new BigInteger(parts.group(1) + whole + fraction), fraction.length());
    boolean compact;
    if (parts.group(4) != null) {
      int exponent = 10 * ("KMGTPE".indexOf(parts.group(4)) + 1);
      compact = fraction.isEmpty() && whole.length() + exponent * 3 / 10 <= 14;
      var limit = BigDecimal.valueOf(Long.MAX_VALUE);
      number = number.multiply(BigDecimal.TWO.pow(exponent)).min(limit).max(limit.negate());
    } else {
      int exponent =
          parts.group(5) != null
              ? Integer.parseInt(parts.group(5))
              : 3 * (DECIMAL_SUFFIXES.indexOf(parts.group(6).isEmpty() ? " " : parts.group(6)) - 3);
      number = number.scaleByPowerOfTen(exponent);
      compact = whole.length() + fraction.length() <= 18 && number.scale() <= NANO;
    }
    if (!compact && parts.group(2).isEmpty() && fraction.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Quantity(compact ? number : number.setScale(NANO, RoundingMode.UP), compact));
  }

  public static Quantity of(long whole) {
    return new Quantity(BigDecimal.valueOf(whole), true);
  }

  public Quantity plus(Quantity other) {
    var sum =
        other.value.signum() == 0
            ? value
            : value.signum() == 0 ? other.value : value.add(other.value);
    return new Quantity(
        sum, compact && other.compact && sum.unscaledValue().bitLength() < Long.SIZE);
  }

  public Quantity negated() {
    return new Quantity(value.negate(), compact);
  }

  /** 1000m is no integer to the server, though its value is whole. */
  public boolean isInteger() {
    return compact && value.scale() <= 0 && value.toBigInteger().bitLength() < Long.SIZE;
  }

  @Override
  public int compareTo(Quantity other) {
    return value.compareTo(other.value);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Quantity quantity && compareTo(quantity) == 0;
  }

  @Override
  public int hashCode() {
    return value.stripTrailingZeros().hashCode();
  }

  /** As the server stores and prints it, such as 500m for 0.5. Empty if the text is no quantity. */
  public static Optional<String> canonical(String text) {
    return parse(text)
        .map(quantity -> quantity.print(text.endsWith("i"), text.matches(".*[eE][-+]?\\d+")));
  }

  private String print(boolean isBinary, boolean hasExponent) {
    var exact = value.stripTrailingZeros();
    if (exact.signum() == 0) {
      return "0";
    } else if (isBinary
        && exact.scale() <= 0
        && exact.abs().compareTo(BigDecimal.valueOf(1024)) >= 0) {
      var whole = exact.toBigInteger();
      int power = Math.min(whole.getLowestSetBit() / 10, 6);
      return whole.shiftRight(10 * power) + (power == 0 ? "" : "KMGTPE".charAt(power - 1) + "i");
    }
    int exponent = Math.floorDiv(-exact.scale(), 3) * 3;
    var digits = exact.scaleByPowerOfTen(-exponent).toBigInteger().toString();
    return digits
        + (exponent == 0
            ? ""
            : hasExponent || exponent > 18
                ? "e" + exponent
                : String.valueOf(DECIMAL_SUFFIXES.charAt(exponent / 3 + 3)));
  }

  /** A JSON number or text, which the server trims. */
  public static Optional<Quantity> of(JsonNode value) {
    var text = Json.text(value).strip();
    return text.length() > MAX_LENGTH ? Optional.empty() : parse(text);
  }

  /** What a slip such as 512MB or 1 gi was meant to be. */
  public static Optional<String> meant(String text) {
    var slip = SLIP.matcher(text.strip());
    if (text.length() > MAX_LENGTH || !slip.matches()) {
      return Optional.empty();
    }
    var unit = requireNonNullElse(slip.group(2), requireNonNullElse(slip.group(3), ""));
    return Optional.of(
        slip.group(1).replace(',', '.')
            + (unit.isEmpty() ? "" : unit.toUpperCase(Locale.ROOT) + "i"));
  }
}
