package planescope.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import planescope.access.AccessBoard;
import planescope.audit.AuditBoard;
import planescope.edit.SchemaCheck;
import planescope.edit.SecretDataCheck;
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
import planescope.model.ErrorLog;
import planescope.multicluster.ImportInspector;
import planescope.multicluster.ServiceImportsView;
import planescope.multicluster.ServiceMatrix;
import planescope.pause.PauseInspector;
import planescope.pause.PausedBoard;
import planescope.pause.Pauses;
import planescope.plane.CrdSource;
import planescope.plane.PlaneSource;
import planescope.plane.PlaneTree;
import planescope.settings.NamedView;
import planescope.settings.Place;
import planescope.settings.Settings;
import planescope.settings.SettingsFile;
import planescope.spaces.ControlPlaneFinder;
import planescope.spaces.ControlPlanesBoard;
import planescope.spaces.ControlPlanesView;
import planescope.spaces.ProvidersBoard;
import planescope.versions.HiddenValuesInspector;
import planescope.versions.VersionGuard;
import planescope.versions.VersionsBoard;
import planescope.workbench.Troubles;
import planescope.workbench.Workbench;

/** Which features there are. A new finder, view or check is added here. */
public final class Wiring {
  private Wiring() {}

  /** Planes on the kubeconfig's hosts alone. */
  public static PlaneTree planes(PlaneSource source) {
    return planes(source, new Pauses(), () -> Settings.DEFAULT);
  }

  public static PlaneTree planes(PlaneSource source, Pauses pauses, Supplier<Settings> settings) {
    return new PlaneTree(
        source,
        List.of(new WorkspaceFinder(), new ControlPlaneFinder(pauses)),
        List.of(new CrdSource(), new BoundSchemaSource()),
        space -> settings.get().ingressOf(space));
  }

  /** For a command. It goes through the ingresses that the user agreed to in the window. */
  static PlaneTree planes(PlaneSource source, Host host) {
    try (var settings = new SettingsFile(host.configFolder(), host.err()::println)) {
      settings.whyWritesWait().ifPresent(why -> host.err().println("planescope: " + why));
      return planes(source, new Pauses(), settings::current);
    }
  }

  public static WritePath writePath(Journal journal) {
    return new WritePath(
        List.of(new SchemaCheck(), new SecretDataCheck(), new MountCheck(), new VersionGuard()),
        journal);
  }

  /** In the sidebar's order. */
  private static List<NamedView> views(PlaneTree planes, Pauses pauses, SettingsFile settings) {
    var addresses = new Addresses(planes);
    return List.of(
        new WorkspacesView(),
        new MountsBoard(addresses),
        new ApisBoard(addresses),
        new BindingsView(),
        new ServiceImportsView(),
        new ServiceMatrix(
            planes,
            () ->
                settings.current().visit(planes.source().key()).tabs().stream()
                    .map(Place::plane)
                    .toList()),
        new ControlPlanesBoard(pauses),
        new ControlPlanesView(),
        new ProvidersBoard(pauses),
        new PausedBoard(planes, pauses),
        new VersionsBoard(),
        new AccessBoard(),
        new AuditBoard(planes));
  }

  public static List<Inspector> inspectors(PlaneTree planes, Pauses pauses) {
    var addresses = new Addresses(planes);
    return List.of(
        new HiddenValuesInspector(),
        new WorkspaceInspector(addresses),
        new TypeInspector(addresses),
        new ApisBoard(addresses),
        new ImportInspector(),
        new PauseInspector(pauses));
  }

  static Workbench workbench(
      PlaneSource source,
      Host host,
      boolean readOnly,
      Optional<Place> start,
      Optional<Workbench.Other> other) {
    var folder = host.configFolder();
    var troubles = new Troubles();
    var journal = new Journal(folder, source.key(), troubles);
    var settings = new SettingsFile(folder, troubles);
    source.restrict(settings);
    var pauses = new Pauses();
    var planes = planes(source, pauses, settings::current);
    return new Workbench(
        planes,
        views(planes, pauses, settings),
        inspectors(planes, pauses),
        pauses,
        writePath(journal),
        journal,
        new DraftFiles(folder, source.key(), troubles),
        troubles,
        new ErrorLog(folder, troubles),
        settings,
        file -> planes(SourceOptions.stored(file)),
        readOnly,
        start,
        other);
  }
}
