package planescope.plane.live.net;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import okhttp3.Call;
import org.jspecify.annotations.Nullable;
import planescope.plane.PlaneException;
import planescope.support.Tasks;

/**
 * One request, and its answer's body as a stream. A thread of its own reads the socket, since a
 * thread that waits on one can't be interrupted.
 */
final class Exchange extends InputStream {
  private static final int READ_AHEAD = 8;
  private static final int CHUNK = 1 << 16;

  private sealed interface Arrival {}

  private record Head(Response response) implements Arrival {}

  private record Bytes(ByteBuffer buffer) implements Arrival {}

  private record End(@Nullable IOException failure) implements Arrival {}

  private final Call call;
  private final Request request;
  private final Consumer<Exchange> onEnd;
  private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
  private final Semaphore room = new Semaphore(READ_AHEAD);
  private ByteBuffer unread = ByteBuffer.allocate(0);
  private volatile boolean isReceived;
  private boolean ended;

  Exchange(Call call, Request request, Consumer<Exchange> onEnd) {
    this.call = call;
    this.request = request;
    this.onEnd = onEnd;
  }

  boolean isRead() {
    return request.method().equals("GET");
  }

  boolean isWatch() {
    return isRead() && String.valueOf(request.url().getRawQuery()).contains("watch=true");
  }

  /** Sends the request, and waits for the headers. */
  Response start() throws IOException {
    Tasks.start("receive", this::receive);
    try {
      var first = next();
      if (first instanceof Head(var response)) {
        return response;
      }
      throw requireNonNull(((End) first).failure());
    } catch (IOException e) {
      close();
      if (Thread.currentThread().isInterrupted()) {
        throw PlaneException.cancelled();
      }
      throw e;
    }
  }

  private void receive() {
    IOException failure = new IOException("the reply could not be read");
    boolean hasHead = false;
    try (var answer = call.execute()) {
      arrivals.add(new Head(new Response(answer.code(), answer.headers().toMultimap(), this)));
      hasHead = true;
      var raw = answer.body().byteStream();
      try (var body =
          "gzip".equals(answer.header("Content-Encoding"))
              ? new GZIPInputStream(raw, CHUNK)
              : raw) {
        // Most answers are short, and a watch holds its buffer while it waits.
        var buffer = new byte[body.equals(raw) ? 1 << 13 : CHUNK];
        for (int count = body.read(buffer); count >= 0; count = body.read(buffer)) {
          arrivals.add(new Bytes(ByteBuffer.wrap(Arrays.copyOf(buffer, count))));
          room.acquireUninterruptibly();
        }
      }
      failure = null;
    } catch (IOException e) {
      failure = hasHead ? new IOException("the reply was cut short", e) : e;
    } finally {
      isReceived = true;
      arrivals.add(new End(failure));
      onEnd.accept(this);
    }
  }

  void abandon(String why) {
    arrivals.add(new End(new IOException(why)));
    close();
  }

  private Arrival next() throws IOException {
    try {
      var arrival = arrivals.poll(request.patience().toMillis(), TimeUnit.MILLISECONDS);
      if (arrival == null) {
        throw new SocketTimeoutException("the server stopped responding");
      }
      return arrival;
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  @Override
  public int read() throws IOException {
    return fill() ? unread.get() & 0xFF : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (!fill()) {
      return -1;
    }
    int count = Math.min(length, unread.remaining());
    unread.get(into, offset, count);
    return count;
  }

  private boolean fill() throws IOException {
    while (!unread.hasRemaining() && !ended) {
      var arrival = next();
      if (arrival instanceof Bytes(var buffer)) {
        unread = buffer;
        room.release();
      } else if (arrival instanceof End(var failure)) {
        ended = true;
        if (failure != null) {
          throw failure;
        }
      }
    }
    return unread.hasRemaining();
  }

  /** An answer that has come whole leaves its connection for the next request. */
  @Override
  public void close() {
    if (!isReceived) {
      call.cancel();
      room.release(1 << 10);
    }
  }
}
