package planescope.action;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.WritePath;
import planescope.edit.store.JournalEntry;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;

/** Sends what is ready in a batch, stage by stage. It blocks. */
record BatchSend(WritePath writes, BooleanSupplier isCancelled, Consumer<Batch.Progress> progress) {
  private static final int MAX_REVIEWS = 3;
  private static final Duration MAX_WAIT = Duration.ofSeconds(10);

  /** What a cancel leaves unsent stays ready. A write that has left is always seen to its end. */
  Batch send(Batch batch) {
    var ready = batch.ready();
    var results = new ConcurrentHashMap<BatchItem, BatchItem>();
    try (var _ = SchemaMemory.of(ready)) {
      for (var stage : stagesOf(ready)) {
        Concurrently.map(
            stage,
            sequence -> {
              for (var item : sequence) {
                if (!isCancelled.getAsBoolean()) {
                  results.put(item, item.with(send(item, batch.entry())));
                  progress.accept(new Batch.Progress(results.size(), ready.size()));
                }
              }
              return true;
            },
            _ -> {});
      }
    }
    var items = batch.items().stream().map(item -> results.getOrDefault(item, item)).toList();
    if (isCancelled.getAsBoolean()
        || results.values().stream().noneMatch(item -> item.outcome() instanceof Outcome.Saved)) {
      return batch.with(items);
    }
    awaitDeferred(items);
    // Its namespace or its kind may exist now. It is checked again, but never sent unseen.
    var refused =
        Set.copyOf(
            batch.items().stream()
                .filter(
                    item ->
                        item.isDeferred()
                            || (item.outcome() instanceof Outcome.Refused
                                && item.step().isPresent()))
                .toList());
    return batch.with(new BatchReview(writes).review(items, refused::contains, false, _ -> {}));
  }

  /** If the wait is in vain, the review says what is missing. */
  private void awaitDeferred(List<BatchItem> items) {
    var deadline = Instant.now().plus(MAX_WAIT);
    try {
      for (var item : items) {
        while (item.isDeferred()
            && !isCancelled.getAsBoolean()
            && Instant.now().isBefore(deadline)
            && !item.step().orElseThrow().isDue.getAsBoolean()) {
          Thread.sleep(250);
        }
      }
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
    }
  }

  /** Each stage is a list of sequences: two writes to one object must not race each other. */
  private static List<List<List<BatchItem>>> stagesOf(List<BatchItem> ready) {
    var stages = new TreeMap<Integer, Map<ObjectRef, List<BatchItem>>>();
    for (var item : ready) {
      stages
          .computeIfAbsent(item.step().orElseThrow().stage, _ -> new LinkedHashMap<>())
          .computeIfAbsent(item.refs().getLast(), _ -> new ArrayList<>())
          .add(item);
    }
    return stages.values().stream().map(stage -> List.copyOf(stage.values())).toList();
  }

  private Outcome send(BatchItem item, JournalEntry.Heading entry) {
    var step = item.step().orElseThrow();
    try {
      var outcome = step.checked(writes.send((Review) item.outcome(), entry));
      for (int reviews = 1;
          reviews < MAX_REVIEWS && outcome instanceof Review again && needsNoConsent(again);
          reviews++) {
        outcome = step.checked(writes.send(again, entry));
      }
      return outcome;
    } catch (RuntimeException e) {
      return new Outcome.Uncertain(
          "It is not known whether the write succeeded. " + PlaneException.of(e).getMessage());
    }
  }

  /**
   * The user confirmed a patch or a status, not the rest of the object, so a change elsewhere
   * doesn't matter.
   */
  private static boolean needsNoConsent(Review again) {
    var edit = again.edit() instanceof Edit.Dropping dropping ? dropping.edit() : again.edit();
    return (edit instanceof Edit.Patch || edit instanceof Edit.Status)
        && again.repeat().filter(Review.Repeat::mayBeAnotherServer).isEmpty();
  }
}
