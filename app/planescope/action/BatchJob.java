package planescope.action;

import static java.util.Objects.requireNonNull;

import io.fabric8.kubernetes.api.model.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import planescope.async.Mailbox;
import planescope.async.Observed;
import planescope.async.ObservedValue;
import planescope.edit.LostReplyCheck;
import planescope.edit.Outcome;
import planescope.edit.WritePath;
import planescope.model.Health;
import planescope.model.ResourceType;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.support.Tasks;
import planescope.support.Words;

/**
 * One batch on its way: it sends the writes, and then waits for controllers to confirm them and for
 * those that got no answer. Use it from its owner's thread.
 */
public final class BatchJob implements Job {
  private static final Duration FIRST_REST = Duration.ofMillis(250);
  private static final Duration MAX_REST = Duration.ofSeconds(2);

  /** Hears of a job, on its owner's thread. */
  public interface Listener {
    /** All is sent that will be. It is called again if a write that got no answer lands late. */
    void onResults(Batch results);

    void onReport(JobReport report);
  }

  private final Tasks tasks;
  private final WritePath writes;
  private final Batch batch;
  private final Listener listener;

  private final ObservedValue<Status> status;
  private final Mailbox<Status> news;

  /** The objects that a later action has taken over. */
  private final Set<ObjectRef> released = ConcurrentHashMap.newKeySet();

  private final Semaphore wakeUps = new Semaphore(0);
  private volatile boolean cancelled;
  private Runnable interrupt = () -> {};

  BatchJob(Tasks tasks, WritePath writes, Batch batch, Listener listener) {
    this.tasks = tasks;
    this.writes = writes;
    this.batch = batch;
    this.listener = listener;

    this.status = new ObservedValue<>(sending(new Batch.Progress(0, batch.ready().size())));
    this.news = new Mailbox<>(tasks, status::set);
  }

  @Override
  public String title() {
    return batch.label().verbOn(Batch.name(batch.ready()));
  }

  @Override
  public Observed<Status> status() {
    return status;
  }

  @Override
  public void cancel() {
    cancelled = true;
    wakeUps.release();
  }

  @Override
  public void start(Runnable onEnd) {
    interrupt = tasks.run(() -> run(onEnd));
  }

  @Override
  public void abandon() {
    cancel();
    interrupt.run();
  }

  /** Forgets these objects, so that their next change is no news. */
  void release(List<ObjectRef> objects) {
    objects.forEach(ref -> released.add(inAnyVersion(ref)));
    wakeUps.release();
  }

  private static ObjectRef inAnyVersion(ObjectRef ref) {
    return new ObjectRef(
        ref.catalog(), new ResourceType(ref.type().id(), "", "", false), ref.name());
  }

  private static Status sending(Batch.Progress progress) {
    return new Status(
        true,
        "Sent " + Words.number(progress.done()) + " of " + Words.number(progress.total()),
        progress);
  }

  private void run(Runnable onEnd) {
    try {
      var results =
          new BatchSend(writes, () -> cancelled, progress -> news.accept(sending(progress)))
              .send(batch);
      tasks.deliver(() -> listener.onResults(results));
      follow(results);
    } catch (RuntimeException | Error e) {
      var failure = PlaneException.of(e);
      if (!cancelled) {
        tasks.deliver(
            () ->
                listener.onReport(
                    new JobReport(Health.Level.ERROR, title() + ": " + failure.getMessage())));
      }
    } finally {
      tasks.deliver(onEnd);
    }
  }

  private void follow(Batch results) {
    var items = new ArrayList<>(results.items());
    // By position, the items that this job has sent and still follows.
    var states = new TreeMap<Integer, Confirmation.State>();
    for (int i = 0; i < items.size(); i++) {
      var outcome = items.get(i).outcome();
      if (batch.items().get(i).isReady()
          && results.isNewsOf(items.get(i))
          && (outcome instanceof Outcome.Saved || outcome instanceof Outcome.Uncertain)) {
        states.put(i, new Confirmation.Waiting());
      }
    }
    for (var rest = FIRST_REST; ; rest = Collections.min(List.of(rest.multipliedBy(2), MAX_REST))) {
      checkAll(states, items, results);
      states
          .keySet()
          .removeIf(
              i -> isReleased(i) && items.get(i).step().orElseThrow().confirmation.isPresent());
      var waiting =
          positionsOf(states, Confirmation.Waiting.class).stream()
              .filter(i -> !isReleased(i))
              .map(items::get)
              .toList();
      boolean isOver = waiting.isEmpty() || cancelled;
      // A failure is news at once, and the rest is told in one piece.
      report(states, isOver ? Confirmation.State.class : Confirmation.Failed.class, items);
      if (isOver) {
        return;
      }
      int total = Batch.oneForEachObject(batch.ready()).size();
      int left = Batch.oneForEachObject(waiting).size();
      news.accept(
          new Status(
              false,
              "Waiting for " + Words.count(left, "object"),
              new Batch.Progress(total - left, total)));
      rest(rest);
    }
  }

  private boolean isReleased(int position) {
    return batch.items().get(position).refs().stream()
        .map(BatchJob::inAnyVersion)
        .anyMatch(released::contains);
  }

  private static List<Integer> positionsOf(Map<Integer, Confirmation.State> states, Class<?> type) {
    return states.keySet().stream().filter(i -> type.isInstance(states.get(i))).toList();
  }

  private void checkAll(
      Map<Integer, Confirmation.State> states, List<BatchItem> items, Batch results) {
    var waiting = positionsOf(states, Confirmation.Waiting.class);
    var before = List.copyOf(items);
    var landed = Concurrently.map(waiting, i -> afterLateLanding(before.get(i)), _ -> {});
    var found = Concurrently.map(landed, BatchJob::check, _ -> {});
    for (int n = 0; n < waiting.size(); n++) {
      int position = waiting.get(n);
      items.set(position, landed.get(n));
      found
          .get(n)
          .ifPresentOrElse(state -> states.put(position, state), () -> states.remove(position));
    }
    if (!items.equals(before)) {
      var now = results.with(items);
      tasks.deliver(() -> listener.onResults(now));
    }
  }

  private static BatchItem afterLateLanding(BatchItem item) {
    return item.outcome() instanceof Outcome.Uncertain(var _, var check)
        ? check.flatMap(LostReplyCheck::checkAgain).map(item::with).orElse(item)
        : item;
  }

  /** Empty once there is no more hope of learning what became of a write. */
  private static Optional<Confirmation.State> check(BatchItem item) {
    if (item.outcome() instanceof Outcome.Uncertain(var _, var check)) {
      return check.filter(pending -> !pending.isOver()).map(_ -> new Confirmation.Waiting());
    }
    var confirmation = item.step().orElseThrow().confirmation;
    return Optional.of(
        confirmation
            .map(Confirmation::check)
            .orElseGet(() -> JobReport.stateOf((Outcome.Saved) item.outcome())));
  }

  private void report(
      Map<Integer, Confirmation.State> states, Class<?> type, List<BatchItem> items) {
    var ended = new LinkedHashMap<BatchItem, Confirmation.State>();
    for (int position : positionsOf(states, type)) {
      ended.put(items.get(position), requireNonNull(states.remove(position)));
    }
    JobReport.of(batch.label(), ended)
        .forEach(report -> tasks.deliver(() -> listener.onReport(report)));
  }

  private void rest(Duration time) {
    try {
      if (wakeUps.tryAcquire(time.toMillis(), TimeUnit.MILLISECONDS)) {
        wakeUps.drainPermits();
      }
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    }
  }
}
