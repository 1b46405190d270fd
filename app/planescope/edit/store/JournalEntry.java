package planescope.edit.store;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import planescope.model.ResourceType;
import planescope.support.Words;

/** All that one action wrote, in the order in which it was sent. */
public record JournalEntry(Heading heading, List<JournalledWrite> writes) {
  /** What the writes of one entry share. {@code action} is a verb, such as "Pause". */
  public record Heading(String id, String action) {
    public static Heading of(String action) {
      return new Heading(UUID.randomUUID().toString(), action);
    }
  }

  public Instant time() {
    return writes.getFirst().time();
  }

  /** False if it never became clear that every write landed. */
  public boolean isConfirmed() {
    return writes.stream().allMatch(JournalledWrite::confirmed);
  }

  /** Such as "Pause 10 ControlPlanes in prod". It counts what was written, not what was asked. */
  public String title() {
    var objects =
        writes.stream()
            .map(write -> Map.entry(write.destination(), write.name()))
            .distinct()
            .toList();
    var planes = writes.stream().map(write -> write.destination().plane()).distinct().toList();
    return heading.action()
        + " "
        + (objects.size() == 1
            ? writes.getFirst().subject()
            : ResourceType.count(objects.stream().map(object -> object.getKey().type()).toList()))
        + " in "
        + (planes.size() == 1 ? planes.getFirst() : Words.count(planes.size(), "plane"));
  }
}
