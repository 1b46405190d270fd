package planescope.validation.syntax;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;

/** Dates, times and durations. */
public final class Times {
  private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
  private static final Pattern LOOSE_CLOCK =
      Pattern.compile("([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d([^\\n]\\d+)?(z|[-+]\\d\\d:\\d\\d)");
  private static final Pattern TIMESTAMP =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)T(\\d?\\d):(\\d\\d):(\\d\\d)(?:[.,](\\d+))?(?:Z|([-+])([01]\\d|2[0-4]):([0-5]\\d|60))");
  private static final Pattern GO_TERM =
      Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)(ns|us|µs|μs|ms|s|m|h)");
  private static final Pattern WORDY_TERM = Pattern.compile("(\\d+)\\s*([A-Za-zµ]+)");

  private record Unit(String spellings, Duration length) {}

  private static final List<Unit> UNITS =
      List.of(
          new Unit("ns|nano.*", Duration.ofNanos(1)),
          new Unit("us|µs|μs|micro.*", Duration.ofNanos(1000)),
          new Unit("ms|milli.*", Duration.ofMillis(1)),
          new Unit("s|sec.*", Duration.ofSeconds(1)),
          new Unit("m|min.*", Duration.ofMinutes(1)),
          new Unit("h|hr|hour.*", Duration.ofHours(1)),
          new Unit("d|day.*", Duration.ofDays(1)),
          new Unit("w|wk|week.*", Duration.ofDays(7)));

  private Times() {}

  public static Optional<Instant> date(String text) {
    try {
      return DATE.matcher(text).matches()
          ? Optional.of(LocalDate.parse(text).atStartOfDay().toInstant(ZoneOffset.UTC))
          : Optional.empty();
    } catch (DateTimeException _) {
      return Optional.empty();
    }
  }

  /** The schema format's own check, which is looser than {@link #timestamp}. */
  static boolean isDateTime(String text) {
    var parts = text.toLowerCase(Locale.ROOT).split("t", -1);
    return parts.length > 1
        && date(parts[0]).isPresent()
        && LOOSE_CLOCK.matcher(parts[1]).matches();
  }

  /** RFC 3339, as Go reads it. */
  public static Optional<Instant> timestamp(String text) {
    var parts = TIMESTAMP.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    IntUnaryOperator number =
        group -> parts.group(group) == null ? 0 : Integer.parseInt(parts.group(group));
    try {
      var clock =
          LocalTime.of(
              number.applyAsInt(2),
              number.applyAsInt(3),
              number.applyAsInt(4),
              Integer.parseInt(
                  (requireNonNullElse(parts.group(5), "") + "000000000").substring(0, 9)));
      var offset = Duration.ofHours(number.applyAsInt(7)).plusMinutes(number.applyAsInt(8));
      return date(parts.group(1))
          .map(
              day ->
                  day.plusNanos(clock.toNanoOfDay())
                      .plus("-".equals(parts.group(6)) ? offset : offset.negated()));
    } catch (DateTimeException _) {
      return Optional.empty();
    }
  }

  /** Go's form, such as 1h30m or -1.5s. */
  public static Optional<Duration> goDuration(String text) {
    var terms = text.replaceFirst("^[-+]", "");
    var total = BigInteger.ZERO;
    var term = GO_TERM.matcher(terms);
    for (int at = 0; !terms.equals("0") && (at == 0 || at < terms.length()); at = term.end()) {
      if (!term.region(at, terms.length()).lookingAt()) {
        return Optional.empty();
      }
      total =
          total.add(
              new BigDecimal(term.group(1))
                  .multiply(BigDecimal.valueOf(unit(term.group(2)).orElseThrow().toNanos()))
                  .toBigInteger());
    }
    var signed = text.startsWith("-") ? total.negate() : total;
    return signed.bitLength() < Long.SIZE
        ? Optional.of(Duration.ofNanos(signed.longValue()))
        : Optional.empty();
  }

  /** The schema format: Go's form, or any text with a number and a unit in it, such as "3 days". */
  public static Optional<Duration> duration(String text) {
    return goDuration(text)
        .or(
            () -> {
              var terms = WORDY_TERM.matcher(text).results().toList();
              if (terms.stream()
                  .anyMatch(term -> new BigInteger(term.group(1)).bitLength() >= Long.SIZE)) {
                return Optional.empty();
              }
              return terms.stream()
                  .flatMap(
                      term ->
                          unit(term.group(2).toLowerCase(Locale.ROOT))
                              .map(unit -> unit.toNanos() * Long.parseLong(term.group(1)))
                              .stream())
                  .reduce(Long::sum)
                  .map(Duration::ofNanos);
            });
  }

  private static Optional<Duration> unit(String name) {
    return UNITS.stream()
        .filter(unit -> name.matches(unit.spellings()))
        .map(Unit::length)
        .findFirst();
  }
}
