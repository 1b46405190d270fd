package planescope.views.shell;

import java.util.ArrayList;
import java.util.List;
import planescope.plane.PlanePath;
import planescope.views.common.Command;
import planescope.views.core.WindowContext;

/** What can be done with a plane as a whole, from the palette or from its node in the tree. */
record PlaneCommands(WindowContext window, Tabs tabs) {
  List<Command> on(PlanePath plane) {
    var planes = window.workbench().planes();
    var commands = new ArrayList<Command>();
    window
        .features()
        .planeCommands()
        .forEach(more -> commands.addAll(more.on(window, tabs, plane)));
    if (planes.source().access(plane.root()).isPresent()) {
      commands.add(
          Command.of(
              "Context settings: read-only and colour…",
              () -> ContextSheet.open(window, plane.root(), tabs::rebuildAll)));
    }
    commands.add(Command.of("Pin or unpin " + plane.name(), () -> window.pins().toggle(plane)));
    return commands;
  }
}
