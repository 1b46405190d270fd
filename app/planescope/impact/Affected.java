package planescope.impact;

import planescope.model.FieldPath;

/**
 * One effect on one field of an object. {@code path} is in {@code version}, or was hidden by it.
 */
public record Affected(Effect effect, String version, FieldPath path, String message) {}
