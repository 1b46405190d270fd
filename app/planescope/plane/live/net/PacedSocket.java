package planescope.plane.live.net;

import io.fabric8.kubernetes.client.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A WebSocket whose send returns only when the message has left. The JDK refuses a message while
 * another is under way, and fabric8's port forward would drop those bytes without a word.
 */
final class PacedSocket implements WebSocket {
  private static final Duration REST = Duration.ofNanos(200_000);

  private final WebSocket actual;

  private PacedSocket(WebSocket actual) {
    this.actual = actual;
  }

  /** Gives a listener the paced socket in place of the actual one. */
  static final class Adapter implements WebSocket.Listener {
    private final WebSocket.Listener listener;
    private @Nullable PacedSocket paced;

    Adapter(WebSocket.Listener listener) {
      this.listener = listener;
    }

    synchronized WebSocket paced(WebSocket actual) {
      if (paced == null) {
        paced = new PacedSocket(actual);
      }
      return paced;
    }

    @Override
    public void onOpen(WebSocket socket) {
      listener.onOpen(paced(socket));
    }

    @Override
    public void onMessage(WebSocket socket, String text) {
      listener.onMessage(paced(socket), text);
    }

    @Override
    public void onMessage(WebSocket socket, ByteBuffer bytes) {
      listener.onMessage(paced(socket), bytes);
    }

    @Override
    public void onClose(WebSocket socket, int code, String reason) {
      listener.onClose(paced(socket), code, reason);
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
      listener.onError(paced(socket), error);
    }
  }

  @Override
  public synchronized boolean send(ByteBuffer buffer) {
    boolean isTaken = actual.send(buffer);
    while (actual.queueSize() > 0 && !Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(REST.toNanos());
    }
    if (!isTaken) {
      // A stream with a hole in it is worse than one that ends.
      actual.sendClose(1001, "A message could not be sent.");
    }
    return isTaken;
  }

  @Override
  public boolean sendClose(int code, String reason) {
    return actual.sendClose(code, reason);
  }

  @Override
  public long queueSize() {
    return actual.queueSize();
  }

  @Override
  public void request() {
    actual.request();
  }
}
