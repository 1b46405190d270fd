package planescope.edit.store;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import planescope.model.HiddenValue;
import planescope.model.Resource;
import planescope.plane.Plane;
import planescope.plane.Write;

/**
 * The writes made from the app, with each object as it was. Each write has a file of its own, so
 * that a crash in the middle of a batch loses none that was sent. Its methods block.
 */
public final class Journal {
  /** For each context, so that work in one never costs another its history. */
  private static final int MAX_ENTRIES = 500;

  private final String source;
  private final PrivateFolder folder;
  private final List<Consumer<JournalledWrite>> listeners = new CopyOnWriteArrayList<>();

  /** What no file holds: the writes to the sample, and those with secret values in full. */
  private final Map<String, JournalledWrite> inMemory = new ConcurrentHashMap<>();

  /** Where a file belongs. {@code context} is a source and one of its roots. */
  private record Filing(List<String> context, String entry) {
    static final Filing UNREADABLE = new Filing(List.of(), "");

    static Filing of(JournalledWrite write) {
      return new Filing(
          List.of(write.destination().source(), write.destination().plane().root()),
          write.entry().id());
    }
  }

  /** The entry that was written to last, for which room has been made. */
  private final AtomicReference<String> newest = new AtomicReference<>("");

  /** For each file that has been seen, by its id. */
  private final Map<String, Filing> filings = new ConcurrentHashMap<>();

  public Journal(Path configFolder, String source, Consumer<String> onWarning) {
    this.source = source;
    this.folder =
        new PrivateFolder(configFolder.resolve("journal"), JournalledWrite.VERSION, onWarning);
  }

  /** Notes a write that is about to be sent. */
  public JournalledWrite begin(
      JournalEntry.Heading heading,
      Plane plane,
      Write write,
      Optional<Resource> before,
      List<HiddenValue> hidden,
      Optional<Resource> expected) {
    var now = Instant.now();
    var entry =
        new JournalledWrite(
            String.format(Locale.ROOT, "%015d-%s", now.toEpochMilli(), UUID.randomUUID()),
            heading,
            now,
            Destination.of(source, plane, write.type()),
            write.verb(),
            write.object().objectName(),
            false,
            before,
            hidden,
            expected,
            false);
    keep(entry, plane.origin().isServer());
    return entry;
  }

  /** The server refused the write, so it never happened. */
  public void withdraw(JournalledWrite entry) {
    inMemory.remove(entry.id());
    if (filings.remove(entry.id()) != null) {
      folder.delete(entry.id());
    }
  }

  public void confirm(JournalledWrite sent, Resource stored) {
    var entry = sent.confirmed(stored);
    boolean onDisk = filings.containsKey(entry.id());
    keep(entry, onDisk);
    if (onDisk && !newest.getAndSet(entry.entry().id()).equals(entry.entry().id())) {
      dropOldest(Filing.of(entry).context());
    }
    listeners.forEach(listener -> listener.accept(entry));
  }

  private void keep(JournalledWrite entry, boolean onDisk) {
    var masked = entry.withoutSecrets();
    if (!onDisk || masked.masked()) {
      inMemory.put(entry.id(), entry);
    }
    if (onDisk) {
      filings.put(entry.id(), Filing.of(entry));
      folder.write(entry.id(), masked.toJson());
    }
  }

  private void dropOldest(List<String> context) {
    var ids = folder.ids();
    if (ids.size() <= MAX_ENTRIES) {
      return;
    }
    var kept = new HashSet<String>();
    for (var id : ids.reversed()) {
      var filing = filings.computeIfAbsent(id, this::readFiling);
      if (!filing.context().equals(context)) {
        continue;
      }
      if (kept.size() < MAX_ENTRIES) {
        kept.add(filing.entry());
      } else if (!kept.contains(filing.entry())) {
        folder.delete(id);
        filings.remove(id);
        inMemory.remove(id);
      }
    }
  }

  /** A file that can't be read belongs to no context, and so it stays. */
  private Filing readFiling(String id) {
    return folder.read(id, JournalledWrite::fromJson).map(Filing::of).orElse(Filing.UNREADABLE);
  }

  /** This source's entries, the newest first. */
  public List<JournalEntry> entries() {
    var all = new HashMap<String, JournalledWrite>();
    folder.readAll(JournalledWrite::fromJson).forEach(write -> all.put(write.id(), write));
    all.putAll(inMemory);
    var byEntry = new LinkedHashMap<JournalEntry.Heading, List<JournalledWrite>>();
    all.values().stream()
        .filter(write -> write.destination().source().equals(source))
        .sorted(Comparator.comparing(JournalledWrite::time))
        .forEach(
            write -> byEntry.computeIfAbsent(write.entry(), _ -> new ArrayList<>()).add(write));
    return byEntry.entrySet().stream()
        .map(entry -> new JournalEntry(entry.getKey(), List.copyOf(entry.getValue())))
        .toList()
        .reversed();
  }

  /** The listener is called on a worker thread, for each write that is known to have landed. */
  public Runnable onWrite(Consumer<JournalledWrite> listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }
}
