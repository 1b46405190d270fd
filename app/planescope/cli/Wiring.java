package planescope.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import planescope.access.AccessBoard;
import planescope.action.DeleteAction;
import planescope.action.ObjectAction;
import planescope.apply.ApplyFileAction;
import planescope.apply.Kustomize;
import planescope.audit.AuditBoard;
import planescope.changes.ChangesBoard;
import planescope.changes.ObjectHistory;
import planescope.edit.SchemaCheck;
import planescope.edit.SecretDataCheck;
import planescope.edit.WriteCheck;
import planescope.edit.WritePath;
import planescope.edit.store.DraftFiles;
import planescope.edit.store.FileDrafts;
import planescope.edit.store.Journal;
import planescope.health.ClaimCheck;
import planescope.health.CronJobCheck;
import planescope.health.Judge;
import planescope.health.ServiceCheck;
import planescope.health.WorkloadCheck;
import planescope.hosted.HostedHealth;
import planescope.hosted.HostedInspector;
import planescope.impact.ImpactCheck;
import planescope.kcp.Addresses;
import planescope.kcp.ApisBoard;
import planescope.kcp.BoundSchemaSource;
import planescope.kcp.KcpColumns;
import planescope.kcp.KcpHealth;
import planescope.kcp.MountCheck;
import planescope.kcp.MountsBoard;
import planescope.kcp.ShardsBoard;
import planescope.kcp.TypeInspector;
import planescope.kcp.WorkspaceColumns;
import planescope.kcp.WorkspaceFinder;
import planescope.kcp.WorkspaceInspector;
import planescope.metadata.DuplicateAction;
import planescope.metadata.MetadataAction;
import planescope.metadata.RemoveFinalizerAction;
import planescope.migration.BackupGuard;
import planescope.migration.BackupPanels;
import planescope.migration.Migrations;
import planescope.model.KindId;
import planescope.multicluster.ImportInspector;
import planescope.multicluster.MulticlusterHealth;
import planescope.multicluster.ServiceImportColumns;
import planescope.multicluster.ServiceMatrix;
import planescope.nav.CountedView;
import planescope.nav.NamedView;
import planescope.nav.Place;
import planescope.overview.KindTile;
import planescope.overview.Monitor;
import planescope.overview.MonitorSetup;
import planescope.panel.Inspector;
import planescope.pause.PauseAction;
import planescope.pause.PauseInspector;
import planescope.pause.PausedBoard;
import planescope.pause.Pauses;
import planescope.plane.CrdSource;
import planescope.plane.PlanePath;
import planescope.plane.live.login.Environment;
import planescope.plane.source.PlaneSource;
import planescope.plane.tree.PlaneTree;
import planescope.settings.SavedTab;
import planescope.settings.Settings;
import planescope.settings.SettingsFile;
import planescope.spaces.ControlPlaneColumns;
import planescope.spaces.ControlPlaneFinder;
import planescope.spaces.ControlPlaneHealth;
import planescope.spaces.ControlPlanesBoard;
import planescope.spaces.ProvidersBoard;
import planescope.summary.HealthInspector;
import planescope.summary.SummaryInspector;
import planescope.support.ErrorLog;
import planescope.table.EventColumns;
import planescope.versions.Corrections;
import planescope.versions.HiddenValuesInspector;
import planescope.versions.SchemaVersionAdvice;
import planescope.versions.VersionGuard;
import planescope.versions.VersionsBoard;
import planescope.workbench.FileSetup;
import planescope.workbench.NamespaceChoices;
import planescope.workbench.StorageWarnings;
import planescope.workbench.Workbench;
import planescope.workload.CordonAction;
import planescope.workload.ReconcileAction;
import planescope.workload.RestartAction;
import planescope.workload.RollBackAction;
import planescope.workload.RunCronJobAction;
import planescope.workload.ScaleAction;

/** Which features there are. A new finder, view or check is added here. */
public final class Wiring {
  private Wiring() {}

