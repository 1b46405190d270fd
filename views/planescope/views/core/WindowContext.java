package planescope.views.core;

import java.util.Optional;
import planescope.action.Jobs;
import planescope.forward.Forwards;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.views.common.Command;
import planescope.views.common.Navigator;
import planescope.views.common.Overlay;
import planescope.views.common.Pins;
import planescope.views.draft.Drafts;
import planescope.views.write.ActionFlow;
import planescope.workbench.Workbench;

/**
 * What every page shares.
 *
 * @param switchSource leaves the user's contexts for the sample, or the other way round
 */
public record WindowContext(
    Workbench workbench,
    WindowFeatures features,
    Overlay overlay,
    Drafts drafts,
    ActionFlow actions,
    Jobs jobs,
    Forwards forwards,
    Sessions sessions,
    Pins pins,
    Optional<Command> switchSource) {
  /** For a plane that can't be read: opens the object that it stands for, which may say why. */
  public Optional<Command> seeWhy(PlanePath plane, Navigator navigator) {
    if (plane.steps().isEmpty()) {
      return Optional.empty();
    }
    var step = plane.steps().getLast();
    return workbench
        .planes()
        .kindOf(step)
        .map(kind -> Place.of(plane.parent(), kind, new ObjectName(step.group(), step.name())))
        .map(
            object ->
                Command.of(
                    "See its status in " + plane.parent().name(), () -> navigator.go(object)));
  }
}
