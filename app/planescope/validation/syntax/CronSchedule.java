package planescope.validation.syntax;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import planescope.model.Json;

/** A CronJob's schedule, as the cron library of Kubernetes reads it. */
public final class CronSchedule {
  private static final Pattern ZONE = Pattern.compile("(?:CRON_)?TZ=\\S* (.*)", Pattern.DOTALL);
  private static final Set<String> WORDS =
      Set.of("@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight", "@hourly");

  private record Part(String name, int least, int most, List<String> names) {
    /** Negative if the word is neither a number nor a name. */
    int valueOf(String word) {
      int named = names.indexOf(word.toLowerCase(Locale.ROOT));
      return named >= 0 ? least + named : numberOf(word);
    }
  }

  private static final List<Part> PARTS =
      List.of(
          new Part("minute", 0, 59, List.of()),
          new Part("hour", 0, 23, List.of()),
          new Part("day of the month", 1, 31, List.of()),
          new Part(
              "month",
              1,
              12,
              List.of(
                  "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov",
                  "dec")),
          new Part(
              "day of the week", 0, 6, List.of("sun", "mon", "tue", "wed", "thu", "fri", "sat")));

  private CronSchedule() {}

  /** What is wrong with it, as a sentence. */
  public static Optional<String> fault(String schedule) {
    var zoned = ZONE.matcher(schedule);
    var text = zoned.matches() ? zoned.group(1).strip() : schedule;
    if (text.startsWith("@")) {
      boolean isKnown =
          WORDS.contains(text)
              || (text.startsWith("@every ")
                  && text.length() < 100
                  && Times.goDuration(text.substring("@every ".length())).isPresent());
      return isKnown
          ? Optional.empty()
          : Optional.of(
              "Use @hourly, @daily, @weekly, @monthly, @yearly, or @every with a duration such as 1h.");
    }
    var words = text.strip().split("\\s+", -1);
    if (words.length != PARTS.size()) {
      return Optional.of(
          "A schedule has five fields: minute, hour, day of the month, month and day of the week. This has "
              + words.length
              + ".");
    }
    for (int i = 0; i < words.length; i++) {
      var part = PARTS.get(i);
      for (var range : words[i].split(",", -1)) {
        if (!range.isEmpty() && !isRange(range, part)) {
          return Optional.of(
              "%s is not a valid %s, which goes from %d to %d."
                  .formatted(
                      Json.brief(Json.string(range)), part.name(), part.least(), part.most()));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isRange(String text, Part part) {
    var stepped = text.split("/", -1);
    var ends = stepped[0].split("-", -1);
    if (stepped.length > 2 || (stepped.length == 2 && numberOf(stepped[1]) < 1)) {
      return false;
    } else if (ends[0].equals("*") || ends[0].equals("?")) {
      return true;
    }
    int from = part.valueOf(ends[0]);
    int to = part.valueOf(ends[ends.length - 1]);
    return ends.length <= 2 && part.least() <= from && from <= to && to <= part.most();
  }

  private static int numberOf(String word) {
    return word.matches("\\+?\\d{1,9}") ? Integer.parseInt(word) : -1;
  }
}
