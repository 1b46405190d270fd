package planescope.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.function.Supplier;
import planescope.support.Throttle;

/** One line of progress on a terminal, which is rewritten in place and gone at the end. */
final class ProgressLine implements AutoCloseable {
  private static final Duration INTERVAL = Duration.ofMillis(250);

  private final PrintWriter terminal;
  private final Throttle throttle = new Throttle(INTERVAL);
  private int width;

  ProgressLine(PrintWriter terminal) {
    this.terminal = terminal;
  }

  /** A log is spared the lines. */
  static ProgressLine of(Host host) {
    return new ProgressLine(
        host.isOnTerminal() ? host.err() : new PrintWriter(Writer.nullWriter()));
  }

  void show(Supplier<String> line) {
    throttle.run(() -> write(line.get()));
  }

  private synchronized void write(String line) {
    terminal.print("\r" + line + " ".repeat(Math.max(0, width - line.length())) + "\r");
    terminal.flush();
    width = line.length();
  }

  @Override
  public void close() {
    throttle.close();
    clear();
  }

  private synchronized void clear() {
    if (width > 0) {
      write("");
    }
  }
}
