package planescope.pause;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.time.format.DateTimeParseException;
import planescope.plane.PlaneException;
import planescope.support.Ages;
import planescope.support.Words;

/** Reads the end of a window as people type it. */
final class WindowEnd {
  static final String EXAMPLES = "2h, 18:00 or 2031-03-04 18:00";

  /** A later end is more likely a slip than a plan. */
  private static final Duration MAX_LENGTH = Duration.ofDays(366);

  private WindowEnd() {}

  /** A duration counts from {@code start}, and a time of day is the next one after it. */
  static Instant parse(String typed, ZonedDateTime start, Instant now) {
    var end = read(typed.strip(), start);
    if (!end.isAfter(now)) {
      throw refusal("The window's end, " + Ages.local(end) + ", is in the past.");
    } else if (end.isAfter(now.plus(MAX_LENGTH))) {
      throw refusal("The window's end is more than a year away.");
    }
    return end;
  }

  private static Instant read(String text, ZonedDateTime start) {
    try {
      if (text.matches("(\\d{1,6}[smhd] ?){1,4}")) {
        return start.toInstant().plusSeconds(Ages.parse(text.replace(" ", "")));
      } else if (text.matches("\\d\\d?:\\d\\d")) {
        var today = start.with(LocalTime.parse(text.length() == 4 ? "0" + text : text));
        return (today.isAfter(start) ? today : today.plusDays(1)).toInstant();
      } else if (text.matches("[\\d-]{10}[ T][\\d:]+")) {
        return LocalDateTime.parse(text.replace(' ', 'T')).atZone(start.getZone()).toInstant();
      }
      return Instant.parse(text);
    } catch (DateTimeParseException _) {
      throw refusal(
          (text.isEmpty()
                  ? "The window needs an end."
                  : "\"" + Words.shorten(text, 40) + "\" is not a duration or a time.")
              + " Type it like "
              + EXAMPLES
              + ".");
    }
  }

  private static PlaneException refusal(String why) {
    return new PlaneException(PlaneException.Reason.INVALID, why);
  }
}
