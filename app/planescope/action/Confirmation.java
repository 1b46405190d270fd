package planescope.action;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import planescope.plane.Plane;

/** Learns whether a controller has acted on a write. */
public interface Confirmation {
  /** How far it has come. A note or a reason is a sentence, and a note may be empty. */
  sealed interface State {}

  record Waiting() implements State {}

  record Done(String note, boolean isWarning) implements State {}

  record Failed(String why) implements State {}

  /**
   * The server took the write, but what it asks for is held up. {@code state} is such as "still
   * terminating".
   */
  record Unfinished(String state, String why) implements State {}

  /** Blocks. It is called again after a rest for as long as it answers {@link Waiting}. */
  State check();

  /**
   * True until {@code limit} has passed since it was first asked. Only a server has controllers to
   * wait for.
   */
  static BooleanSupplier patience(Plane plane, Duration limit) {
    var firstLook = new AtomicReference<Optional<Instant>>(Optional.empty());
    return () -> {
      var started =
          firstLook.updateAndGet(known -> known.or(() -> Optional.of(Instant.now()))).orElseThrow();
      return plane.origin().isServer() && started.plus(limit).isAfter(Instant.now());
    };
  }
}