  /** Planes on the kubeconfig's hosts alone. */
  public static PlaneTree planes(PlaneSource source) {
    return planes(source, new Pauses(), () -> Settings.DEFAULT);
  }

  public static PlaneTree planes(
      PlaneSource source, Pauses pauses, Supplier<? extends PlaneTree.Consents> consents) {
    return new PlaneTree(
        source,
        List.of(new WorkspaceFinder(), new ControlPlaneFinder(pauses)),
        List.of(new CrdSource(), new BoundSchemaSource()),
        consents);
  }

  /** For a command. It goes through the ingresses that the user agreed to in the window. */
  static PlaneTree planes(PlaneSource source, Host host) {
    return planes(source, host, settings -> settings);
  }

  static PlaneTree planes(PlaneSource source, Host host, UnaryOperator<PlaneTree.Consents> widen) {
    try (var settings = new SettingsFile(host.configFolder(), host.err()::println)) {
      settings.whyWritesWait().ifPresent(why -> host.err().println("planescope: " + why));
      var consents = widen.apply(settings.current());
      return planes(source, new Pauses(), () -> consents);
    }
  }

  public static WritePath writePath(Journal journal, Corrections corrections, WriteCheck... more) {
    var checks =
        Stream.of(
            new SchemaCheck(),
            new SecretDataCheck(),
            new MountCheck(),
            new VersionGuard(corrections));
    return new WritePath(Stream.concat(checks, Stream.of(more)).toList(), journal);
  }

  public static Judge judge(PlaneTree planes) {
    return new Judge(
        List.of(
            new WorkloadCheck(),
            new CronJobCheck(),
            new ServiceCheck(),
            new ClaimCheck(),
            new KcpHealth(new Addresses(planes)),
            new MulticlusterHealth(),
            new ControlPlaneHealth(),
            new HostedHealth()));
  }

  /** In the order of menus. An object's header shows the last prominent ones as buttons. */
  public static List<ObjectAction> actions(
      PlaneTree planes, Pauses pauses, Corrections corrections, Kustomize kustomize) {
    return List.of(
        MetadataAction.LABEL,
        MetadataAction.ANNOTATE,
        new DuplicateAction(corrections),
        new RemoveFinalizerAction(),
        new RollBackAction(),
        new RestartAction(),
        new ScaleAction(),
        new RunCronJobAction(),
        new CordonAction(true),
        new CordonAction(false),
        new ReconcileAction(),
        new PauseAction(pauses, true),
        new PauseAction(pauses, false),
        new DeleteAction(planes),
        new ApplyFileAction(kustomize));
  }

  /** In the sidebar's order. */
  private static List<NamedView> views(
      PlaneTree planes, Pauses pauses, SettingsFile settings, Migrations migrations) {
    var addresses = new Addresses(planes);
    return List.of(
        new WorkspaceColumns(),
        new MountsBoard(addresses),
        new ApisBoard(addresses),
        new ShardsBoard(addresses),
        KcpColumns.BINDINGS,
        KcpColumns.SHARDS,
        KcpColumns.ENDPOINT_SLICES,
        KcpColumns.CACHED,
        KcpColumns.CLUSTER_CACHED,
        KcpColumns.MIGRATIONS,
        ServiceImportColumns.STANDARD,
        ServiceImportColumns.OF_GKE,
        new ServiceMatrix(
            planes,
            () ->
                settings.current().visit(planes.source().key()).tabs().stream()
                    .map(SavedTab::plane)
                    .toList()),
        new ControlPlanesBoard(pauses, judge(planes)),
        new ControlPlaneColumns(),
        new ProvidersBoard(pauses),
        new PausedBoard(planes, pauses),
        new EventColumns(),
        new ChangesBoard(),
        new VersionsBoard(catalog -> BackupPanels.ofPlane(catalog, migrations.backups())),
        new AccessBoard(),
        new AuditBoard(
            planes,
            judge(planes),
            () ->
                Optional.of(settings.current().visit(planes.source().key()).waivers())
                    .filter(file -> !file.isEmpty())
                    .map(Path::of)));
  }

