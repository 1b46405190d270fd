package planescope.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import planescope.audit.AuditBoard;
import planescope.kcp.Kcp;
import planescope.nav.Place;
import planescope.panel.Board;
import planescope.panel.Handover;
import planescope.panel.Intent;
import planescope.plane.PlanePath;
import planescope.views.access.AccessSheet;
import planescope.views.audit.CompareSheet;
import planescope.views.audit.SnapshotSheet;
import planescope.views.audit.WaiverSheet;
import planescope.views.changes.CompareTool;
import planescope.views.changes.HistoryTab;
import planescope.views.common.Command;
import planescope.views.common.Page;
import planescope.views.connect.ConnectTab;
import planescope.views.connect.ShellTool;
import planescope.views.core.ConsentSheet;
import planescope.views.core.Intents;
import planescope.views.core.WindowContext;
import planescope.views.core.WindowFeatures;
import planescope.views.core.WindowNavigator;
import planescope.views.data.DataTab;
import planescope.views.files.FilesTool;
import planescope.views.files.ManifestTool;
import planescope.views.kcp.NewMountSheet;
import planescope.views.kcp.NewWorkspaceSheet;
import planescope.views.kcp.WorkspaceBanner;
import planescope.views.kcp.WorkspaceCommands;
import planescope.views.kinds.KindsPage;
import planescope.views.logs.LogsTab;
import planescope.views.migration.MigrationBanners;
import planescope.views.migration.MigrationPage;
import planescope.views.object.ManagersTab;
import planescope.views.object.YamlTab;
import planescope.views.overview.OverviewPage;
import planescope.views.panel.BoardPage;
import planescope.views.spaces.ControlPlaneBanner;
import planescope.views.spaces.EnterSheet;
import planescope.views.table.TablePage;
import planescope.views.trace.TraceTab;
import planescope.views.versions.MapPage;
import planescope.views.versions.VersionsTab;

/** Which features the window has. A new page, detail tab or command on a plane is added here. */
public final class Features {
  private Features() {}

  public static WindowFeatures all() {
    return new WindowFeatures(
        pages(),
        List.of(
            new DataTab(),
            new TraceTab(),
            new LogsTab(),
            new ConnectTab(),
            new YamlTab(),
            new HistoryTab(),
            new VersionsTab(),
            new ManagersTab()),
        List.of(new ShellTool(), new CompareTool(), new ManifestTool()),
        List.of(
            new WorkspaceCommands(),
            ControlPlaneBanner::commands,
            EnterSheet::leaveCommands,
            Features::handover),
        List.of(ControlPlaneBanner::new, WorkspaceBanner::new, MigrationBanners::new),
        Map.of(Kcp.WORKSPACES, NewWorkspaceSheet::open),
        intentHandlers(),
        List.of(new FilesTool()));
  }

  private static List<WindowFeatures.PageType<?>> pages() {
    return List.of(
        new WindowFeatures.PageType<>(
            Place.Overview.class, (_, _) -> "Overview", OverviewPage::new),
        new WindowFeatures.PageType<>(Place.AllKinds.class, (_, _) -> "All kinds", KindsPage::new),
        new WindowFeatures.PageType<>(Place.Table.class, TablePage::titleOf, TablePage::new),
        new WindowFeatures.PageType<>(Place.VersionMap.class, (_, _) -> "Versions", MapPage::new),
        new WindowFeatures.PageType<>(
            Place.Migration.class, (_, _) -> "Migration", MigrationPage::new),
        new WindowFeatures.PageType<>(
            Place.Board.class,
            (workbench, place) -> workbench.boardAt(place).map(Board::title).orElse("All kinds"),
            // The settings may name a board that this release lacks.
            (window, navigator, place) ->
                window
                    .workbench()
                    .boardAt(place)
                    .<Page>map(board -> new BoardPage(window, navigator, board, place.plane()))
                    .orElseGet(() -> new KindsPage(window, navigator, place))));
  }

  private static List<Command> handover(
      WindowContext window, WindowNavigator navigator, PlanePath plane) {
    var buttons = new ArrayList<>(new Handover(window.workbench().planes()).actions(plane));
    buttons.addAll(AuditBoard.snapshotActions(plane));
    return new Intents(window, navigator).commands(buttons);
  }

  private static List<WindowFeatures.IntentHandler<?>> intentHandlers() {
    return List.of(
        inWindow(
            Intent.CheckAccess.class,
            (window, asked) ->
                AccessSheet.open(
                    window.overlay(),
                    window.workbench().planes().open(asked.plane()),
                    asked.isGroup(),
                    asked.subject())),
        inWindow(
            Intent.TakeSnapshot.class,
            (window, asked) -> SnapshotSheet.open(window, asked.plane())),
        inWindow(Intent.Waive.class, (window, asked) -> new WaiverSheet(window).waive(asked)),
        inWindow(
            Intent.ChooseWaivers.class,
            (window, asked) -> new WaiverSheet(window).choose(asked.onChosen())),
        inWindow(Intent.AllowHost.class, ConsentSheet::open),
        inWindow(
            Intent.Compare.class,
            (window, asked) -> new CompareSheet(window, asked.plane()).open()),
        inWindow(
            Intent.NewMount.class,
            (window, asked) ->
                new NewMountSheet(window, window.workbench().planes().open(asked.plane())).open()),
        new WindowFeatures.IntentHandler<>(
            Intent.Enter.class,
            (intents, asked) ->
                new EnterSheet(intents.window(), intents.navigator(), asked.controlPlane())
                    .open()));
  }

  private static <I extends Intent> WindowFeatures.IntentHandler<I> inWindow(
      Class<I> type, BiConsumer<WindowContext, I> action) {
    return new WindowFeatures.IntentHandler<>(
        type, (intents, asked) -> action.accept(intents.window(), asked));
  }
}
