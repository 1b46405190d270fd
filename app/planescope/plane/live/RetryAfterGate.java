package planescope.plane.live;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import planescope.plane.Patience;
import planescope.plane.PlaneException;

/** Keeps each Retry-After for all who read an address, such as views that refresh on a timer. */
final class RetryAfterGate {
  /** A longer hold fails a read of brief patience at once, so that its view can say why. */
  static final Duration MAX_WAIT = Duration.ofSeconds(5);

  private record Hold(long until, PlaneException refusal) {
    Duration left() {
      return Duration.ofNanos(until - System.nanoTime());
    }
  }

  private final Map<String, Hold> byAddress = new ConcurrentHashMap<>();

  void note(Call call, PlaneException refusal) {
    if (refusal.retryAfter().isPositive()) {
      byAddress.values().removeIf(hold -> !hold.left().isPositive());
      byAddress.put(
          address(call), new Hold(System.nanoTime() + refusal.retryAfter().toNanos(), refusal));
    }
  }

  void await(Call call) {
    var hold = byAddress.get(address(call));
    if (hold == null) {
      return;
    } else if (Patience.isBrief() && hold.left().compareTo(MAX_WAIT) > 0) {
      throw new PlaneException(
          hold.refusal().reason(), hold.refusal().getMessage(), List.of(), hold.left());
    }
    try {
      // In steps, so that a user who asks to try again is not kept waiting.
      while (hold.left().isPositive() && byAddress.containsKey(address(call))) {
        Thread.sleep(Math.clamp(hold.left().toMillis(), 1, 200));
      }
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    }
  }

  /** For a user who asks to try again. */
  void lift() {
    byAddress.clear();
  }

  private static String address(Call call) {
    return call.path().split("\\?", 2)[0];
  }
}
