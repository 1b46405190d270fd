package planescope.table;

/** A column of a live table. A wide one starts hidden. */
public record Heading(String name, Type type, String description, boolean wide) {
  /** How a column is drawn and sorted. */
  public enum Type {
    NAME,
    NAMESPACE,
    TEXT,
    NUMBER,
    /** The time since the row's own time, which keeps counting. */
    AGE,
    /** The time since something else, which counts on from what the server printed. */
    ELAPSED,
    /** A duration that has ended, as the server printed it. */
    DURATION,
    /** Leads to the object that the row is about. */
    LINK,
    HEALTH
  }
}
