package planescope.views.shell;

import java.util.ArrayList;
import java.util.List;
import planescope.audit.AuditBoard;
import planescope.insight.Handoff;
import planescope.insight.Intent;
import planescope.kcp.Addresses;
import planescope.kcp.Kcp;
import planescope.plane.PlanePath;
import planescope.views.common.Command;
import planescope.views.common.Latest;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.draft.Desk;
import planescope.views.insight.Intents;
import planescope.views.kcp.OpenWorkspaceSheet;

/** What can be done with a plane as a whole, from the palette or from its node in the tree. */
record PlaneCommands(Desk desk, Tabs tabs) {
  List<Command> on(PlanePath plane) {
    var planes = desk.workbench().planes();
    var commands = new ArrayList<Command>();
    boolean inKcp =
        !plane.is(PlanePath.Role.CONTROL_PLANE)
            && (!plane.steps().isEmpty()
                || planes
                    .tryOpen(plane)
                    .filter(catalog -> catalog.known().map(Kcp::isServedBy).orElse(true))
                    .isPresent());
    if (inKcp) {
      commands.add(
          Command.of(
              "Open a workspace by path or name…",
              Shortcut.OPEN_PATH,
              () ->
                  planes
                      .tryOpen(plane)
                      .ifPresent(
                          catalog -> new OpenWorkspaceSheet(desk, catalog, tabs::enter).open())));
      commands.add(
          Command.of(
              "Copy workspace path",
              () ->
                  new Latest()
                      .run(
                          () -> new Addresses(planes).of(plane),
                          path -> new Intents(desk, tabs).run(new Intent.Copy(path)),
                          failure -> desk.overlay().toast(Tone.DANGER, failure.getMessage()))));
    }
    if (plane.is(PlanePath.Role.CONTROL_PLANE)) {
      planes
          .tryOpen(plane.parent())
          .filter(space -> space.plane().origin().isServer())
          .ifPresent(
              space ->
                  commands.add(
                      Command.of(
                          "Choose the ingress for control planes…",
                          () -> ControlPlaneBanner.ask(desk, tabs, space))));
    }
    commands.addAll(new Intents(desk, tabs).commands(new Handoff(planes).actions(plane)));
    commands.addAll(new Intents(desk, tabs).commands(AuditBoard.snapshotActions(plane)));
    if (planes.source().access(plane.root()).isPresent()) {
      commands.add(
          Command.of(
              "Context settings: read-only and colour…",
              () -> ContextSheet.open(desk, plane.root(), tabs::rebuildAll)));
    }
    commands.add(Command.of("Pin or unpin " + plane.name(), () -> desk.pins().toggle(plane)));
    return commands;
  }
}
