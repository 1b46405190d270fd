package planescope.action;

import java.util.List;
import java.util.stream.Stream;
import planescope.async.Observed;
import planescope.async.ObservedValue;
import planescope.edit.WritePath;
import planescope.support.Tasks;

/** The writes that are being sent or waited for. Use it from its owner's thread. */
public final class Jobs {
  private final Tasks tasks;
  private final WritePath writes;
  private final ObservedValue<List<Job>> running = new ObservedValue<>(List.of());

  public Jobs(Tasks tasks, WritePath writes) {
    this.tasks = tasks;
    this.writes = writes;
  }

  public Observed<List<Job>> running() {
    return running;
  }

  /** Sends what is ready. Earlier jobs quietly stop waiting for the same objects. */
  public Job start(Batch batch, BatchJob.Listener listener) {
    var objects =
        batch.ready().stream()
            .filter(item -> item.step().orElseThrow().takesOver)
            .flatMap(item -> item.refs().stream())
            .toList();
    for (var job : running.get()) {
      if (job instanceof BatchJob earlier) {
        earlier.release(objects);
      }
    }
    return start(new BatchJob(tasks, writes, batch, listener));
  }

  public Job start(Job job) {
    running.set(Stream.concat(running.get().stream(), Stream.of(job)).toList());
    job.start(
        () -> running.set(running.get().stream().filter(other -> !other.equals(job)).toList()));
    return job;
  }

  /** For quitting. A write that is under way stays in the journal as unconfirmed. */
  public void abandonAll() {
    running.get().forEach(Job::abandon);
  }
}
