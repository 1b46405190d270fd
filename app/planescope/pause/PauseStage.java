package planescope.pause;

import planescope.model.Health;

/** Where an object stands, from what was asked for and what was observed. */
public enum PauseStage {
  RUNNING("Running", Health.Level.GOOD),
  PAUSING("Pausing", Health.Level.BUSY),
  PAUSED("Paused", Health.Level.PAUSED),
  RESUMING("Resuming", Health.Level.BUSY),

  /** Asked to pause, where nothing will ever confirm it. */
  REQUESTED("Pause requested", Health.Level.PAUSED);

  private final String word;
  private final Health.Level level;

  PauseStage(String word, Health.Level level) {
    this.word = word;
    this.level = level;
  }

  public Health health() {
    return new Health(level, word);
  }

  public boolean isAsked() {
    return this == PAUSING || this == PAUSED || this == REQUESTED;
  }

  public boolean isBetween() {
    return this == PAUSING || this == RESUMING;
  }
}
