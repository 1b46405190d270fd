package planescope.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import planescope.action.Batch;
import planescope.action.EditAction;
import planescope.action.ObjectAction;
import planescope.edit.Edit;
import planescope.metadata.MetadataAction;
import planescope.migration.Backup;
import planescope.migration.CrdStepAction;
import planescope.migration.FieldUse;
import planescope.migration.MigrationCheck;
import planescope.migration.MigrationPlan;
import planescope.migration.MigrationRun;
import planescope.migration.MigrationState;
import planescope.migration.RestoreAction;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.plane.PlanePath;
import planescope.versions.Corrections;
import planescope.versions.MappingFile;
import planescope.versions.map.Mapping;
import planescope.workbench.Workbench;
import tools.jackson.databind.JsonNode;

/**
 * Takes one kind through a change of its CRD and a migration, as the window does but without one.
 */
public final class Rollout implements AutoCloseable {
  public final Workbench workbench;
  public final Catalog catalog;
  public final KindId kind;
  private final Actions actions;

  public Rollout(Path home, Path kubeconfig, KindId kind) {
    this.workbench = App.workbench(home, Map.of(), "--kubeconfig", kubeconfig.toString());
    this.catalog = workbench.planes().open(PlanePath.of("test"));
    this.kind = kind;
    this.actions = new Actions(workbench.journal(), workbench.writes());
  }

  public MigrationState state() {
    return MigrationState.read(catalog, kind, workbench.migrations()).orElseThrow();
  }

  public MigrationCheck check() {
    return MigrationCheck.of(state(), workbench.migrations());
  }

  public List<Backup> backups() {
    return workbench.migrations().backups().of(catalog.plane(), kind);
  }

  public Batch review(ObjectAction action) {
    return actions.review(action, catalog, List.of(), Map.of());
  }

  public Batch review(ObjectAction action, String namespace, String name) {
    var ref =
        new ObjectRef(
            catalog,
            state().versions().kind().in(state().storage()),
            new ObjectName(namespace, name));
    return actions.review(action, catalog, List.of(ref), Map.of(MetadataAction.KEY, "touched"));
  }

  public Batch choose(Batch batch, String alternative) {
    return actions.choose(batch, alternative);
  }

  public Batch send(Batch batch) {
    return actions.send(batch);
  }

  /** Reviews and sends, until nothing is left. */
  public void carryOut(ObjectAction action) {
    var batch = review(action);
    while (!batch.ready().isEmpty()) {
      batch = send(batch);
    }
    assertThat(Actions.failures(batch)).isEmpty();
  }

  public CrdStepAction step(CrdStepAction.Step step, String version) {
    return new CrdStepAction(workbench.migrations(), kind, step, version);
  }

  public RestoreAction restoring(Backup backup) {
    return new RestoreAction(workbench.migrations(), workbench.corrections(), backup);
  }

  /** Returns once the server has taken up the CRD's storage version. */
  public void awaitStorage() {
    eventually(
        () ->
            assertThat(catalog.plane().storageVersion(state().versions().kind()))
                .contains(state().storage()));
  }

  public void changeCrd(JsonNode crd) {
    carryOut(new EditAction(new Edit.Apply(new Resource(crd), "", true), false));
    awaitStorage();
  }

  public MigrationRun newRun(Set<String> accepted) {
    awaitStorage();
    var state = state();
    var plan = new ArrayList<MappingFile>();
    for (var from : state.sources()) {
      var use = FieldUse.of(state, workbench.migrations().backups(), from);
      plan.add(
          MigrationPlan.of(state, workbench.corrections(), use, from, state.storage())
              .file(state.versions().kind()));
    }
    return new MigrationRun(
        catalog, kind, workbench.migrations(), workbench.writes(), plan, accepted);
  }

  /** Returns each object that is left, with the reason. */
  public List<String> rewrite(String... acceptedUids) {
    return describe(newRun(Set.of(acceptedUids)).run(_ -> {}).check().orElseThrow());
  }

  public static List<String> describe(MigrationCheck check) {
    return check.pending().stream()
        .map(each -> (each.name().name() + ": " + each.why()).strip())
        .toList();
  }

  public void correct(String from, String to, Mapping.Entry entry) {
    var versions = state().versions();
    var key = Corrections.Key.of(catalog, versions, from, to);
    workbench.corrections().set(key, versions, workbench.corrections().of(key).with(entry));
  }

  /** Trims storedVersions, stops serving the old version and removes it. */
  public void retire(String old) {
    carryOut(step(CrdStepAction.Step.TRIM, state().storage()));
    carryOut(step(CrdStepAction.Step.STOP_SERVING, old));
    carryOut(step(CrdStepAction.Step.REMOVE, old));
  }

  @Override
  public void close() {
    actions.close();
    workbench.close();
  }
}
