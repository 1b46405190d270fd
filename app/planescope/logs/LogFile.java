package planescope.logs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import planescope.snapshot.Redaction;

/** Log lines as they are saved, with nothing secret in them. */
public final class LogFile {
  private LogFile() {}

  public static String text(List<LogLine> lines, boolean withTime, boolean withSource) {
    // Another container's lines may stand between those of one private key.
    var cleaned = new HashMap<String, Iterator<String>>();
    lines.stream()
        .collect(
            groupingBy(LogLine::source, Collectors.mapping(LogLine::text, Collectors.toList())))
        .forEach(
            (source, texts) -> cleaned.put(source, new Redaction(false).ofLines(texts).iterator()));
    var text = new StringBuilder();
    for (var line : lines) {
      var safe = requireNonNull(cleaned.get(line.source())).next();
      text.append(new LogLine(line.time(), line.source(), safe).print(withTime, withSource));
      text.append('\n');
    }
    return text.toString();
  }
}
