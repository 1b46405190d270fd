package planescope.table;

import planescope.model.ObjectName;

/** Tells a row from all others. {@code plane} is empty in a table of one plane. */
public record RowKey(String plane, ObjectName name) {
  // See KindId.
  @Override
  public boolean equals(Object other) {
    return other instanceof RowKey key && name.equals(key.name) && plane.equals(key.plane);
  }

  @Override
  public int hashCode() {
    return 31 * plane.hashCode() + name.hashCode();
  }
}
