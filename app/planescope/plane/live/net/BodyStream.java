package planescope.plane.live.net;

import static java.util.Objects.requireNonNull;

import io.fabric8.kubernetes.client.http.AsyncBody;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A response body as a blocking stream. fabric8's own copies byte by byte, and waits for ever on a
 * server that has gone silent.
 */
final class BodyStream extends InputStream implements AsyncBody.Consumer<List<ByteBuffer>> {
  private static final int READ_AHEAD = 8;

  private sealed interface Arrival {}

  private record Bytes(List<ByteBuffer> buffers) implements Arrival {}

  private record End(@Nullable Throwable failure) implements Arrival {}

  private record Abandoned(String why) implements Arrival {}

  private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
  private final Deque<ByteBuffer> unread = new ArrayDeque<>();
  private final Duration patience;
  private volatile @Nullable AsyncBody source;
  private boolean ended;

  BodyStream(Duration patience) {
    this.patience = patience;
  }

  void start(AsyncBody body) {
    source = body;
    var _ = body.done().whenComplete((_, failure) -> arrivals.add(new End(failure)));
    for (int i = 0; i < READ_AHEAD; i++) {
      body.consume();
    }
  }

  void abandon(String why) {
    arrivals.add(new Abandoned(why));
  }

  @Override
  public void consume(List<ByteBuffer> buffers, AsyncBody body) {
    arrivals.add(new Bytes(buffers));
  }

  @Override
  public int read() throws IOException {
    return fill() ? unread.getFirst().get() & 0xFF : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (!fill()) {
      return -1;
    }
    int count = Math.min(length, unread.getFirst().remaining());
    unread.getFirst().get(into, offset, count);
    return count;
  }

  private boolean fill() throws IOException {
    while (unread.isEmpty() ? !ended : !unread.getFirst().hasRemaining()) {
      if (unread.poll() == null) {
        receive();
      }
    }
    return !unread.isEmpty();
  }

  private void receive() throws IOException {
    try {
      switch (arrivals.poll(patience.toMillis(), TimeUnit.MILLISECONDS)) {
        case null -> throw new SocketTimeoutException("the server stopped responding");
        case Bytes(var buffers) -> {
          unread.addAll(buffers);
          requireNonNull(source).consume();
        }
        case Abandoned(var why) -> throw new IOException(why);
        case End(var failure) -> {
          ended = true;
          if (failure != null) {
            throw new IOException("the reply was cut short", failure);
          }
        }
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  @Override
  public void close() {
    var body = source;
    // Cancelling a body that has ended would close a connection that can be used again.
    if (body != null && !body.done().isDone()) {
      body.cancel();
    }
  }
}
