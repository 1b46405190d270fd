package planescope.logs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.io.Reader;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.query.LogQuery;
import planescope.support.Words;

/**
 * Reads one container's log. When following, it goes on where it was after any break or restart.
 */
final class ContainerLog implements Runnable {
  static final int MAX_LINE = 8192;
  private static final Duration FIRST_WAIT = Duration.ofSeconds(1);
  private static final Duration MAX_WAIT = Duration.ofSeconds(15);

  private final Plane plane;
  private final LogQuery query;
  private final String source;
  private final Consumer<LogLine> onLine;
  private final Consumer<String> onWarning;
  private Optional<Instant> newest = Optional.empty();
  private Duration pause = FIRST_WAIT;

  /** {@code onWarning} hears why the log can't be read, and an empty text once it can. */
  ContainerLog(Plane plane, LogQuery query, Consumer<LogLine> onLine, Consumer<String> onWarning) {
    this.plane = plane;
    this.query = query;
    this.source = sourceOf(query);
    this.onLine = onLine;
    this.onWarning = onWarning;
  }

  static String sourceOf(LogQuery query) {
    return Words.oneLine(query.pod().name() + "/" + query.container());
  }

  @Override
  public void run() {
    try {
      for (read(); query.follow(); read()) {
        Thread.sleep(pause);
        pause = Collections.min(List.of(pause.multipliedBy(2), MAX_WAIT));
      }
    } catch (InterruptedException _) {
      // Closed.
    }
  }

  private void read() {
    // The server goes back to the whole second, so it sends some lines again.
    var known = newest;
    try (var log =
        new InputStreamReader(
            plane.log(
                new LogQuery(
                    query.pod(), query.container(), query.previous(), query.follow(), known)),
            UTF_8)) {
      onWarning.accept("");
      split(
          log,
          raw -> {
            var line = LogLine.parse(source, raw, newest.orElse(Instant.EPOCH));
            if (known.filter(time -> !line.time().isAfter(time)).isEmpty()) {
              newest = Optional.of(line.time());
              pause = FIRST_WAIT;
              onLine.accept(line);
            }
          });
    } catch (InterruptedIOException _) {
      // Closed, or quiet for so long that it is opened anew.
    } catch (IOException e) {
      onWarning.accept("The connection was lost: " + Words.reason(e) + ".");
    } catch (Throwable e) {
      onWarning.accept(PlaneException.of(e).getMessage());
    }
  }

  /** A line that never ends must not fill the memory. */
  private static void split(Reader log, Consumer<String> each) throws IOException {
    var line = new StringBuilder();
    var chunk = new char[8192];
    for (int count = log.read(chunk); count >= 0; count = log.read(chunk)) {
      for (int i = 0; i < count; i++) {
        if (chunk[i] == '\n') {
          each.accept(line.toString());
          line.setLength(0);
        } else if (line.length() <= MAX_LINE) {
          line.append(line.length() == MAX_LINE ? '…' : chunk[i]);
        }
      }
    }
    if (!line.isEmpty()) {
      each.accept(line.toString());
    }
  }
}
