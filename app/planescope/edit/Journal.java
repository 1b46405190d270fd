package planescope.edit;

import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import planescope.model.ObjectName;
import planescope.model.ResourceType;
import planescope.plane.Plane;
import planescope.plane.PlanePath;
import planescope.plane.Write;

/** The writes sent in this run. It names objects and never holds their content. */
public final class Journal {
  /** {@code confirmed} is false if no clear answer came. */
  public record Entry(
      Instant time,
      PlanePath plane,
      String verb,
      ResourceType type,
      ObjectName name,
      boolean confirmed) {}

  private final List<Entry> entries = new CopyOnWriteArrayList<>();
  private final List<Consumer<Entry>> listeners = new CopyOnWriteArrayList<>();

  void add(Plane plane, Write write, ObjectName name, boolean confirmed) {
    var entry = new Entry(Instant.now(), plane.path(), write.verb(), write.type(), name, confirmed);
    entries.add(entry);
    listeners.forEach(listener -> listener.accept(entry));
  }

  public List<Entry> entries() {
    return List.copyOf(entries);
  }

  /** The listener is called on a worker thread. */
  public void onEntry(Consumer<Entry> listener) {
    listeners.add(listener);
  }
}
