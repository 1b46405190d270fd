package planescope.settings;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import planescope.plane.source.PlaneSource;
import planescope.support.AtomicFile;
import planescope.support.Tasks;
import planescope.support.Words;

/**
 * Holds the settings, saves each change in the background, and takes up those of other windows.
 * While the read-only marks can't be read, every context counts as marked.
 */
public final class SettingsFile implements AutoCloseable, PlaneSource.Restrictions {
  private static final Duration POLL_INTERVAL = Duration.ofMillis(500);

  /** A file lock keeps out other processes, but not other threads of this one. */
  private static final Lock IN_PROCESS = new ReentrantLock();

  private final Path file;
  private final ExecutorService worker = Tasks.pool("save settings", 1);
  private final List<UnaryOperator<Settings>> unsaved = new ArrayList<>();
  private final Consumer<String> onWarning;
  private volatile Runnable onMarksChanged = () -> {};
  private Settings stored = Settings.DEFAULT;
  private Settings current = Settings.DEFAULT;
  private byte[] lastRead = new byte[0];
  private Optional<String> unreadable = Optional.empty();
  private boolean isDamaged;
  private boolean writesAllowed;

  /** {@code onWarning} hears, on any thread, why settings could not be read or saved. */
  public SettingsFile(Path folder, Consumer<String> onWarning) {
    this.onWarning = onWarning;
    this.file = folder.resolve("settings.json");
    refresh();
  }

  public synchronized Settings current() {
    return current;
  }

  public synchronized void update(UnaryOperator<Settings> change) {
    var changed = change.apply(current);
    if (!changed.equals(current) && !worker.isShutdown()) {
      current = changed;
      unsaved.add(change);
      worker.execute(this::save);
    }
  }

  @Override
  public synchronized boolean isReadOnly(String context) {
    return whyWritesWait().isPresent() || current.markingOf(context).readOnly();
  }

  /** Why the read-only marks are unknown, until the user has agreed to write without them. */
  public synchronized Optional<String> whyWritesWait() {
    return unreadable.filter(_ -> !writesAllowed);
  }

  /** Holds for this run. A damaged file is set aside, so that settings can be saved again. */
  public synchronized void allowWrites() {
    writesAllowed = true;
    worker.execute(this::save);
  }

  /** From now on the file is followed. The listener is called on any thread. */
  public void onMarksChanged(Runnable listener) {
    onMarksChanged = listener;
    poll();
  }

  private void poll() {
    Tasks.later(
        POLL_INTERVAL,
        () -> {
          if (!worker.isShutdown()) {
            try {
              refresh();
            } finally {
              poll();
            }
          }
        });
  }

  @Override
  public void refresh() {
    IN_PROCESS.lock();
    try {
      read();
    } finally {
      IN_PROCESS.unlock();
    }
  }

  private void read() {
    try {
      var bytes = Files.readAllBytes(file);
      if (bytes.length > 0 && Arrays.equals(bytes, lastRead)) {
        return;
      }
      lastRead = bytes;
      var contents = SettingsFormat.read(bytes);
      if (!contents.dropped().isEmpty()) {
        onWarning.accept(
            "Part of %s can't be read, and is left out: %s. The other settings are kept."
                .formatted(file, Words.all(List.copyOf(contents.dropped()))));
      }
      switch (contents.state()) {
        case READ -> take(contents.settings(), "", false);
        case DAMAGED -> take(contents.settings(), file + " is damaged.", true);
        case NEWER -> take(contents.settings(), file + " comes from a newer Planescope.", false);
      }
    } catch (NoSuchFileException _) {
      lastRead = new byte[0];
      // A window that is open keeps its marks, and saves them with its next change.
      take(stored, "", false);
    } catch (IOException e) {
      lastRead = new byte[0];
      take(stored, file + " can't be read: " + Words.reason(e) + ".", false);
    }
  }

  private void take(Settings found, String fault, boolean damaged) {
    boolean marksChanged;
    synchronized (this) {
      var before = List.of(current.contexts(), whyWritesWait());
      unreadable = Optional.of(fault).filter(text -> !text.isEmpty());
      isDamaged = damaged;
      writesAllowed &= unreadable.isPresent();
      // What was read earlier is worth more than what is left of a file that has gone bad since.
      stored = fault.isEmpty() || stored.equals(Settings.DEFAULT) ? found : stored;
      current = withUnsaved(stored);
      marksChanged = !before.equals(List.of(current.contexts(), whyWritesWait()));
    }
    if (marksChanged) {
      onMarksChanged.run();
    }
  }

  private synchronized Settings withUnsaved(Settings settings) {
    var changed = settings;
    for (var change : unsaved) {
      changed = change.apply(changed);
    }
    return changed;
  }

  /** Applies the changes to what the file holds now, so that two windows keep each other's. */
  private void save() {
    IN_PROCESS.lock();
    try {
      Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
      try (var lock =
          FileChannel.open(
              file.resolveSibling("settings.lock"),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE)) {
        var _ = lock.lock();
        read();
        replaceFile();
      }
    } catch (IOException e) {
      onWarning.accept("The settings can't be saved to " + file + ": " + Words.reason(e) + ".");
    } finally {
      IN_PROCESS.unlock();
    }
  }

  private void replaceFile() throws IOException {
    Settings settings;
    int count;
    boolean setAside;
    synchronized (this) {
      settings = current;
      count = unsaved.size();
      setAside = isDamaged && writesAllowed;
      // Replacing a file whose marks are unknown would let the next start write without asking.
      if (unreadable.isPresent() ? !setAside : count == 0) {
        return;
      }
    }
    if (setAside) {
      Files.copy(
          file, file.resolveSibling("settings.damaged.json"), StandardCopyOption.REPLACE_EXISTING);
    }
    AtomicFile.write(file, out -> out.write(SettingsFormat.write(settings)));
    synchronized (this) {
      unsaved.subList(0, count).clear();
      stored = settings;
    }
    read();
  }

  /** Waits for what is being saved. */
  @Override
  public void close() {
    worker.close();
  }
}
