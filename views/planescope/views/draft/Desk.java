package planescope.views.draft;

import java.util.Optional;
import planescope.views.common.Command;
import planescope.views.common.Overlay;
import planescope.views.common.Pins;
import planescope.workbench.Workbench;

/**
 * What every screen shares.
 *
 * @param switchSource leaves the user's contexts for the sample, or the other way round
 */
public record Desk(
    Workbench workbench,
    Overlay overlay,
    Drafts drafts,
    DirectEdits edits,
    Pins pins,
    Optional<Command> switchSource) {}
