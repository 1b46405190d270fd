package planescope.action;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.WritePath;
import planescope.edit.store.JournalEntry;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;

/** Plans an action and dry-runs its edits. It writes nothing, and its methods block. */
public record BatchReview(WritePath writes) {
  /**
   * Reads the objects afresh. A failure stays with its object.
   *
   * @param progress is called on any thread
   */
  public Batch of(
      ObjectAction action,
      Catalog catalog,
      List<ObjectRef> refs,
      Map<String, String> answers,
      Consumer<Batch.Progress> progress) {
    var plan = new Plan();
    var objects = new ArrayList<PlaneObject>();
    var reads = Concurrently.map(refs, BatchReview::read, _ -> {});
    for (int i = 0; i < refs.size(); i++) {
      try {
        var title = refs.get(i).toString();
        reads
            .get(i)
            .get()
            .ifPresentOrElse(objects::add, () -> plan.refuse(title, "The object does not exist."));
      } catch (PlaneException e) {
        plan.refuse(refs.get(i).toString(), e.getMessage());
      }
    }
    action.plan(new ObjectAction.Request(catalog, objects, answers), plan);
    var items =
        review(
            plan.items.stream().map(BatchItem::asPlanned).toList(),
            item -> item.step().isPresent() && !item.isDeferred(),
            plan.revealsSecrets,
            progress);
    // The window shows the first at once.
    items.stream().filter(BatchItem::isReady).findFirst().ifPresent(BatchItem::details);

    var label = plan.label.apply(action.label());
    return new Batch(
        label,
        items,
        List.copyOf(plan.notes),
        List.copyOf(plan.questions),
        plan.nameToType(),
        plan.offersUndo,
        JournalEntry.Heading.of(label.verbOn("")));
  }

  /** The supplier throws what the read did. */
  private static Supplier<Optional<PlaneObject>> read(ObjectRef ref) {
    try {
      var object = ref.read();
      return () -> object;
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return () -> {
        throw e;
      };
    }
  }

  /** Reviews another edit in one item's place. */
  public Batch replacing(Batch batch, BatchItem item, Edit edit) {
    var next = item.with(writes.review(item.step().orElseThrow().catalog, edit));
    next.details();
    return batch.with(batch.items().stream().map(each -> each.equals(item) ? next : each).toList());
  }

  List<BatchItem> review(
      List<BatchItem> items,
      Predicate<BatchItem> wanted,
      boolean reveal,
      Consumer<Batch.Progress> progress) {
    try (var _ = SchemaMemory.of(items)) {
      return Concurrently.map(
          items,
          item -> wanted.test(item) ? item.with(review(item.step().orElseThrow()), reveal) : item,
          done -> progress.accept(new Batch.Progress(done, items.size())));
    }
  }

  private Outcome review(Step step) {
    try {
      var outcome = step.checked(writes.review(step.catalog, step.edit));
      if (Thread.currentThread().isInterrupted()) {
        throw PlaneException.cancelled();
      }
      return outcome;
    } catch (RuntimeException e) {
      var failure = PlaneException.of(e);
      failure.rethrowIfCancelled();
      return new Outcome.Refused(failure.getMessage(), List.of());
    }
  }
}
