package planescope.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import planescope.async.Mailbox;
import planescope.async.Observed;
import planescope.async.ObservedValue;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PodStreams;
import planescope.support.Tasks;

/** One run of a command in a container, joined to a screen. Use it from its owner's thread. */
public final class ShellSession implements AutoCloseable {
  /** Starts the best shell that the container has. */
  public static final List<String> USUAL_COMMAND =
      List.of(
          "sh",
          "-c",
          "export TERM=xterm-256color; command -v bash >/dev/null && exec bash; exec sh");

  /** How far the session has come. */
  public sealed interface State {}

  public record Connecting() implements State {}

  public record Open() implements State {}

  public record Exited(int code) implements State {}

  public record Failed(String why) implements State {}

  private final Screen screen;
  private final Runnable onOutput;
  private final ObservedValue<State> state = new ObservedValue<>(new Connecting());
  private final Mailbox<State> news;

  /** Keys and sizes, in their order. Sending may block, which the owner's thread must not. */
  private final BlockingQueue<Consumer<PodStreams.Exec>> outbox = new LinkedBlockingQueue<>();

  private final Runnable interrupt;

  /** {@code onOutput} is called on any thread. */
  public ShellSession(
      Tasks tasks,
      Plane plane,
      Container container,
      List<String> command,
      Screen screen,
      Runnable onOutput) {
    this.screen = screen;
    this.onOutput = onOutput;
    this.news = new Mailbox<>(tasks, state::set);
    sendSize();
    this.interrupt = tasks.run(() -> run(plane, container, command));
  }

  public Observed<State> state() {
    return state;
  }

  private void run(Plane plane, Container container, List<String> command) {
    var sendFailure = new AtomicReference<Optional<PlaneException>>(Optional.empty());
    var waiting = Thread.currentThread();
    try (var exec =
        plane.streams().exec(container.pod(), container.name(), command, new Output())) {
      news.accept(new Open());
      var sender =
          Tasks.start(
              "shell input",
              () -> {
                sendFailure.set(sendAll(exec));
                waiting.interrupt();
              });
      try {
        news.accept(new Exited(exec.awaitExit()));
      } finally {
        sender.interrupt();
      }
    } catch (RuntimeException e) {
      news.accept(new Failed(sendFailure.get().orElseGet(() -> PlaneException.of(e)).getMessage()));
    }
  }

  /** Returns when it is interrupted, or with what kept it from sending. */
  private Optional<PlaneException> sendAll(PodStreams.Exec exec) {
    try {
      while (true) {
        outbox.take().accept(exec);
      }
    } catch (InterruptedException _) {
      return Optional.empty();
    } catch (PlaneException e) {
      return Optional.of(e);
    }
  }

  public void send(String input) {
    if (!input.isEmpty()) {
      outbox.add(exec -> exec.write(input.getBytes(UTF_8)));
    }
  }

  /** Tells the container the screen's present size. */
  public void sendSize() {
    int columns = screen.columns();
    int rows = screen.rows();
    outbox.add(exec -> exec.resize(columns, rows));
  }

  @Override
  public void close() {
    news.close();
    interrupt.run();
  }

  /** Keeps the first bytes of a character until the rest has come. */
  private final class Output extends OutputStream {
    private final CharsetDecoder decoder =
        UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private ByteBuffer rest = ByteBuffer.allocate(0);

    @Override
    public void write(int oneByte) {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      rest =
          ByteBuffer.allocate(rest.remaining() + length)
              .put(rest)
              .put(bytes, offset, length)
              .flip();
      var text = CharBuffer.allocate(rest.remaining());
      decoder.decode(rest, text, false);
      send(screen.write(text.flip().toString()));
      onOutput.run();
    }
  }
}
