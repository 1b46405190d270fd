package planescope.plane.live.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.fabric8.kubernetes.client.http.WebSocket;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import okhttp3.WebSocketListener;
import okio.ByteString;
import org.jspecify.annotations.Nullable;

/**
 * OkHttp's WebSocket as fabric8 knows one. Neither way may run ahead: a message is taken only when
 * it is asked for, and sending waits while much is queued.
 */
final class PacedSocket extends WebSocketListener implements WebSocket {
  private static final Duration REST = Duration.ofMillis(1);
  private static final int MAX_QUEUED = 1 << 18;

  private final WebSocket.Listener listener;
  private final CompletableFuture<Upgrade> upgrade = new CompletableFuture<>();
  private final Semaphore wanted = new Semaphore(1);
  private volatile okhttp3.@Nullable WebSocket actual;
  private volatile boolean isEnding;

  PacedSocket(WebSocket.Listener listener) {
    this.listener = listener;
  }

  CompletableFuture<Upgrade> upgrade() {
    return upgrade;
  }

  @Override
  public void onOpen(okhttp3.WebSocket socket, okhttp3.Response response) {
    actual = socket;
    listener.onOpen(this);
    upgrade.complete(
        new Upgrade(
            new Response(response.code(), Map.of(), InputStream.nullInputStream()),
            Optional.of(this)));
  }

  private void awaitDemand() {
    if (!isEnding) {
      wanted.acquireUninterruptibly();
    }
  }

  @Override
  public void onMessage(okhttp3.WebSocket socket, String text) {
    awaitDemand();
    listener.onMessage(this, text);
  }

  @Override
  public void onMessage(okhttp3.WebSocket socket, ByteString bytes) {
    awaitDemand();
    listener.onMessage(this, ByteBuffer.wrap(bytes.toByteArray()));
  }

  @Override
  public void onClosing(okhttp3.WebSocket socket, int code, String reason) {
    awaitDemand();
    sendClose(1000, "");
    listener.onClose(this, code, reason);
  }

  @Override
  public void onFailure(
      okhttp3.WebSocket socket, Throwable failure, okhttp3.@Nullable Response response) {
    isEnding = true;
    if (actual != null) {
      listener.onError(this, failure);
    } else if (response == null) {
      upgrade.completeExceptionally(failure);
    } else {
      // OkHttp closes the body when this returns.
      var text = new Response(response.code(), Map.of(), response.body().byteStream()).text();
      upgrade.complete(
          new Upgrade(
              new Response(
                  response.code(),
                  response.headers().toMultimap(),
                  new ByteArrayInputStream(text.getBytes(UTF_8))),
              Optional.empty()));
    }
  }

  @Override
  public synchronized boolean send(ByteBuffer buffer) {
    while (queueSize() > MAX_QUEUED && !isEnding && !Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(REST.toNanos());
    }
    return requireNonNull(actual).send(ByteString.of(buffer));
  }

  @Override
  public boolean sendClose(int code, @Nullable String reason) {
    isEnding = true;
    wanted.release();
    return requireNonNull(actual).close(code, null);
  }

  @Override
  public long queueSize() {
    return isEnding ? 0 : requireNonNull(actual).queueSize();
  }

  @Override
  public void request() {
    wanted.release();
  }
}
