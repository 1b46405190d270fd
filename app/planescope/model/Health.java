package planescope.model;

import java.util.Optional;

/** A state as a badge shows it: always a word, never colour alone. */
public record Health(Level level, String word) {
  public static final Health TERMINATING = new Health(Level.BUSY, "Terminating");

  /** How a state should look. */
  public enum Level {
    GOOD,
    NEUTRAL,
    PAUSED,
    BUSY,
    WARNING,
    ERROR
  }

  public static Health good(String word) {
    return new Health(Level.GOOD, word);
  }

  public static Health neutral(String word) {
    return new Health(Level.NEUTRAL, word);
  }

  public static Health busy(String word) {
    return new Health(Level.BUSY, word);
  }

  public static Health warning(String word) {
    return new Health(Level.WARNING, word);
  }

  public static Health error(String word) {
    return new Health(Level.ERROR, word);
  }

  /** What an object's Ready condition says, if it has one. */
  public static Optional<Health> ofReady(Resource resource) {
    if (resource.isTerminating()) {
      return Optional.of(TERMINATING);
    }
    return resource
        .condition("Ready")
        .map(
            ready ->
                switch (ready.status()) {
                  case "True" -> new Health(Level.GOOD, "Ready");
                  case "False" -> new Health(Level.WARNING, "Not ready");
                  default -> new Health(Level.NEUTRAL, "Unknown");
                });
  }

  public boolean needsAttention() {
    return level == Level.BUSY || level == Level.WARNING || level == Level.ERROR;
  }
}
