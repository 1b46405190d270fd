package planescope.table;

import planescope.model.ObjectName;

/** Tells a row from all others. {@code workspace} is empty in a table of one plane. */
public record RowKey(String workspace, ObjectName name) {}