  /** The overview's counts are in the order of the ids here. */
  private static Monitor monitor(
      PlaneTree planes, Pauses pauses, ObjectHistory history, List<NamedView> views) {
    var all = new LinkedHashMap<String, NamedView>();
    Stream.concat(
            views.stream(),
            Stream.of(
                new KindTile(KindId.NODES, "Nodes", "server"),
                new KindTile(KindId.DEPLOYMENTS, "Deployments", "copy"),
                new KindTile(KindId.PODS, "Pods", "box"),
                new KindTile(KindId.SERVICES, "Services", "globe")))
        .forEach(view -> all.put(view.id(), view));
    var tiles =
        Stream.of(
                "workspaces",
                "mounts",
                "service-imports",
                "gke-service-imports",
                "control-planes",
                "nodes",
                "deployments.apps",
                "pods",
                "services",
                "paused")
            .map(all::get)
            .map(Objects::requireNonNull)
            .toList();
    var counted =
        all.values().stream()
            .filter(CountedView.class::isInstance)
            .map(CountedView.class::cast)
            .toList();
    return new Monitor(new MonitorSetup(planes, judge(planes), pauses, history, counted, tiles));
  }

  /**
   * In the order of an object's overview, though a panel that flags the object moves to the top.
   */
  public static List<Inspector> inspectors(
      PlaneTree planes, Pauses pauses, Corrections corrections) {
    var addresses = new Addresses(planes);
    return List.of(
        new HealthInspector(judge(planes)),
        new HiddenValuesInspector(corrections),
        new WorkspaceInspector(addresses),
        new TypeInspector(addresses),
        new ImportInspector(planes),
        new ApisBoard(addresses),
        new HostedInspector(),
        new SummaryInspector(),
        new PauseInspector(planes, pauses));
  }

  static Workbench workbench(
      PlaneSource source,
      Host host,
      boolean readOnly,
      Optional<Place> start,
      Optional<Workbench.Other> other) {
    return workbench(source, host, readOnly, start, other, Optional.empty(), Optional.empty());
  }

  static Workbench workbench(
      PlaneSource source,
      Host host,
      boolean readOnly,
      Optional<Place> start,
      Optional<Workbench.Other> other,
      Optional<Path> files,
      Optional<PlanePath> planeOfFiles) {
    var folder = host.configFolder();
    var storageWarnings = new StorageWarnings();
    var journal = new Journal(folder, source.key(), storageWarnings);
    var settings = new SettingsFile(folder, storageWarnings);
    var draftFiles = new DraftFiles(folder, source.key(), storageWarnings);
    source.restrict(settings);
    var pauses = new Pauses();
    var planes = planes(source, pauses, settings::current);
    var migrations = new Migrations(folder, source.key(), storageWarnings);
    var views = views(planes, pauses, settings, migrations);
    var history = new ObjectHistory();
    var corrections = new Corrections();
    var kustomize = new Kustomize(new Environment(host.environment())::variables);

    return new Workbench(
        planes,
        views,
        inspectors(planes, pauses, corrections),
        actions(planes, pauses, corrections, kustomize),
        pauses,
        judge(planes),
        monitor(planes, pauses, history, views),
        history,
        new SchemaVersionAdvice(),
        writePath(
            journal, corrections, new ImpactCheck(planes), new BackupGuard(migrations.backups())),
        journal,
        migrations,
        corrections,
        draftFiles,
        draftFiles.claimAll(),
        new FileSetup(new FileDrafts(folder, storageWarnings), kustomize, files, planeOfFiles),
        storageWarnings,
        new ErrorLog(folder, storageWarnings),
        settings,
        new NamespaceChoices(settings, source.key(), start),
        file -> planes(SourceOptions.stored(file)),
        readOnly,
        start,
        other);
  }
}
