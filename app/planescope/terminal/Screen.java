package planescope.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jline.terminal.Size;
import org.jline.utils.ScreenTerminal;

/** What a terminal shows: JLine's emulation, with a bounded scrollback. Any thread may use it. */
public final class Screen {
  static final int MAX_SCROLLBACK = 10_000;

  /**
   * JLine keeps every line that scrolls away, so its history is moved here once it is this long.
   */
  private static final int MAX_HISTORY = 500;

  private static final String CLEAR_HISTORY = "\033[3J";

  /** The modes that JLine does not report: the cursor's visibility, and bracketed paste. */
  private static final Pattern MODE =
      Pattern.compile("\033\\[\\?(?:\\d{1,4};){0,4}(25|2004)([hl])");

  /**
   * The lines in view, as cells that {@link ScreenTerminal} can take apart.
   *
   * @param top the number of the first of them, counted from the first line that was ever shown
   * @param cursorLine a line's number, or -1 while the cursor is hidden
   */
  public record View(List<long[]> lines, long top, long cursorLine, int cursorColumn) {}

  private final ScreenTerminal terminal = new ScreenTerminal(80, 24);
  private final List<long[]> scrollback = new ArrayList<>();
  private long dropped;
  private boolean showsCursor = true;
  private boolean bracketsPaste;

  /** The end of the last output, since a sequence can arrive in two parts. */
  private String tail = "";

  /** Takes a program's output, and returns the terminal's answer to any query in it. */
  public synchronized String write(String output) {
    var recent = tail + output;
    for (var mode : MODE.matcher(recent).results().toList()) {
      if (mode.group(1).equals("25")) {
        showsCursor = mode.group(2).equals("h");
      } else {
        bracketsPaste = mode.group(2).equals("h");
      }
    }
    tail = recent.substring(Math.max(0, recent.length() - 16));
    if (output.contains(CLEAR_HISTORY)) {
      drop(scrollback.size());
    }
    // After a line break no sequence is half read, so one of our own can go there.
    int end = output.lastIndexOf('\n') + 1;
    terminal.write(output.substring(0, end));
    if (terminal.getHistorySize() > (end > 0 ? MAX_HISTORY : MAX_SCROLLBACK)) {
      scrollback.addAll(terminal.getHistory());
      terminal.write(CLEAR_HISTORY);
      drop(Math.max(0, scrollback.size() - MAX_SCROLLBACK));
    }
    terminal.write(output.substring(end));
    return terminal.read();
  }

  private void drop(int lines) {
    scrollback.subList(0, lines).clear();
    dropped += lines;
  }

  public synchronized void resize(int columns, int rows) {
    terminal.setSize(
        Size.of(
            Math.clamp(columns, ScreenTerminal.MIN_SIZE, ScreenTerminal.MAX_SIZE),
            Math.clamp(rows, ScreenTerminal.MIN_SIZE, ScreenTerminal.MAX_SIZE)));
  }

  public synchronized int columns() {
    return terminal.getColumns();
  }

  public synchronized int rows() {
    return terminal.getRows();
  }

  /** The number of the oldest line that is kept. */
  public synchronized long firstLine() {
    return dropped;
  }

  /** The number of the line at the top while nothing is scrolled back. */
  public synchronized long liveTop() {
    return dropped + scrollback.size() + terminal.getHistorySize();
  }

  /** A screenful that starts as near to the line {@code top} as it can. */
  public synchronized View view(long top) {
    long first = Math.clamp(top, dropped, liveTop());
    var cursor = new int[2];
    var lines = allLines(cursor).subList((int) (first - dropped), (int) (first - dropped) + rows());
    return new View(List.copyOf(lines), first, showsCursor ? liveTop() + cursor[1] : -1, cursor[0]);
  }

  private List<long[]> allLines(int[] cursor) {
    var lines = new ArrayList<>(scrollback);
    lines.addAll(terminal.getHistory());
    var cells = new long[rows() * columns()];
    terminal.dump(cells, cursor);
    for (int row = 0; row < rows(); row++) {
      lines.add(Arrays.copyOfRange(cells, row * columns(), (row + 1) * columns()));
    }
    return lines;
  }

  /** The text from one cell up to, but not including, another. */
  public synchronized String text(Position from, Position to) {
    var lines = allLines(new int[2]);
    var parts = new ArrayList<String>();
    for (long number = Math.max(from.line(), dropped);
        number <= to.line() && number - dropped < lines.size();
        number++) {
      var line = lines.get((int) (number - dropped));
      parts.add(
          textOf(
                  line,
                  number == from.line() ? from.column() : 0,
                  number == to.line() ? to.column() : line.length)
              .stripTrailing());
    }
    return String.join("\n", parts);
  }

  public static String textOf(long[] line, int from, int to) {
    var text = new StringBuilder();
    for (int column = from; column < Math.min(to, line.length); column++) {
      // The second cell of a wide character holds 0.
      int codePoint = ScreenTerminal.cellCodePoint(line[column]);
      if (codePoint != 0) {
        text.appendCodePoint(codePoint);
      }
    }
    return text.toString();
  }

  /** What a special key sends in the present mode. {@code name} is JLine's, such as A for Up. */
  public synchronized String key(char name) {
    return terminal.pipe("~" + name);
  }

  /** What pasting sends. Control characters are left out, since they could end the paste early. */
  public synchronized String paste(String text) {
    var plain = text.replaceAll("\r?\n", "\r").replaceAll("[\\p{Cc}&&[^\r\t]]", "");
    return bracketsPaste ? "\033[200~" + plain + "\033[201~" : plain;
  }
}
