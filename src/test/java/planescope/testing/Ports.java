package planescope.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.security.SecureRandom;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * Loopback ports that nothing listens on. They lie below the range that the system hands out, so no
 * outgoing connection can take one before its server starts.
 */
public final class Ports {
  // The three JVMs of a test run take theirs from different ranges.
  private static final int LOWEST = 10_000 + Integer.getInteger("fork", 0) % 3 * 7_000;
  private static final AtomicInteger NEXT =
      new AtomicInteger(LOWEST + new SecureRandom().nextInt(6_000));

  private Ports() {}

  public static List<Integer> free(int count) {
    return Stream.generate(NEXT::getAndIncrement).filter(Ports::isFree).limit(count).toList();
  }

  private static boolean isFree(int port) {
    try (var _ = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return true;
    } catch (IOException _) {
      return false;
    }
  }
}
