package planescope.migration;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import planescope.action.Batch;
import planescope.action.Concurrently;
import planescope.action.Job;
import planescope.edit.WritePath;
import planescope.model.KindId;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.support.Words;
import planescope.versions.MappingFile;

/**
 * Backs a kind up and rewrites its objects, or goes on where an earlier run stopped. It ends when a
 * fresh list shows nothing left that it can do.
 */
public final class MigrationRun {
  private static final int AT_ONCE = 4;

  /** An object costs about five requests, so this keeps a server below 250 a second. */
  private static final Duration BETWEEN_OBJECTS = Duration.ofMillis(20);

  /**
   * A client that keeps writing the old version keeps dropping values, and must be stopped first.
   */
  private static final int MAX_PASSES = 4;

  /**
   * How a run ended.
   *
   * @param check empty if it was cancelled
   * @param fromBackup how many objects got back a value that another write had dropped
   * @param failures by UID
   */
  public record Result(
      Optional<MigrationCheck> check,
      long rewritten,
      long fromBackup,
      Map<String, MigrationCheck.Pending> failures) {}

  private final Catalog catalog;
  private final KindId kind;
  private final Migrations migrations;
  private final WritePath writes;
  private final List<MappingFile> plan;
  private final Set<String> accepted;
  private final Map<String, MigrationCheck.Pending> failures = new ConcurrentHashMap<>();
  private final Set<String> rewritten = ConcurrentHashMap.newKeySet();
  private final Set<String> fromBackup = ConcurrentHashMap.newKeySet();
  private final AtomicLong nextStart = new AtomicLong(System.nanoTime());
  private volatile boolean cancelled;

  /**
   * Prepares a run.
   *
   * @param plan the mapping that the user confirmed for each old version
   * @param accepted the UIDs of the objects that the user lets go without the values that they lack
   */
  public MigrationRun(
      Catalog catalog,
      KindId kind,
      Migrations migrations,
      WritePath writes,
      List<MappingFile> plan,
      Set<String> accepted) {
    this.catalog = catalog;
    this.kind = kind;
    this.migrations = migrations;
    this.writes = writes;
    this.plan = plan;
    this.accepted = accepted;
  }

  boolean isOf(Catalog other, KindId otherKind) {
    return catalog.plane().path().equals(other.plane().path()) && kind.equals(otherKind);
  }

  /** Any thread may call it. An object that is being written is seen to its end. */
  public void cancel() {
    cancelled = true;
  }

  /** Blocks. {@code progress} is called on any thread. */
  public Result run(Consumer<Job.Status> progress) {
    var plane = catalog.plane();
    // Taken first, so that nothing that is read from here on can be written to another server.
    var writer =
        plane
            .writer()
            .orElseThrow(
                () ->
                    new PlaneException(
                        PlaneException.Reason.READ_ONLY, "This plane is read-only."));
    try (var log = migrations.lockLog(plane, kind)) {
      var state = MigrationState.require(catalog, kind, migrations);
      requireReady(state);
      var record = begin(state, log, progress);
      accepted.forEach(log::noteAccepted);
      try (var sources = new ValueSources(state, record, migrations.backups())) {
        var check = passes(new ObjectRewrite(state, sources, writes, writer), log, progress);
        var after = MigrationState.require(catalog, kind, migrations);
        if (after.record().isEmpty() || record.isOutdatedBy(after.crd())) {
          throw new PlaneException(
              PlaneException.Reason.CONFLICT,
              "The CRD changed while the objects were being rewritten. Look at the plan, and start again.");
        }
        migrations.save(plane, record.with(plan, check.pending().isEmpty()));
        return result(Optional.of(check.explainedBy(failures)));
      }
    } catch (PlaneException e) {
      if (cancelled && e.is(PlaneException.Reason.CANCELLED)) {
        return result(Optional.empty());
      }
      throw e;
    }
  }

  private Result result(Optional<MigrationCheck> check) {
    return new Result(check, rewritten.size(), fromBackup.size(), Map.copyOf(failures));
  }

  private void requireReady(MigrationState state) {
    var obstacle = state.obstacle();
    var planned =
        plan.stream()
            .filter(file -> file.to().equals(state.storage()))
            .map(MappingFile::from)
            .toList();
    if (obstacle.isPresent()) {
      throw new PlaneException(PlaneException.Reason.INVALID, obstacle.get());
    } else if (state
        .plane()
        .storageVersion(state.versions().kind())
        .filter(version -> !version.equals(state.storage()))
        .isPresent()) {
      throw new PlaneException(
          PlaneException.Reason.CONFLICT,
          "The server has not yet taken up the new storage version.");
    } else if (planned.isEmpty() || !Set.copyOf(planned).equals(Set.copyOf(state.sources()))) {
      throw new PlaneException(
          PlaneException.Reason.CONFLICT,
          "The CRD's versions have changed since the plan was made. Look at the plan again.");
    }
  }

