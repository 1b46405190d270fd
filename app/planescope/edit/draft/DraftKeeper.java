package planescope.edit.draft;

import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import planescope.async.Delay;
import planescope.async.Observed;
import planescope.async.ObservedValue;
import planescope.edit.store.DraftFiles;
import planescope.plane.Plane;
import planescope.support.Tasks;

/** Keeps one draft's file in step with its text. */
public final class DraftKeeper {
  /** The most typing that a crash can take. */
  private static final Duration INTERVAL = Duration.ofMillis(250);

  private final DraftFiles files;
  private final String id;
  private final Plane plane;
  private final TextBuffer buffer;
  private final Draft model;
  private final Tasks tasks;
  private final Delay soon;
  private final ObservedValue<Boolean> inMemoryOnly = new ObservedValue<>(false);
  private CompletableFuture<Boolean> last;
  private boolean hasFile;
  private boolean behind;
  private boolean closed;

  public DraftKeeper(
      Tasks tasks,
      DraftFiles files,
      Optional<String> restoredId,
      Plane plane,
      TextBuffer buffer,
      Draft model) {
    this.tasks = tasks;
    this.soon = new Delay(tasks, INTERVAL, this::keep);
    this.files = files;
    this.id = restoredId.orElseGet(() -> UUID.randomUUID().toString());
    this.plane = plane;
    this.buffer = buffer;
    this.model = model;
    this.hasFile = restoredId.isPresent();
    this.last = CompletableFuture.completedFuture(true);
    buffer.onChange(this::onChange);
    model.edited().onChange(this::onChange);
    onChange();
  }

  private void onChange() {
    behind = true;
    soon.start();
  }

  /** True while the draft is in memory only: it holds a Secret, or its file can't be written. */
  public Observed<Boolean> inMemoryOnly() {
    return inMemoryOnly;
  }

  private void keep() {
    soon.cancel();
    if (!behind || closed) {
      return;
    }
    behind = false;
    if (model.edited().get()) {
      hasFile = true;
      last =
          switch (model.target()) {
            case DraftTarget.Existing(var type, var base) ->
                files.keep(id, plane, type, Optional.of(base), base.namespace(), buffer.snapshot());
            case DraftTarget.New(var type, var namespace) ->
                files.keep(id, plane, type, Optional.empty(), namespace, buffer.snapshot());
          };
      last =
          last.exceptionally(_ -> false)
              .thenApply(
                  kept -> {
                    tasks.deliver(() -> inMemoryOnly.set(!kept));
                    return kept;
                  });
    } else if (hasFile) {
      hasFile = false;
      files.forget(id);
    }
  }

  /** Writes what is still waiting. The result says whether the draft is on disk. */
  public CompletableFuture<Boolean> flush() {
    // There may be room on the disk by now.
    behind |= inMemoryOnly.get();
    keep();
    return last;
  }

  /** Writes what is still waiting, and nothing after that. */
  public void close() {
    var _ = flush();
    closed = true;
  }
}
