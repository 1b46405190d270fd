package planescope.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Assertions;
import planescope.action.Batch;
import planescope.action.BatchItem;
import planescope.action.BatchJob;
import planescope.action.BatchReview;
import planescope.action.Job;
import planescope.action.JobReport;
import planescope.action.Jobs;
import planescope.action.ObjectAction;
import planescope.cli.Wiring;
import planescope.edit.WritePath;
import planescope.edit.store.Journal;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.support.Tasks;
import planescope.versions.Corrections;

/** Takes actions through the product's review and jobs, with a thread in the window's place. */
public final class Actions implements AutoCloseable {
  private final ExecutorService owner = Executors.newSingleThreadExecutor();
  private final List<JobReport> reports = new CopyOnWriteArrayList<>();
  private final Journal journal;
  private final BatchReview review;
  private final Jobs jobs;

  /** A job, and its batch once all has been sent. */
  public record Started(Job job, CompletableFuture<Batch> results) {}

  public Actions(Path folder) {
    this(new Journal(folder, "test", Assertions::fail));
  }

  private Actions(Journal journal) {
    this(journal, Wiring.writePath(journal, new Corrections()));
  }

  Actions(Journal journal, WritePath writes) {
    this.journal = journal;
    review = new BatchReview(writes);
    jobs = new Jobs(Tasks.ownedBy(this::deliver), review.writes());
  }

  private void deliver(Runnable action) {
    try {
      owner.execute(action);
    } catch (RejectedExecutionException _) {
      // The test is over, and an abandoned job says that it has ended.
    }
  }

  private <T> T onOwner(Callable<T> work) {
    return Unchecked.get(() -> owner.submit(work).get(1, TimeUnit.MINUTES));
  }

  public Batch review(
      ObjectAction action, Catalog catalog, List<ObjectRef> objects, Map<String, String> answers) {
    return review.of(action, catalog, objects, answers, _ -> {});
  }

  /** Reviews the way on that starts with {@code label}, for the first item that offers it. */
  public Batch choose(Batch batch, String label) {
    for (var item : batch.items()) {
      for (var alternative : item.alternatives()) {
        if (alternative.label().startsWith(label)) {
          return review.replacing(batch, item, alternative.edit().get());
        }
      }
    }
    throw new AssertionError("Nothing offers " + label);
  }

  public Started start(Batch batch) {
    var results = new CompletableFuture<Batch>();
    var listener =
        new BatchJob.Listener() {
          @Override
          public void onResults(Batch sent) {
            results.complete(sent);
          }

          @Override
          public void onReport(JobReport report) {
            reports.add(report);
          }
        };
    return new Started(onOwner(() -> jobs.start(batch, listener)), results);
  }

  /** Returns when all is sent. The job may go on waiting for controllers. */
  public Batch send(Batch batch) {
    return Unchecked.get(() -> start(batch).results().get(1, TimeUnit.MINUTES));
  }

  /** What each running job says that it is doing. */
  public List<String> running() {
    return onOwner(
        () -> jobs.running().get().stream().map(job -> job.status().get().text()).toList());
  }

  public List<String> reports() {
    return reports.stream().map(JobReport::text).toList();
  }

  public Journal journal() {
    return journal;
  }

  /** Each item that can't be written, with the reason. */
  public static List<String> failures(Batch batch) {
    return batch.items().stream()
        .filter(BatchItem::hasFailed)
        .map(item -> item.title() + ": " + item.outcome().describe())
        .toList();
  }

  @Override
  public void close() {
    onOwner(Executors.callable(jobs::abandonAll));
    owner.close();
  }
}
