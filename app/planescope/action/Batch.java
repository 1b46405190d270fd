package planescope.action;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.store.JournalEntry;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.support.Words;

/**
 * The edits of one action, each with its dry run or its result.
 *
 * @param planNotes what the action says of the whole
 * @param questions those that the plan added to the action's own
 * @param nameToType what the user must type to confirm; empty for nothing
 * @param entry the one journal entry for all that is sent from this batch
 */
public record Batch(
    ObjectAction.Label label,
    List<BatchItem> items,
    List<String> planNotes,
    List<Question> questions,
    String nameToType,
    boolean offersUndo,
    JournalEntry.Heading entry) {
  /** How many of the objects a review or a job has dealt with. */
  public record Progress(int done, int total) {}

  Batch with(List<BatchItem> next) {
    return new Batch(label, List.copyOf(next), planNotes, questions, nameToType, offersUndo, entry);
  }

  /** Ticks those of these items that are optional, or leaves them out. */
  public Batch ticking(Collection<BatchItem> some, boolean ticked) {
    var chosen = Set.copyOf(some);
    return with(
        items.stream()
            .map(item -> chosen.contains(item) && item.isOptional() ? item.ticked(ticked) : item)
            .toList());
  }

  /** Each effect of the steps that will be sent, with the name of the objects that it is for. */
  public Map<StepEffect, String> effects() {
    var groups = new LinkedHashMap<StepEffect, List<BatchItem>>();
    for (var item : ready()) {
      item.step()
          .orElseThrow()
          .effect
          .ifPresent(effect -> groups.computeIfAbsent(effect, _ -> new ArrayList<>()).add(item));
    }
    var named = new LinkedHashMap<StepEffect, String>();
    groups.forEach((effect, some) -> named.put(effect, name(some)));
    return named;
  }

  /** Whether its notes are more than information. */
  public boolean warns() {
    // Effects that are said in words are the warning, and leave the notes to inform.
    return (label.isDestructive() && effects().isEmpty())
        || ready().stream().anyMatch(item -> item.step().orElseThrow().warns);
  }

  public List<BatchItem> ready() {
    return items.stream().filter(BatchItem::isReady).toList();
  }

  /**
   * The first of two writes to an object is not the action's end, and a clean-up beside other
   * writes is not its point.
   */
  boolean isNewsOf(BatchItem item) {
    if (item.outcome() instanceof Outcome.Uncertain) {
      return true;
    }
    if (item.isCleanUp()) {
      return items.stream().noneMatch(other -> other.step().isPresent() && !other.isCleanUp());
    }
    return !awaitsSecondWrite();
  }

  private boolean awaitsSecondWrite() {
    return items.stream()
        .anyMatch(other -> other.isReady() && !other.step().orElseThrow().whyDeferred.isEmpty());
  }

  /** Whether nothing is left to send, and nothing has failed. */
  public boolean isComplete() {
    return items.stream().noneMatch(item -> item.isReady() || item.hasFailed());
  }

  /** The plan's notes, and those of the steps that will be sent. */
  public List<String> notes() {
    var notes = new LinkedHashSet<String>();
    ready().forEach(item -> notes.addAll(item.step().orElseThrow().notes));
    // Of several objects only the chosen one shows its details, and harm must not go unseen.
    for (var item : items.size() > 1 ? ready() : List.<BatchItem>of()) {
      for (var forecast : ((Review) item.outcome()).forecasts()) {
        if (forecast.verdict().isProblem()) {
          notes.add(item.title() + ": " + forecast.verdict().word());
        }
      }
    }
    notes.addAll(planNotes);
    return List.copyOf(notes);
  }

  /** The planes that it would write to. */
  public List<Plane> planes() {
    return catalogs().stream().map(Catalog::plane).distinct().toList();
  }

  public List<Catalog> catalogs() {
    return items.stream()
        .flatMap(item -> item.step().stream())
        .map(step -> step.catalog)
        .distinct()
        .toList();
  }

  /** Two steps on behalf of one object count once. */
  public static List<BatchItem> oneForEachObject(List<BatchItem> some) {
    var byObject = new LinkedHashMap<Object, BatchItem>();
    for (var item : some) {
      byObject.putIfAbsent(
          item.step().flatMap(step -> step.subject).<Object>map(ref -> ref).orElse(item), item);
    }
    return List.copyOf(byObject.values());
  }

  /** Such as "Deployment shop/web" or "10 ControlPlanes". */
  public static String name(List<BatchItem> some) {
    var objects = oneForEachObject(some);
    var types = objects.stream().flatMap(item -> item.type().stream()).toList();
    if (objects.size() == 1) {
      return objects.getFirst().title();
    }
    return types.size() == objects.size()
        ? ResourceType.count(types)
        : Words.count(objects.size(), "object");
  }
}
