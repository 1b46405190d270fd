package planescope.pause;

import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import planescope.support.Words;

/**
 * Why objects were paused together, and until when. Each of them holds a copy.
 *
 * @param until empty if the annotation is missing or is no time
 */
public record MaintenanceWindow(String name, String reason, String by, Optional<Instant> until) {
  public boolean isOverdue(Instant now) {
    return until.filter(now::isAfter).isPresent();
  }

  /** A sentence or two about a window that is overdue. They stay the same as time passes. */
  public String describeOverdue(Function<Instant, String> time) {
    return "The maintenance window "
        + name
        + " was due to end at "
        + time.apply(until.orElseThrow())
        + (by.isEmpty() ? "." : ". It was opened by " + by + ".")
        + (reason.isEmpty() ? "" : " Its reason is: " + Words.sentence(reason));
  }
}
