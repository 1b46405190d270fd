package planescope.plane.query;

/** A table column as the server defines it. kubectl shows a wide one only with -o wide. */
public record Column(String name, String type, String description, boolean wide) {
  public static final Column NAME = new Column("Name", "string", "", false);
  public static final Column AGE = new Column("Age", "date", "", false);
}
