package planescope.health;

import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;

/**
 * What is kept of an object to judge it again when its neighbours or the time change.
 *
 * @param own what the object says itself
 * @param inContext takes the neighbours into account. It holds no whole object where many are
 *     judged.
 */
public record Assessment(
    Optional<Readiness> own, Optional<Function<Neighbours, Optional<Readiness>>> inContext) {

  public static Assessment of(Optional<Readiness> own) {
    return new Assessment(own, Optional.empty());
  }

  /** Where {@code refinement} gives nothing, the object's own word stands. */
  public static Assessment of(
      Optional<Readiness> own, Function<Neighbours, Optional<Readiness>> refinement) {
    return new Assessment(own, Optional.of(refinement));
  }

  /** Whether the result can change while the object does not. */
  public boolean mayChange() {
    return inContext.isPresent() || own.filter(Readiness::isBusy).isPresent();
  }

  /** May block. */
  public Optional<Readiness> resolve(Neighbours neighbours, Instant now) {
    var refined = inContext.isPresent() ? inContext.get().apply(neighbours) : own;
    var found = refined.isPresent() ? refined : own;
    return found.isPresent() && found.get().isBusy() ? Optional.of(found.get().at(now)) : found;
  }

  public Optional<Readiness> alone(Instant now) {
    return own.map(found -> found.at(now));
  }
}
