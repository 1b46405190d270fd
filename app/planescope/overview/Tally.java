package planescope.overview;

import java.util.Optional;
import planescope.model.Health;
import planescope.support.Words;

/** How many objects there are, and how many of them have an error or a warning. */
public record Tally(int total, int errors, int warnings) {
  public static final Tally NONE = new Tally(0, 0, 0);

  public static Tally of(Health.Level level) {
    return new Tally(1, level == Health.Level.ERROR ? 1 : 0, level == Health.Level.WARNING ? 1 : 0);
  }

  public Tally plus(Tally other) {
    return new Tally(total + other.total, errors + other.errors, warnings + other.warnings);
  }

  public int problems() {
    return errors + warnings;
  }

  /** The number of problems, at the level of the worst. */
  public Optional<Health> badge() {
    return problems() == 0
        ? Optional.empty()
        : Optional.of(
            new Health(
                errors > 0 ? Health.Level.ERROR : Health.Level.WARNING, Words.number(problems())));
  }
}
