package planescope.insight;

/** A button. */
public record Action(String label, Intent intent) {}
