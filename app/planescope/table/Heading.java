package planescope.table;

/** A column of a live table. A wide one starts hidden. */
public record Heading(String name, Type type, String description, boolean wide) {
  /** How a column is drawn and sorted. */
  public enum Type {
    NAME,
    NAMESPACE,
    TEXT,
    NUMBER,
    /** The time since the object was created, which keeps counting. */
    AGE,
    /** Any other duration, as the server printed it. */
    DURATION,
    HEALTH
  }
}
