package planescope.panel;

/** A button. */
public record PanelButton(String label, Intent intent) {}
