package planescope.forward;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import planescope.async.LatestTask;
import planescope.async.Mailbox;
import planescope.async.Observed;
import planescope.async.ObservedValue;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.support.Tasks;

/** The open port forwards. Use it from its owner's thread. */
public final class Forwards implements AutoCloseable {
  /** A forward, and its status when it last changed. */
  public record Entry(Forward forward, Forward.Status status) {}

  private final Tasks tasks;
  private final List<Forward> open = new ArrayList<>();
  private final ObservedValue<List<Entry>> entries = new ObservedValue<>(List.of());
  private final Mailbox<Forwards> news;
  private boolean isClosed;

  public Forwards(Tasks tasks) {
    this.tasks = tasks;
    this.news = new Mailbox<>(tasks, _ -> publish());
  }

  public Observed<List<Entry>> entries() {
    return entries;
  }

  /**
   * Starts a forward to a Pod, a Service or a workload. The callbacks run on the owner's thread.
   */
  public void open(
      PlaneObject subject,
      int remotePort,
      Optional<Integer> localPort,
      Consumer<Forward> onOpen,
      Consumer<PlaneException> onFailure) {
    new LatestTask(tasks)
        .run(
            () -> new Forward(subject, remotePort, localPort, () -> news.accept(this)),
            forward -> {
              if (isClosed) {
                forward.close();
                return;
              }
              open.add(forward);
              forward.start();
              publish();
              onOpen.accept(forward);
            },
            onFailure);
  }

  public void stop(Forward forward) {
    forward.close();
    open.remove(forward);
    publish();
  }

  /** For a context that has been marked read-only. */
  public void stopWhereReadOnly() {
    open.stream()
        .filter(forward -> forward.subject().plane().writer().isEmpty())
        .toList()
        .forEach(this::stop);
  }

  private void publish() {
    entries.set(open.stream().map(forward -> new Entry(forward, forward.status())).toList());
  }

  @Override
  public void close() {
    isClosed = true;
    List.copyOf(open).forEach(this::stop);
  }
}
