package planescope.migration;

import java.util.Map;
import java.util.function.Consumer;
import planescope.action.Batch;
import planescope.action.Job;
import planescope.action.JobReport;
import planescope.async.Mailbox;
import planescope.async.Observed;
import planescope.async.ObservedValue;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.support.Tasks;
import planescope.support.Words;

/** A run of a migration, as a job that goes on when its page is closed. */
public final class MigrationJob implements Job {
  private final Tasks tasks;
  private final MigrationRun run;
  private final Kind kind;
  private final Consumer<JobReport> onReport;
  private final ObservedValue<Status> status =
      new ObservedValue<>(new Status(true, "Starting", new Batch.Progress(0, 0)));
  private Map<String, MigrationCheck.Pending> failures = Map.of();
  private Runnable interrupt = () -> {};

  public MigrationJob(Tasks tasks, MigrationRun run, Kind kind, Consumer<JobReport> onReport) {
    this.tasks = tasks;
    this.run = run;
    this.kind = kind;
    this.onReport = onReport;
  }

  public boolean isOf(Catalog catalog, KindId id) {
    return run.isOf(catalog, id);
  }

  /** Once it has ended: by UID, the objects that it could not rewrite. */
  public Map<String, MigrationCheck.Pending> failures() {
    return failures;
  }

  @Override
  public String title() {
    return "Migrate " + kind.title();
  }

  @Override
  public Observed<Status> status() {
    return status;
  }

  @Override
  public void start(Runnable onEnd) {
    var news = new Mailbox<Status>(tasks, status::set);
    interrupt =
        tasks.run(
            () -> {
              try {
                var result = run.run(news);
                tasks.deliver(
                    () -> {
                      failures = result.failures();
                      onReport.accept(report(result));
                    });
              } catch (RuntimeException | Error e) {
                var failure = PlaneException.of(e);
                var text =
                    "The migration of "
                        + kind.title()
                        + " stopped, and can go on later. "
                        + failure.getMessage();
                tasks.deliver(() -> onReport.accept(new JobReport(Health.Level.ERROR, text)));
              } finally {
                tasks.deliver(onEnd);
              }
            });
  }

  private JobReport report(MigrationRun.Result result) {
    var done =
        "Rewrote "
            + kind.in("").count(result.rewritten())
            + "."
            + (result.fromBackup() == 0
                ? ""
                : " Other writes had dropped values from "
                    + Words.number(result.fromBackup())
                    + ", which got them back from the backup.");
    int left = result.check().map(check -> check.pending().size()).orElse(0);
    if (result.check().isEmpty()) {
      return new JobReport(
          Health.Level.WARNING, done + " The migration is stopped, and can go on later.");
    }
    return left > 0
        ? new JobReport(
            Health.Level.WARNING,
            done + " " + Words.count(left, "object") + (left == 1 ? " is" : " are") + " left.")
        : new JobReport(result.fromBackup() == 0 ? Health.Level.GOOD : Health.Level.NEUTRAL, done);
  }

  @Override
  public void cancel() {
    run.cancel();
  }

  @Override
  public void abandon() {
    cancel();
    interrupt.run();
  }
}
