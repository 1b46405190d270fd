package planescope.views.draft;

import planescope.views.common.Overlay;
import planescope.views.common.Pins;
import planescope.workbench.Workbench;

/** What every screen shares. */
public record Desk(
    Workbench workbench, Overlay overlay, Drafts drafts, DirectEdits edits, Pins pins) {}
