package planescope.views.migration;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planescope.action.Job;
import planescope.action.JobReport;
import planescope.action.Jobs;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.async.Observed;
import planescope.async.ObservedValue;
import planescope.edit.store.JournalledWrite;
import planescope.migration.Backup;
import planescope.migration.FieldUse;
import planescope.migration.MigrationCheck;
import planescope.migration.MigrationJob;
import planescope.migration.MigrationPlan;
import planescope.migration.MigrationRun;
import planescope.migration.MigrationState;
import planescope.model.KindId;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.support.Tasks;
import planescope.workbench.Workbench;

/** What the migration page knows, as each read of the plane comes in. It holds no controls. */
final class MigrationViewModel implements AutoCloseable {
  /** Something that is being read. */
  sealed interface Reading<T> {
    record Busy<T>() implements Reading<T> {}

    record Failed<T>(PlaneException cause) implements Reading<T> {}

    record Ready<T>(T value) implements Reading<T> {}

    default Optional<T> known() {
      return this instanceof Ready<T>(var value) ? Optional.of(value) : Optional.empty();
    }
  }

  /** {@code state} is empty where the plane has no such CRD. */
  record Loaded(Optional<MigrationState> state, List<Backup> backups) {}

  final Catalog catalog;
  final KindId kind;

  private final Tasks tasks;
  private final Workbench workbench;
  private final Jobs jobs;
  private final Lifetime lifetime;
  private final LatestTask loading;
  private final LatestTask planning;
  private final LatestTask checking;
  private final ObservedValue<Long> changes = new ObservedValue<>(0L);
  private Map<String, FieldUse> uses = new ConcurrentHashMap<>();
  private Reading<Loaded> loaded = new Reading.Busy<>();
  private Reading<List<MigrationPlan>> plans = new Reading.Busy<>();
  private Reading<MigrationCheck> check = new Reading.Busy<>();
  private Optional<MigrationJob> job = Optional.empty();
  private Map<String, MigrationCheck.Pending> failures = Map.of();
  private Optional<String> chosenTarget = Optional.empty();

  MigrationViewModel(Tasks tasks, Workbench workbench, Jobs jobs, Place.Migration place) {
    this.tasks = tasks;
    this.workbench = workbench;
    this.jobs = jobs;
    this.catalog = workbench.planes().open(place.plane());
    this.kind = KindId.parse(place.kind());
    this.lifetime = new Lifetime(tasks);
    this.loading = new LatestTask(tasks);
    this.planning = new LatestTask(tasks);
    this.checking = new LatestTask(tasks);
    Mailbox<JournalledWrite> writes = lifetime.mailbox(_ -> reload());
    lifetime.onClose(
        workbench
            .journal()
            .onWrite(
                write -> {
                  if (write.destination().plane().equals(place.plane())
                      && write.name().name().equals(kind.toString())) {
                    catalog.refresh();
                    writes.accept(write);
                  }
                }));
    lifetime.onClose(jobs.running().subscribe(this::followJobs));
    reload();
  }

  private void followJobs(List<Job> running) {
    var earlier = job;
    job =
        running.stream()
            .filter(MigrationJob.class::isInstance)
            .map(MigrationJob.class::cast)
            .filter(own -> own.isOf(catalog, kind))
            .findFirst();
    if (earlier.isPresent() && job.isEmpty()) {
      failures = earlier.get().failures();
      reload();
    } else if (!earlier.equals(job)) {
      changed();
    }
  }

  /** Its value only counts the changes. */
  Observed<Long> changes() {
    return changes;
  }

  private void changed() {
    changes.set(changes.get() + 1);
  }

  void reload() {
    planning.cancel();
    checking.cancel();
    check = new Reading.Busy<>();
    changed();
    read(
        loading,
        () ->
            new Loaded(
                MigrationState.read(catalog, kind, workbench.migrations()),
                workbench.migrations().backups().of(catalog.plane(), kind)),
        result -> {
          var before = state().map(own -> own.crd().resource().json().path("spec"));
          loaded = result;
          if (!before.equals(state().map(own -> own.crd().resource().json().path("spec")))) {
            plans = new Reading.Busy<>();
          }
          uses = new ConcurrentHashMap<>();
          replan();
          state()
              .ifPresent(
                  own ->
                      read(
                          checking,
                          () -> MigrationCheck.of(own, workbench.migrations()),
                          found -> check = found));
        });
  }

  private <T> void read(LatestTask task, Supplier<T> work, Consumer<Reading<T>> keep) {
    Consumer<Reading<T>> show = keep.andThen(_ -> changed());
    task.run(
        work,
        value -> show.accept(new Reading.Ready<>(value)),
        cause -> show.accept(new Reading.Failed<>(cause)));
  }

  /** After a correction. The objects are not read again. */
  void replan() {
    var state = state().orElse(null);
    if (state == null) {
      return;
    }
    var to = target().orElse(state.storage());
    var sources = target().isPresent() ? List.of(state.storage()) : state.sources();
    var known = uses;
    var backups = workbench.migrations().backups();
    read(
        planning,
        () ->
            sources.stream()
                .map(
                    from ->
                        MigrationPlan.of(
                            state,
                            workbench.corrections(),
                            known.computeIfAbsent(from, _ -> FieldUse.of(state, backups, from)),
                            from,
                            to))
                .toList(),
        result -> plans = result);
  }

  /** The version that is to become the storage version. Empty once one has, or if none is newer. */
  Optional<String> target() {
    return state()
        .filter(own -> own.sources().isEmpty())
        .flatMap(
            own ->
                chosenTarget
                    .filter(own.candidates()::contains)
                    .or(
                        () ->
                            own.candidates().stream()
                                .filter(version -> !own.oldVersions().contains(version))
                                .findFirst()));
  }

  void chooseTarget(String version) {
    chosenTarget = Optional.of(version);
    plans = new Reading.Busy<>();
    replan();
    changed();
  }

  Reading<Loaded> loaded() {
    return loaded;
  }

  Optional<MigrationState> state() {
    return loaded.known().flatMap(Loaded::state);
  }

  Reading<List<MigrationPlan>> plans() {
    return plans;
  }

  Reading<MigrationCheck> check() {
    return check instanceof Reading.Ready<MigrationCheck>(var found)
        ? new Reading.Ready<>(found.explainedBy(failures))
        : check;
  }

  Optional<MigrationJob> job() {
    return job;
  }

  /** Whether a list has shown that no object needs a rewrite. */
  boolean isRewritten() {
    return job.isEmpty() && check.known().filter(found -> found.pending().isEmpty()).isPresent();
  }

  /** {@code confirmed} is the plan that the user has seen. */
  void start(List<MigrationPlan> confirmed, Set<String> accepted, Consumer<JobReport> onReport) {
    var own = state().orElseThrow().versions().kind();
    var files = confirmed.stream().map(plan -> plan.file(own)).toList();
    var run =
        new MigrationRun(
            catalog, kind, workbench.migrations(), workbench.writes(), files, accepted);
    jobs.start(new MigrationJob(tasks, run, own, onReport));
  }

  void delete(Backup backup, Consumer<PlaneException> onFailure) {
    new LatestTask(tasks)
        .run(
            () -> {
              workbench.migrations().delete(catalog.plane(), backup);
              return true;
            },
            _ -> reload(),
            onFailure);
  }

  @Override
  public void close() {
    lifetime.close();
    Stream.of(loading, planning, checking).forEach(LatestTask::cancel);
  }
}
