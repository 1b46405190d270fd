package planescope.logs;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import planescope.model.Json;

/**
 * One line of a log, safe to show and to save.
 *
 * @param source the Pod and the container
 */
public record LogLine(Instant time, String source, String text) {
  /** Colours, cursor moves, and strings such as titles and clipboard writes. */
  private static final Pattern ESCAPE =
      Pattern.compile(
          "(?:\\e\\[|\\x9B)[0-?]*+[ -/]*+[@-~]?|\\e[\\]PX^_][^\\a\\e]*+(?:\\a|\\e\\\\)?|\\e[ -/]*+[0-~]?");

  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\u2028\\u2029\\u202A-\\u202E\\u2066-\\u2069]");
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSX", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  /** A line without a time of its own takes {@code otherwise}. */
  static LogLine parse(String source, String raw, Instant otherwise) {
    int space = raw.indexOf(' ');
    var time =
        space < 20 ? Optional.<Instant>empty() : Json.instant(Json.string(raw.substring(0, space)));
    var text = time.isPresent() ? raw.substring(space + 1) : raw;
    text = ESCAPE.matcher(text.stripTrailing().replace("\t", "    ")).replaceAll("");
    return new LogLine(time.orElse(otherwise), source, CONTROL.matcher(text).replaceAll("�"));
  }

  public String stamp() {
    return TIME.format(time);
  }

  public String print(boolean withTime, boolean withSource) {
    return (withTime ? stamp() + " " : "") + (withSource ? "[" + source + "] " : "") + text;
  }
}
