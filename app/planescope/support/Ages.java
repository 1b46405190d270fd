package planescope.support;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/** Durations in kubectl's short form, such as 3h20m. */
public final class Ages {
  private static final long MINUTE = 60;
  private static final long HOUR = 60 * MINUTE;
  private static final long DAY = 24 * HOUR;
  private static final long YEAR = 365 * DAY;

  private Ages() {}

  public static String between(Instant then, Instant now) {
    long seconds = Math.max(0, now.getEpochSecond() - then.getEpochSecond());
    if (seconds < 2 * MINUTE) {
      return seconds + "s";
    } else if (seconds < 3 * HOUR) {
      return seconds / MINUTE
          + "m"
          + (seconds < 10 * MINUTE ? unlessZero(seconds % MINUTE, "s") : "");
    } else if (seconds < 2 * DAY) {
      return seconds / HOUR
          + "h"
          + (seconds < 8 * HOUR ? unlessZero(seconds % HOUR / MINUTE, "m") : "");
    } else if (seconds < 2 * YEAR) {
      return seconds / DAY + "d" + (seconds < 8 * DAY ? unlessZero(seconds % DAY / HOUR, "h") : "");
    }
    return seconds / YEAR + "y" + (seconds < 8 * YEAR ? unlessZero(seconds % YEAR / DAY, "d") : "");
  }

  public static String timeOfDay(Instant time) {
    return DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT)
        .format(time.atZone(ZoneId.systemDefault()));
  }

  /** The seconds that {@code text} stands for, or -1 if it is no duration. */
  public static long parse(String text) {
    long total = 0;
    long amount = -1;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9') {
        amount = Math.max(amount, 0) * 10 + (c - '0');
        continue;
      }
      long unit =
          switch (c) {
            case 's' -> 1;
            case 'm' -> MINUTE;
            case 'h' -> HOUR;
            case 'd' -> DAY;
            case 'y' -> YEAR;
            default -> 0;
          };
      if (unit == 0 || amount < 0) {
        return -1;
      }
      total += amount * unit;
      amount = -1;
    }
    return amount >= 0 || text.isEmpty() ? -1 : total;
  }

  private static String unlessZero(long amount, String unit) {
    return amount == 0 ? "" : amount + unit;
  }

  /** Such as "2031-03-04 05:06", in local time. */
  public static String local(Instant time) {
    return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT)
        .format(time.atZone(ZoneId.systemDefault()));
  }

  /** The form of every time in an object's views, such as "2031-03-04 05:06, 3h ago". */
  public static String stamp(Instant then, Instant now) {
    return local(then)
        + (then.isAfter(now.plusSeconds(MINUTE / 2))
            ? ", in " + until(then, now)
            : ", " + ago(then, now));
  }

  /** Someone who asked for two hours expects to read 2h, not 120m. */
  private static String until(Instant end, Instant now) {
    long seconds = end.getEpochSecond() - now.getEpochSecond();
    return seconds < HOUR || seconds >= 3 * HOUR
        ? between(now, end)
        : seconds / HOUR + "h" + unlessZero(seconds % HOUR / MINUTE, "m");
  }

  /** Changes at most once a minute, so that what shows it is seldom redrawn. */
  public static String ago(Instant then, Instant now) {
    var minutes = Duration.between(then, now).truncatedTo(ChronoUnit.MINUTES);
    return minutes.toMinutes() < 2 ? "just now" : between(then, then.plus(minutes)) + " ago";
  }
}
