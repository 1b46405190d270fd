package planescope.plane.live;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import planescope.plane.PlaneException;

/** The local end of a forwarded connection, which knows when the connection is over. */
final class ForwardedChannel implements ByteChannel {
  /**
   * The protocol can't tell the Pod that a client has finished sending. Such a client may still
   * wait for an answer, so its connection ends only when the Pod has been silent for this long.
   */
  private static final Duration LINGER = Duration.ofSeconds(10);

  private final ByteChannel local;
  private final CountDownLatch closed = new CountDownLatch(1);
  private volatile boolean hasSentAll;
  private volatile boolean isWriting;
  private volatile long lastActive = System.nanoTime();

  ForwardedChannel(ByteChannel local) {
    this.local = local;
  }

  void awaitEnd() {
    try {
      while (!closed.await(1, TimeUnit.SECONDS) && local.isOpen()) {
        if (hasSentAll && !isWriting && System.nanoTime() - lastActive > LINGER.toNanos()) {
          return;
        }
      }
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    }
  }

  @Override
  public int read(ByteBuffer target) throws IOException {
    int count = local.read(target);
    lastActive = System.nanoTime();
    hasSentAll = count < 0;
    return count;
  }

  @Override
  public int write(ByteBuffer source) throws IOException {
    isWriting = true;
    try {
      return local.write(source);
    } finally {
      lastActive = System.nanoTime();
      isWriting = false;
    }
  }

  @Override
  public boolean isOpen() {
    return local.isOpen();
  }

  @Override
  public void close() throws IOException {
    closed.countDown();
    local.close();
  }
}
