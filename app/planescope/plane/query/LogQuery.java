package planescope.plane.query;

import java.time.Instant;
import java.util.Optional;
import planescope.model.ObjectName;

/**
 * Which of a container's log to read. Every line comes with its time in front.
 *
 * @param since empty for the last {@link #TAIL} lines
 */
public record LogQuery(
    ObjectName pod, String container, boolean previous, boolean follow, Optional<Instant> since) {
  public static final int TAIL = 2000;
}
