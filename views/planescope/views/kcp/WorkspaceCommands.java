package planescope.views.kcp;

import java.util.List;
import planescope.kcp.Addresses;
import planescope.kcp.Kcp;
import planescope.panel.Intent;
import planescope.plane.PlanePath;
import planescope.views.common.Command;
import planescope.views.common.Fx;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.core.Intents;
import planescope.views.core.WindowContext;
import planescope.views.core.WindowFeatures;
import planescope.views.core.WindowNavigator;

/** What can be done with a plane that is, or may be, a kcp workspace. */
public final class WorkspaceCommands implements WindowFeatures.PlaneCommands {
  @Override
  public List<Command> on(WindowContext window, WindowNavigator navigator, PlanePath plane) {
    var planes = window.workbench().planes();
    var catalog = planes.tryOpen(plane);
    if (catalog.isEmpty()
        || plane.is(PlanePath.Role.CONTROL_PLANE)
        || (plane.steps().isEmpty() && !catalog.get().known().map(Kcp::isServedBy).orElse(true))) {
      return List.of();
    }
    Runnable copy =
        () ->
            Fx.latestTask()
                .run(
                    () -> new Addresses(planes).of(plane),
                    path -> new Intents(window, navigator).run(new Intent.Copy(path)),
                    failure -> window.overlay().toast(Tone.DANGER, failure.getMessage()));
    return List.of(
        Command.of(
            "Open a workspace by path or name…",
            Shortcut.OPEN_PATH,
            () -> new OpenWorkspaceSheet(window, catalog.get(), navigator::enter).open()),
        Command.of("Copy workspace path", copy));
  }
}
