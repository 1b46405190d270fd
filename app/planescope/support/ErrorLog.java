package planescope.support;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;

/**
 * While open, writes unexpected errors to a file. Only types and stack frames are written: a
 * message may quote a token or a Secret.
 */
public final class ErrorLog extends Handler implements AutoCloseable {
  private static final Logger LOGGER = Logger.getLogger("planescope");
  private static final long MAX_FILE_BYTES = 1 << 20;
  private static final int MAX_CAUSES = 8;

  private final Path file;
  private final Consumer<String> onNotice;
  private final Set<String> written = new HashSet<>();

  /** {@code onNotice} gets a sentence for the user, on any thread. */
  public ErrorLog(Path configFolder, Consumer<String> onNotice) {
    this.file = configFolder.resolve("errors.log");
    this.onNotice = onNotice;
    LOGGER.setUseParentHandlers(false);
    LOGGER.addHandler(this);
  }

  public static void report(Throwable failure) {
    var trace = new StringBuilder();
    Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .limit(MAX_CAUSES)
        .forEach(
            cause -> {
              trace
                  .append(trace.isEmpty() ? "" : "Caused by: ")
                  .append(cause.getClass().getName())
                  .append('\n');
              Arrays.stream(cause.getStackTrace())
                  .forEach(frame -> trace.append("\tat ").append(frame).append('\n'));
            });
    LOGGER.log(Level.SEVERE, trace.toString(), failure.getClass().getSimpleName());
  }

  /** An error that repeats, as one in a frame's layout would, is written once. */
  @Override
  public synchronized void publish(LogRecord entry) {
    if (!written.add(entry.getMessage())) {
      return;
    }
    var notice = "Planescope hit an unexpected error (" + entry.getParameters()[0] + "). ";
    try {
      append(
          "%s Planescope %s, Java %s, %s %s\n%s\n"
              .formatted(
                  entry.getInstant(),
                  Release.version(),
                  Runtime.version(),
                  System.getProperty("os.name"),
                  System.getProperty("os.arch"),
                  entry.getMessage()));
      onNotice.accept(
          notice + "The details are in " + file + ", which holds nothing from your clusters.");
    } catch (IOException e) {
      onNotice.accept(
          notice + "The details can't be written to " + file + ": " + Words.reason(e) + ".");
    }
  }

  private void append(String text) throws IOException {
    Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
    if (Files.exists(file) && Files.size(file) > MAX_FILE_BYTES) {
      Files.move(file, file.resolveSibling("errors.old.log"), StandardCopyOption.REPLACE_EXISTING);
    }
    Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  @Override
  public void flush() {}

  @Override
  public void close() {
    LOGGER.removeHandler(this);
    LOGGER.setUseParentHandlers(LOGGER.getHandlers().length == 0);
  }
}
