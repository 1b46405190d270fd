package planescope.health;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import planescope.model.Health;

/**
 * Whether an object does its job, and if not, why.
 *
 * @param why a sentence or two; empty for an object that is well
 * @param since when the state began, where the object says
 * @param cause another object whose fault explains this one's
 */
public record Readiness(
    Health health, String why, Optional<Instant> since, Optional<Relative> cause) {
  /** A Deployment's default progress deadline, which suits other waits too. */
  public static final Duration PATIENCE = Duration.ofMinutes(10);

  static final Comparator<Readiness> BY_LEVEL = Comparator.comparing(each -> each.health().level());

  public Readiness(Health health, String why) {
    this(health, why, Optional.empty(), Optional.empty());
  }

  public static Readiness good(String word) {
    return new Readiness(Health.good(word), "");
  }

  public static Readiness busy(String word, String why, Optional<Instant> since) {
    return new Readiness(Health.busy(word), why, since, Optional.empty());
  }

  public static Readiness warning(String word, String why) {
    return new Readiness(Health.warning(word), why);
  }

  public static Readiness error(String word, String why) {
    return new Readiness(Health.error(word), why);
  }

  public Readiness startedAt(Optional<Instant> time) {
    return new Readiness(health, why, time, cause);
  }

  public Readiness causedBy(Optional<Relative> other) {
    return new Readiness(health, why, since, other);
  }

  /** Whether someone should look at it. Work that is merely under way is no problem. */
  public boolean isProblem() {
    return health.isProblem();
  }

  public boolean isBusy() {
    return health.level() == Health.Level.BUSY;
  }

  /** Work that has outlasted {@link #PATIENCE} is stuck. */
  public Readiness at(Instant now) {
    if (!isBusy() || since.filter(time -> time.plus(PATIENCE).isBefore(now)).isEmpty()) {
      return this;
    }
    return new Readiness(Health.warning(health.word() + " (stuck)"), why, since, cause);
  }
}
