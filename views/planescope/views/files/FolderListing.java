package planescope.views.files;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Consumer;
import planescope.async.LatestTask;
import planescope.async.Mailbox;
import planescope.files.FileChecks;
import planescope.files.FolderScan;
import planescope.plane.PlaneException;
import planescope.views.common.Fx;

/** The files of a folder, each with what its last check found. */
final class FolderListing {
  private final Path top;
  private final Consumer<Boolean> onChange;
  private final Consumer<PlaneException> onFailure;
  private final LatestTask scanning = Fx.latestTask();
  private SequencedMap<Path, FolderScan.Entry> entries = new LinkedHashMap<>();
  private FolderScan scan;
  private boolean isScanning;
  private boolean hasScanned;

  /** {@code onChange} is told whether these are the first files. */
  FolderListing(
      Path top, FileChecks checks, Consumer<Boolean> onChange, Consumer<PlaneException> onFailure) {
    this.top = top;
    this.onChange = onChange;
    this.onFailure = onFailure;
    this.scan = new FolderScan(top, checks);
  }

  SequencedMap<Path, FolderScan.Entry> entries() {
    return entries;
  }

  boolean isScanning() {
    return isScanning;
  }

  /** Once this holds, a change comes from outside. */
  boolean hasScanned() {
    return hasScanned;
  }

  /** Checks every file again. */
  void restart(FileChecks checks) {
    scan = new FolderScan(top, checks);
    scanning.cancel();
    isScanning = false;
    hasScanned = false;
    refresh();
  }

  /** Checks the files that have changed. */
  void refresh() {
    if (isScanning) {
      return;
    }
    isScanning = true;
    var running = scan;
    Mailbox<List<FolderScan.Entry>> news =
        new Mailbox<>(
            Fx.TASKS,
            found -> {
              if (running.equals(scan)) {
                take(found);
              }
            });
    scanning.run(
        () -> {
          running.run(news);
          return true;
        },
        _ -> {
          isScanning = false;
          hasScanned = true;
        },
        failure -> {
          isScanning = false;
          onFailure.accept(failure);
        });
  }

  private void take(List<FolderScan.Entry> found) {
    boolean isFirst = entries.isEmpty();
    entries = new LinkedHashMap<>();
    found.forEach(entry -> entries.put(entry.file(), entry));
    onChange.accept(isFirst);
  }

  void close() {
    scanning.cancel();
  }
}
