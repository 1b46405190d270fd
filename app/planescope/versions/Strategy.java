package planescope.versions;

/** How a server converts a kind between versions. */
public enum Strategy {
  NONE("None"),
  WEBHOOK("Webhook"),

  /** Declared as None, but converted by kcp's own code. */
  KCP("None, but kcp converts it"),
  BUILT_IN("Built in"),

  /** The definition can't be read. */
  UNKNOWN("Unknown");

  private final String title;

  Strategy(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
