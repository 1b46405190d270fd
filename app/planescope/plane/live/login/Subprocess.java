package planescope.plane.live.login;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.time.Duration;
import java.util.function.Consumer;
import planescope.support.Tasks;
import planescope.support.Words;

/** A running helper program. Its standard output and error are kept apart. */
final class Subprocess implements AutoCloseable {
  private static final int MAX_OUTPUT = 1 << 20;

  /** A child that the program left running may hold its streams open for ever. */
  private static final Duration DRAIN = Duration.ofSeconds(1);

  record Result(int exitCode, String output, String errors) {}

  private final Process process;
  private final Capture output;
  private final Capture errors;

  Subprocess(ProcessBuilder builder, Consumer<String> onErrorText) throws IOException {
    process = builder.start();

    output = new Capture(process.inputReader(UTF_8), _ -> {});
    errors = new Capture(process.errorReader(UTF_8), onErrorText);
  }

  void endInput() throws IOException {
    process.getOutputStream().close();
  }

  void sendLine(String line) {
    Tasks.start(
        "answer a plugin",
        () -> {
          try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
          } catch (IOException _) {
            // It has ended, and says why itself.
          }
        });
  }

  Result await(Duration limit) throws IOException, InterruptedException {
    if (!process.waitFor(limit)) {
      throw new IOException("it did not finish within " + Words.count(limit.toSeconds(), "second"));
    }
    return new Result(process.exitValue(), output.text(), errors.text());
  }

  /** Ends the program and its children, unless it has ended by itself. */
  @Override
  public void close() {
    if (process.isAlive()) {
      var children = process.descendants().toList();
      process.toHandle().destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private static final class Capture {
    private final StringBuilder text = new StringBuilder();
    private final Thread reading;

    Capture(Reader reader, Consumer<String> onText) {
      reading =
          Tasks.startBusy(
              "read a plugin",
              () -> {
                try (reader) {
                  var buffer = new char[4096];
                  for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
                    var piece = new String(buffer, 0, count);
                    if (keep(piece)) {
                      onText.accept(piece);
                    }
                  }
                } catch (IOException _) {
                  // The program was ended.
                }
              });
    }

    private synchronized boolean keep(String piece) {
      boolean hasRoom = text.length() < MAX_OUTPUT;
      if (hasRoom) {
        text.append(piece);
      }
      return hasRoom;
    }

    String text() throws InterruptedException {
      reading.join(DRAIN);
      synchronized (this) {
        return text.toString();
      }
    }
  }
}
