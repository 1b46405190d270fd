package planescope.logs;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** The newest lines, in bounded memory however many come. */
public final class LogBuffer {
  public static final int MOST_LINES = 20_000;
  static final int MOST_CHARACTERS = 8_000_000;

  /**
   * The lines that match a search.
   *
   * @param dropped how many older lines have been let go
   */
  public record Excerpt(List<LogLine> lines, int total, long dropped) {}

  private final Deque<LogLine> lines = new ArrayDeque<>();
  private long characters;
  private long dropped;

  synchronized void add(LogLine line) {
    lines.add(line);
    characters += line.text().length();
    while (lines.size() > MOST_LINES || characters > MOST_CHARACTERS) {
      characters -= lines.removeFirst().text().length();
      dropped++;
    }
  }

  /** In the order of time, those that hold every word of {@code search}. */
  Excerpt matching(String search) {
    List<LogLine> all;
    long gone;
    synchronized (this) {
      all = List.copyOf(lines);
      gone = dropped;
    }
    var words = search.toLowerCase(Locale.ROOT).strip().split("\\s+", -1);
    return new Excerpt(
        all.stream()
            .filter(
                line ->
                    search.isBlank()
                        || Arrays.stream(words)
                            .allMatch(line.print(false, true).toLowerCase(Locale.ROOT)::contains))
            .sorted(Comparator.comparing(LogLine::time))
            .toList(),
        all.size(),
        gone);
  }
}
