package planescope.yaml;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns offsets in a text into lines and columns, which count from 1. */
public final class Lines {
  /** A column counts characters, so one outside the Basic Multilingual Plane counts once. */
  public record Position(int line, int column) {
    @Override
    public String toString() {
      return line + ":" + column;
    }
  }

  private final String text;
  private int @Nullable [] starts;

  public Lines(String text) {
    this.text = text;
  }

  /** Worked out on first use, since most texts have nothing to point at. */
  private synchronized int[] starts() {
    if (starts == null) {
      var found = IntStream.builder().add(0);
      for (int i = 0; i < text.length(); i++) {
        char next = text.charAt(i);
        if (next == '\n' || (next == '\r' && !text.startsWith("\n", i + 1))) {
          found.add(i + 1);
        }
      }
      starts = found.build().toArray();
    }
    return starts;
  }

  public Position at(int offset) {
    var starts = starts();
    int within = Math.clamp(offset, 0, text.length());
    int found = Arrays.binarySearch(starts, within);
    int line = found >= 0 ? found : -found - 2;
    return new Position(line + 1, text.codePointCount(starts[line], within) + 1);
  }

  /** The offset of the next line feed, or else of the text's end. */
  public static int endOfLine(String text, int offset) {
    int feed = text.indexOf('\n', offset);
    return feed < 0 ? text.length() : feed;
  }

  /** How many chars lie between the last line feed and {@code offset}. */
  public static int charsIntoLine(String text, int offset) {
    return offset - (text.lastIndexOf('\n', offset - 1) + 1);
  }
}
