package planescope.pause;

/** Where an object stands, from what was asked for and what was observed. */
public enum PauseStage {
  RUNNING,
  PAUSING,
  PAUSED,
  RESUMING,

  /** Asked to pause, where the request is all there is: no controller ever confirms it. */
  DECLARED,

  /** Asked to pause, where what would confirm it can't be read. */
  REQUESTED;

  public boolean isAsked() {
    return this != RUNNING && this != RESUMING;
  }

  public boolean isBetween() {
    return this == PAUSING || this == RESUMING;
  }
}
