package planescope.plane.watch;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.Plane;
import planescope.plane.query.Item;
import planescope.plane.query.Query;

/** Follows a small list of whole objects, such as one object or its events. */
public final class ObjectWatcher implements ListWatcher.Listener {
  /** The objects now. They mean nothing while the state is loading or failed. */
  public record Snapshot(List<Resource> objects, Freshness freshness) {}

  private final Consumer<Snapshot> consumer;
  private Map<ObjectName, Resource> current = new LinkedHashMap<>();
  private @Nullable Map<ObjectName, Resource> incoming;
  private Freshness freshness = new Freshness.Loading();

  private ObjectWatcher(Consumer<Snapshot> consumer) {
    this.consumer = consumer;
  }

  /** {@code consumer} is called on a worker thread. */
  public static ListWatcher follow(Plane plane, Query query, Consumer<Snapshot> consumer) {
    return new ListWatcher(plane, query, new ObjectWatcher(consumer)).start();
  }

  @Override
  public void listing() {
    incoming = new LinkedHashMap<>();
  }

  @Override
  public void item(Item item) {
    requireNonNullElse(incoming, current).put(item.object().objectName(), item.object());
    if (incoming == null) {
      publish();
    }
  }

  @Override
  public void listed() {
    current = requireNonNull(incoming);
    incoming = null;
    publish();
  }

  @Override
  public void removed(Item item) {
    current.remove(item.object().objectName());
    publish();
  }

  @Override
  public void freshness(Freshness now) {
    freshness = now;
    publish();
  }

  private void publish() {
    consumer.accept(new Snapshot(List.copyOf(current.values()), freshness));
  }
}
