package planescope.workbench;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Warnings about local files that could not be read or written. Each is reported once, to a window
 * that may not be open yet.
 */
public final class StorageWarnings implements Consumer<String> {
  private final Set<String> reported = new LinkedHashSet<>();
  private Consumer<String> listener = _ -> {};

  @Override
  public synchronized void accept(String message) {
    if (reported.add(message)) {
      listener.accept(message);
    }
  }

  /** The listener is called on any thread, first with what has happened so far. */
  public synchronized void listen(Consumer<String> next) {
    listener = next;
    reported.forEach(next);
  }
}
