package planescope.model;

/** A state as a badge shows it: always a word, never colour alone. */
public record Health(Level level, String word) {
  public static final Health TERMINATING = new Health(Level.BUSY, "Terminating");

  /** How a state should look. Of several, the last in this order is shown. */
  public enum Level {
    NEUTRAL,
    GOOD,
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

  public static Health paused(String word) {
    return new Health(Level.PAUSED, word);
  }

  public boolean isProblem() {
    return level == Level.WARNING || level == Level.ERROR;
  }

  /** A problem, or work that is under way. */
  public boolean needsAttention() {
    return level == Level.BUSY || level == Level.WARNING || level == Level.ERROR;
  }
}
