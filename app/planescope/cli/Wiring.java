package planescope.cli;

import java.util.List;
import java.util.Optional;
import planescope.edit.SchemaCheck;
import planescope.edit.StorageVersionGuard;
import planescope.edit.WritePath;
import planescope.edit.keep.DraftFiles;
import planescope.edit.keep.Journal;
import planescope.insight.Inspector;
import planescope.kcp.Addresses;
import planescope.kcp.ApisBoard;
import planescope.kcp.BindingsView;
import planescope.kcp.BoundSchemaSource;
import planescope.kcp.MountCheck;
import planescope.kcp.MountsBoard;
import planescope.kcp.TypeInspector;
import planescope.kcp.WorkspaceFinder;
import planescope.kcp.WorkspaceInspector;
import planescope.kcp.WorkspacesView;
import planescope.multicluster.ServiceImportsView;
import planescope.plane.CrdSource;
import planescope.plane.PlaneSource;
import planescope.plane.PlaneTree;
import planescope.settings.ConfigFolder;
import planescope.settings.NamedView;
import planescope.settings.Place;
import planescope.settings.SettingsFile;
import planescope.spaces.ControlPlaneFinder;
import planescope.spaces.ControlPlanesView;
import planescope.workbench.Troubles;
import planescope.workbench.Workbench;

/** Which features there are. A new finder, view or check is added here. */
public final class Wiring {
  private Wiring() {}

  public static PlaneTree planes(PlaneSource source) {
    return new PlaneTree(
        source,
        List.of(new WorkspaceFinder(), new ControlPlaneFinder()),
        List.of(new CrdSource(), new BoundSchemaSource()));
  }

  public static WritePath writePath(Journal journal) {
    return new WritePath(
        List.of(new SchemaCheck(), new MountCheck(), new StorageVersionGuard()), journal);
  }

  /** In the sidebar's order. */
  public static List<NamedView> views(PlaneTree planes) {
    var addresses = new Addresses(planes);
    return List.of(
        new WorkspacesView(),
        new MountsBoard(addresses),
        new ApisBoard(addresses),
        new BindingsView(),
        new ServiceImportsView(),
        new ControlPlanesView());
  }

  public static List<Inspector> inspectors(PlaneTree planes) {
    var addresses = new Addresses(planes);
    return List.of(
        new WorkspaceInspector(addresses), new TypeInspector(addresses), new ApisBoard(addresses));
  }

  static Workbench workbench(
      PlaneSource source, Host host, boolean readOnly, Optional<Place> start) {
    var folder = ConfigFolder.locate(host.osName(), host.environment(), host.home());
    var troubles = new Troubles();
    var journal = new Journal(folder, source.key(), troubles);
    var planes = planes(source);
    return new Workbench(
        planes,
        views(planes),
        inspectors(planes),
        writePath(journal),
        journal,
        new DraftFiles(folder, source.key(), troubles),
        troubles,
        new SettingsFile(folder, troubles),
        readOnly,
        start);
  }
}