  /** The record is saved before any object is written, and names a backup that is whole. */
  private MigrationRecord begin(
      MigrationState state, RewriteLog log, Consumer<Job.Status> progress) {
    var known = state.record();
    var record = known.filter(own -> !own.isOutdatedBy(state.crd())).orElse(null);
    if (record == null) {
      var ids =
          new ArrayList<>(
              known.map(MigrationRecord::backups).orElseGet(() -> earlierBackups(state)));
      var backup =
          migrations
              .backups()
              .take(
                  state.plane(),
                  state.crd(),
                  Backup.Reason.MIGRATION,
                  saved -> {
                    stopIfCancelled();
                    progress.accept(
                        new Job.Status(
                            true, "Backed up " + Words.number(saved), new Batch.Progress(0, 0)));
                  });
      ids.addFirst(backup.id());
      log.clear();
      record =
          new MigrationRecord(
              migrations.destinationOf(state.plane(), state.versions().kind().in(state.storage())),
              state.crd().resource().uid(),
              MigrationRecord.generationOf(state.crd()),
              ids,
              plan,
              false);
    }
    record = record.with(plan, false);
    migrations.save(state.plane(), record);
    return record;
  }

  /** The one that was taken when the storage version changed, and any since. */
  private List<String> earlierBackups(MigrationState state) {
    var ids = new ArrayList<String>();
    for (var backup : migrations.backups().of(state.plane(), kind)) {
      if (!backup.definition().resource().uid().equals(state.crd().resource().uid())) {
        break;
      } else if (backup.counts().keySet().stream().anyMatch(state.stale()::contains)) {
        ids.add(backup.id());
      }
      if (!backup.mainVersion().equals(state.storage())) {
        break;
      }
    }
    return ids;
  }

  private MigrationCheck passes(
      ObjectRewrite rewrite, RewriteLog log, Consumer<Job.Status> progress) {
    for (int pass = 0; ; pass++) {
      stopIfCancelled();
      progress.accept(new Job.Status(true, "Checking the objects", new Batch.Progress(0, 0)));
      var check = MigrationCheck.of(rewrite.state(), rewrite.sources(), log);
      var due = check.pending().stream().filter(each -> !failures.containsKey(each.uid())).toList();
      if (due.isEmpty() || pass == MAX_PASSES) {
        return check;
      }
      int total = (int) check.objects();
      IntConsumer report =
          done -> {
            int reached = total - due.size() + done;
            progress.accept(
                new Job.Status(
                    true,
                    "Rewrote " + Words.number(reached) + " of " + Words.number(total),
                    new Batch.Progress(reached, total)));
          };
      var stop = new AtomicReference<@Nullable PlaneException>();
      var done = new AtomicInteger();
      report.accept(0);
      Concurrently.map(
          due,
          AT_ONCE,
          each -> {
            try {
              if (!cancelled && stop.get() == null) {
                rewrite(each, rewrite, log);
                report.accept(done.incrementAndGet());
              }
            } catch (PlaneException e) {
              // The others are seen to their end, since an interrupt could part a status from its
              // spec.
              stop.compareAndSet(null, e);
            }
            return true;
          },
          _ -> {});
      var failure = stop.get();
      if (failure != null) {
        throw failure;
      }
    }
  }

  private void rewrite(MigrationCheck.Pending object, ObjectRewrite rewrite, RewriteLog log) {
    long now = System.nanoTime();
    long start = nextStart.getAndUpdate(next -> Math.max(next, now) + BETWEEN_OBJECTS.toNanos());
    ObjectRewrite.rest(Duration.ofNanos(Math.max(0, start - now)));
    var uid = object.uid();
    var result = rewrite.run(object.name(), uid, log.isAccepted(uid));
    if (result instanceof ObjectRewrite.Done done) {
      log.noteRewritten(uid);
      rewritten.add(uid);
      if (done.fromBackup()) {
        fromBackup.add(uid);
      }
    } else if (result instanceof ObjectRewrite.Failed(var why, boolean losesValues)) {
      var need = losesValues ? MigrationCheck.Need.WOULD_LOSE_VALUES : MigrationCheck.Need.REFUSED;
      failures.put(uid, new MigrationCheck.Pending(object.name(), uid, need, why));
    }
  }

  private void stopIfCancelled() {
    if (cancelled) {
      throw new PlaneException(PlaneException.Reason.CANCELLED, "The migration was stopped.");
    }
  }
}
