package planescope.logs;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The newest lines, in bounded memory however many come. */
public final class LogBuffer {
  public static final int MAX_LINES = 20_000;
  static final int MAX_CHARACTERS = 8_000_000;

  /**
   * The lines that match a search.
   *
   * @param dropped how many older lines have been let go
   */
  public record Excerpt(List<LogLine> lines, int total, long dropped) {}

  private record Entry(LogLine line, long arrival) {}

  private static final Comparator<Entry> OLDEST_FIRST =
      Comparator.comparing((Entry entry) -> entry.line().time()).thenComparingLong(Entry::arrival);

  private final NavigableSet<Entry> lines = new TreeSet<>(OLDEST_FIRST);
  private long characters;
  private long dropped;

  synchronized void add(LogLine line) {
    lines.add(new Entry(line, dropped + lines.size()));
    characters += line.text().length();
    while (lines.size() > MAX_LINES || characters > MAX_CHARACTERS) {
      characters -= lines.removeFirst().line().text().length();
      dropped++;
    }
  }

  /** In the order of time, those that hold every word of {@code search}. */
  Excerpt matching(String search) {
    List<LogLine> all;
    long gone;
    synchronized (this) {
      all = lines.stream().map(Entry::line).toList();
      gone = dropped;
    }
    // The name of the only source is not shown, and would match every line.
    boolean withSource =
        all.stream().anyMatch(line -> !line.source().equals(all.getFirst().source()));
    var words = search.toLowerCase(Locale.ROOT).strip().split("\\s+", -1);
    return new Excerpt(
        all.stream()
            .filter(
                line ->
                    search.isBlank()
                        || Arrays.stream(words)
                            .allMatch(
                                line.print(false, withSource).toLowerCase(Locale.ROOT)::contains))
            .toList(),
        all.size(),
        gone);
  }
}
