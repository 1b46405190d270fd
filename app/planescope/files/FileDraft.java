package planescope.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import planescope.async.LatestTask;
import planescope.async.Observed;
import planescope.async.ObservedValue;
import planescope.edit.TextEdit;
import planescope.edit.draft.TextBuffer;
import planescope.plane.PlaneException;
import planescope.support.Tasks;
import planescope.support.Words;
import planescope.yaml.TextFiles;

/**
 * One file's text in an editor. What happens to the file meanwhile is merged into it, and saving
 * never overwrites a change that it has not seen.
 */
public final class FileDraft {
  /** The editor keeps several copies of its text. */
  private static final int MAX_MEBIBYTES = 16;

  /** What the user should know about the file. */
  public sealed interface Notice {
    record None() implements Notice {}

    record Merged() implements Notice {}

    /** Both sides changed the same lines. */
    record Conflict(String theirs) implements Notice {
      /** Leaves out the text, which may hold Secrets. */
      @Override
      public String toString() {
        return "a conflict";
      }
    }

    record Gone() implements Notice {}

    /** {@code why} is a sentence. */
    record Failed(String why) implements Notice {}
  }

  private enum Side {
    NEITHER,
    MINE,
    THEIRS
  }

  private record Reading(
      FileStamp stamp, String theirs, List<TextEdit> edits, boolean hasConflicts) {}

  private final Path file;
  private final TextBuffer buffer;
  private final LatestTask reading;
  private final LatestTask saving;
  private final ObservedValue<String> baseText;
  private final ObservedValue<Boolean> edited = new ObservedValue<>(false);
  private final ObservedValue<Notice> notice = new ObservedValue<>(new Notice.None());
  private Optional<FileStamp> stamp = Optional.empty();
  private long revision;
  private boolean isReading;
  private boolean isSaving;

  /** {@code base} is what the file held when {@code text} was begun. */
  public FileDraft(Tasks tasks, TextBuffer buffer, Path file, String base, String text) {
    this.file = file;
    this.buffer = buffer;
    this.reading = new LatestTask(tasks);
    this.saving = new LatestTask(tasks);
    this.baseText = new ObservedValue<>(base);
    buffer.onChange(
        () -> {
          revision++;
          edited.set(!buffer.holds(baseText.get()));
        });
    buffer.apply(TextEdit.between("", text));
    buffer.forgetHistory();
    edited.set(!text.equals(base));
  }

  /** The file's text, as an editor holds it. Blocks. */
  public static String read(Path file) {
    try {
      if (Files.size(file) > MAX_MEBIBYTES << 20) {
        throw new IOException("it is larger than the editor's limit of " + MAX_MEBIBYTES + " MiB");
      } else if (!Files.isRegularFile(file)) {
        throw new IOException("it is not a regular file");
      }
      return LineEnds.asInEditor(TextFiles.read(file));
    } catch (IOException e) {
      throw new PlaneException(
          e instanceof NoSuchFileException
              ? PlaneException.Reason.NOT_FOUND
              : PlaneException.Reason.INVALID,
          file.getFileName() + " can't be read: " + Words.reason(e) + ".");
    }
  }

  public Path file() {
    return file;
  }

  /** The file's text as it was last read or written. */
  public Observed<String> baseText() {
    return baseText;
  }

  public Observed<Boolean> edited() {
    return edited;
  }

  public Observed<Notice> notice() {
    return notice;
  }

  /** Takes up any change on disk. */
  public void refresh() {
    if (!isReading && !isSaving) {
      merge(Side.NEITHER, stamp, _ -> {});
    }
  }

  /** Ends a conflict. The other changes on disk are merged. */
  public void keepMine() {
    merge(Side.MINE, Optional.empty(), _ -> {});
  }

  /** Replaces the text with the file's, which Undo takes back. */
  public void discard() {
    merge(Side.THEIRS, Optional.empty(), _ -> {});
  }

  /** {@code onEnd} hears whether the text now has the file's changes. */
  private void merge(Side preferred, Optional<FileStamp> known, Consumer<Boolean> onEnd) {
    var snapshot = buffer.snapshot();
    var base = baseText.get();
    long asked = revision;
    isReading = true;
    reading.run(
        () ->
            Optional.of(FileStamp.of(file))
                .filter(now -> !known.equals(Optional.of(now)))
                .map(
                    now -> {
                      var theirs = read(file);
                      var mine = snapshot.get();
                      var merge =
                          preferred == Side.THEIRS
                              ? new LineMerge(theirs, false)
                              : LineMerge.of(base, mine, theirs);
                      return new Reading(
                          now,
                          theirs,
                          TextEdit.between(mine, merge.text()),
                          merge.hasConflicts() && preferred == Side.NEITHER);
                    }),
        found -> {
          isReading = false;
          if (found.isPresent() && asked != revision) {
            merge(preferred, known, onEnd);
          } else if (found.isPresent() && found.get().hasConflicts()) {
            stamp = Optional.empty();
            notice.set(new Notice.Conflict(found.get().theirs()));
            onEnd.accept(false);
          } else if (found.isPresent()) {
            take(found.get(), preferred);
            onEnd.accept(true);
          }
        },
        failure -> {
          isReading = false;
          stamp = Optional.empty();
          notice.set(
              failure.is(PlaneException.Reason.NOT_FOUND)
                  ? new Notice.Gone()
                  : new Notice.Failed(failure.getMessage()));
          onEnd.accept(false);
        });
  }

  private void take(Reading found, Side preferred) {
    boolean isNews = edited.get() && preferred == Side.NEITHER && !found.edits().isEmpty();
    stamp = Optional.of(found.stamp());
    baseText.set(found.theirs());
    buffer.apply(found.edits());
    edited.set(!buffer.holds(found.theirs()));
    notice.set(isNews ? new Notice.Merged() : new Notice.None());
  }

  /**
   * {@code onSaved} runs only once the file holds the text. Otherwise {@code onStuck} runs, and the
   * notice says why.
   */
  public void save(Runnable onSaved, Runnable onStuck) {
    if (isSaving) {
      return;
    }
    var snapshot = buffer.snapshot();
    var base = baseText.get();
    isSaving = true;
    isReading = false;
    reading.cancel();
    saving.run(
        () -> Optional.of(snapshot.get()).filter(text -> write(text, base)),
        written -> {
          isSaving = false;
          if (written.isEmpty()) {
            merge(
                Side.NEITHER,
                Optional.empty(),
                isMerged -> {
                  if (isMerged) {
                    save(onSaved, onStuck);
                  } else {
                    onStuck.run();
                  }
                });
            return;
          }
          baseText.set(written.get());
          edited.set(!buffer.holds(written.get()));
          notice.set(new Notice.None());
          onSaved.run();
        },
        failure -> {
          isSaving = false;
          notice.set(new Notice.Failed(failure.getMessage()));
          onStuck.run();
        });
  }

  /** False if the file no longer holds {@code base}. */
  private boolean write(String text, String base) {
    try {
      if (Files.notExists(file)) {
        Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
        Files.writeString(file, text);
        return true;
      }
      var stored = TextFiles.read(file);
      boolean isCurrent = LineEnds.asInEditor(stored).equals(base);
      if (isCurrent && !text.equals(base)) {
        TextFiles.rewrite(file, LineEnds.restored(text, stored));
      }
      return isCurrent;
    } catch (IOException e) {
      throw new PlaneException(
          PlaneException.Reason.INVALID,
          file.getFileName() + " is not saved: " + Words.reason(e) + ". Your text is kept.");
    }
  }

  /** A save that is under way finishes. */
  public void close() {
    reading.cancel();
  }
}
