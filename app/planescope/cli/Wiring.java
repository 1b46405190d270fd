package planescope.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import planescope.access.AccessBoard;
import planescope.action.DeleteAction;
import planescope.action.ObjectAction;
import planescope.apply.ApplyFileAction;
import planescope.audit.AuditBoard;
import planescope.edit.SchemaCheck;
import planescope.edit.SecretDataCheck;
import planescope.edit.WritePath;
import planescope.edit.store.DraftFiles;
import planescope.edit.store.Journal;
import planescope.kcp.Addresses;
import planescope.kcp.ApisBoard;
import planescope.kcp.BindingColumns;
import planescope.kcp.BoundSchemaSource;
import planescope.kcp.MountCheck;
import planescope.kcp.MountsBoard;
import planescope.kcp.TypeInspector;
import planescope.kcp.WorkspaceColumns;
import planescope.kcp.WorkspaceFinder;
import planescope.kcp.WorkspaceInspector;
import planescope.multicluster.ImportInspector;
import planescope.multicluster.ServiceImportColumns;
import planescope.multicluster.ServiceMatrix;
import planescope.nav.NamedView;
import planescope.nav.Place;
import planescope.panel.Inspector;
import planescope.pause.PauseAction;
import planescope.pause.PauseInspector;
import planescope.pause.PausedBoard;
import planescope.pause.Pauses;
import planescope.plane.CrdSource;
import planescope.plane.source.PlaneSource;
import planescope.plane.tree.PlaneTree;
import planescope.settings.SavedTab;
import planescope.settings.Settings;
import planescope.settings.SettingsFile;
import planescope.spaces.ControlPlaneColumns;
import planescope.spaces.ControlPlaneFinder;
import planescope.spaces.ControlPlanesBoard;
import planescope.spaces.ProvidersBoard;
import planescope.support.ErrorLog;
import planescope.versions.HiddenValuesInspector;
import planescope.versions.SchemaVersionAdvice;
import planescope.versions.VersionGuard;
import planescope.versions.VersionsBoard;
import planescope.workbench.StorageWarnings;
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

  /** In the order of menus. */
  public static List<ObjectAction> actions(PlaneTree planes, Pauses pauses) {
    return List.of(
        new PauseAction(pauses, true),
        new PauseAction(pauses, false),
        new DeleteAction(planes),
        new ApplyFileAction());
  }

  /** In the sidebar's order. */
  private static List<NamedView> views(PlaneTree planes, Pauses pauses, SettingsFile settings) {
    var addresses = new Addresses(planes);
    return List.of(
        new WorkspaceColumns(),
        new MountsBoard(addresses),
        new ApisBoard(addresses),
        new BindingColumns(),
        new ServiceImportColumns(),
        new ServiceMatrix(
            planes,
            () ->
                settings.current().visit(planes.source().key()).tabs().stream()
                    .map(SavedTab::plane)
                    .toList()),
        new ControlPlanesBoard(pauses),
        new ControlPlaneColumns(),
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
    var storageWarnings = new StorageWarnings();
    var journal = new Journal(folder, source.key(), storageWarnings);
    var settings = new SettingsFile(folder, storageWarnings);
    var draftFiles = new DraftFiles(folder, source.key(), storageWarnings);
    source.restrict(settings);
    var pauses = new Pauses();
    var planes = planes(source, pauses, settings::current);
    return new Workbench(
        planes,
        views(planes, pauses, settings),
        inspectors(planes, pauses),
        actions(planes, pauses),
        pauses,
        new SchemaVersionAdvice(),
        writePath(journal),
        journal,
        draftFiles,
        draftFiles.claimAll(),
        storageWarnings,
        new ErrorLog(folder, storageWarnings),
        settings,
        file -> planes(SourceOptions.stored(file)),
        readOnly,
        start,
        other);
  }
}
