package planescope.files;

import java.time.Duration;
import planescope.async.Delay;
import planescope.async.Observed;
import planescope.async.ObservedValue;
import planescope.edit.draft.TextBuffer;
import planescope.edit.store.FileDrafts;
import planescope.support.Tasks;

/** Keeps a file's unsaved text where a crash can't take it. */
public final class FileKeeper {
  /** The most typing that a crash can take. */
  private static final Duration INTERVAL = Duration.ofMillis(250);

  private final Tasks tasks;
  private final FileDrafts store;
  private final String id;
  private final TextBuffer buffer;
  private final FileDraft draft;
  private final Delay soon;
  private final ObservedValue<Boolean> isKept = new ObservedValue<>(true);
  private boolean closed;

  public FileKeeper(Tasks tasks, FileDrafts store, String id, TextBuffer buffer, FileDraft draft) {
    this.tasks = tasks;
    this.store = store;
    this.id = id;
    this.buffer = buffer;
    this.draft = draft;
    this.soon = new Delay(tasks, INTERVAL, this::keep);
    buffer.onChange(soon::start);
    draft.baseText().onChange(soon::start);
  }

  /** False while the text is in memory only: it holds a Secret, or can't be written. */
  public Observed<Boolean> isKept() {
    return isKept;
  }

  private void keep() {
    soon.cancel();
    if (closed) {
      return;
    } else if (!draft.edited().get()) {
      store.forget(id);
      return;
    }
    var _ =
        store
            .keep(id, draft.file(), draft.baseText().get(), buffer.snapshot())
            .exceptionally(_ -> false)
            .thenAccept(kept -> tasks.deliver(() -> isKept.set(kept)));
  }

  /** Unsaved text is offered again when the file is next opened, unless it is {@code discarded}. */
  public void close(boolean discarded) {
    if (discarded) {
      store.forget(id);
    } else {
      keep();
    }
    closed = true;
    store.release(id);
  }
}
