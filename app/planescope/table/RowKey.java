package planescope.table;

import planescope.model.ObjectName;

/** Tells a row from all others. {@code plane} is empty in a table of one plane. */
public record RowKey(String plane, ObjectName name) {}
