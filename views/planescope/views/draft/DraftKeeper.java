package planescope.views.draft;

import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import planescope.edit.keep.DraftFiles;
import planescope.plane.Plane;
import planescope.views.common.Delay;
import planescope.views.editor.TextBuffer;

/** Keeps one draft's file in step with its text. */
final class DraftKeeper {
  /** The most typing that a crash can take. */
  private static final Duration INTERVAL = Duration.ofMillis(250);

  private final DraftFiles files;
  private final String id;
  private final Plane plane;
  private final TextBuffer buffer;
  private final DraftViewModel model;
  private final Delay soon = new Delay(INTERVAL, this::keep);
  private final ReadOnlyBooleanWrapper failed = new ReadOnlyBooleanWrapper();
  private CompletableFuture<Boolean> last;
  private boolean hasFile;
  private boolean behind;
  private boolean closed;

  DraftKeeper(
      DraftFiles files,
      Optional<String> restoredId,
      Plane plane,
      TextBuffer buffer,
      DraftViewModel model) {
    this.files = files;
    this.id = restoredId.orElseGet(() -> UUID.randomUUID().toString());
    this.plane = plane;
    this.buffer = buffer;
    this.model = model;
    this.hasFile = restoredId.isPresent();
    this.last = CompletableFuture.completedFuture(true);
    buffer.onChange(this::onChange);
    model.editedProperty().addListener((_, _, _) -> onChange());
    onChange();
  }

  private void onChange() {
    behind = true;
    soon.start();
  }

  /** True while the draft is in memory only: it holds a Secret, or its file can't be written. */
  ReadOnlyBooleanProperty failedProperty() {
    return failed.getReadOnlyProperty();
  }

  private void keep() {
    soon.cancel();
    if (!behind || closed) {
      return;
    }
    behind = false;
    if (model.editedProperty().get()) {
      hasFile = true;
      last =
          switch (model.subject()) {
            case Subject.Existing(var type, var base) ->
                files.keep(id, plane, type, Optional.of(base), base.namespace(), buffer.snapshot());
            case Subject.New(var type, var namespace) ->
                files.keep(id, plane, type, Optional.empty(), namespace, buffer.snapshot());
          };
      last =
          last.exceptionally(_ -> false)
              .thenApply(
                  kept -> {
                    Platform.runLater(() -> failed.set(!kept));
                    return kept;
                  });
    } else if (hasFile) {
      hasFile = false;
      files.forget(id);
    }
  }

  /** Writes what is still waiting. The result says whether the draft is on disk. */
  CompletableFuture<Boolean> flush() {
    // There may be room on the disk by now.
    behind |= failed.get();
    keep();
    return last;
  }

  /** Writes what is still waiting, and nothing after that. */
  void close() {
    var _ = flush();
    closed = true;
  }
}
