package planescope.edit.assist;

import planescope.edit.TextEdit;

/**
 * One line of the completion list.
 *
 * @param leadsOn whether more can be completed right after it
 */
public record Suggestion(
    String label,
    String detail,
    String description,
    boolean required,
    TextEdit edit,
    boolean leadsOn) {}
