package planescope.edit.store;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import planescope.model.HiddenValue;
import planescope.model.Resource;
import planescope.plane.Plane;
import planescope.plane.Write;

/** The writes made from the app, with each object as it was. Its methods block. */
public final class Journal {
  /** For each context, so that work in one never costs another its history. */
  private static final int MAX_ENTRIES = 500;

  private final String source;
  private final PrivateFolder folder;
  private final List<Consumer<JournalledWrite>> listeners = new CopyOnWriteArrayList<>();

  /** What no file holds: the writes to the sample, and those with secret values in full. */
  private final Map<String, JournalledWrite> inMemory = new ConcurrentHashMap<>();

  /** The source and context of each file that has been seen, by its id. */
  private final Map<String, List<String>> contexts = new ConcurrentHashMap<>();

  public Journal(Path configFolder, String source, Consumer<String> onWarning) {
    this.source = source;
    this.folder =
        new PrivateFolder(configFolder.resolve("journal"), JournalledWrite.VERSION, onWarning);
  }

  /** Notes a write that is about to be sent. */
  public JournalledWrite begin(
      Plane plane,
      Write write,
      Optional<Resource> before,
      List<HiddenValue> hidden,
      Optional<Resource> expected) {
    var now = Instant.now();
    var entry =
        new JournalledWrite(
            String.format(Locale.ROOT, "%015d-%s", now.toEpochMilli(), UUID.randomUUID()),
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
    if (contexts.remove(entry.id()) != null) {
      folder.delete(entry.id());
    }
  }

  public void confirm(JournalledWrite sent, Resource stored) {
    var entry = sent.confirmed(stored);
    boolean onDisk = contexts.containsKey(entry.id());
    keep(entry, onDisk);
    if (onDisk) {
      dropOldest(contextOf(entry.destination()));
    }
    listeners.forEach(listener -> listener.accept(entry));
  }

  private void keep(JournalledWrite entry, boolean onDisk) {
    var masked = entry.withoutSecrets();
    if (!onDisk || masked.masked()) {
      inMemory.put(entry.id(), entry);
    }
    if (onDisk) {
      contexts.put(entry.id(), contextOf(entry.destination()));
      folder.write(entry.id(), masked.toJson());
    }
  }

  private static List<String> contextOf(Destination destination) {
    return List.of(destination.source(), destination.plane().root());
  }

  private void dropOldest(List<String> context) {
    var ids = folder.ids();
    if (ids.size() <= MAX_ENTRIES) {
      return;
    }
    var own =
        ids.stream()
            .filter(id -> contexts.computeIfAbsent(id, this::readContext).equals(context))
            .toList();
    for (var id : own.subList(0, Math.max(0, own.size() - MAX_ENTRIES))) {
      folder.delete(id);
      contexts.remove(id);
      inMemory.remove(id);
    }
  }

  /** A file that can't be read belongs to no context, and so it stays. */
  private List<String> readContext(String id) {
    return folder
        .read(id, (_, json) -> contextOf(Destination.fromJson(json.path("destination"))))
        .orElse(List.of());
  }

  /** This source's writes, the newest first. */
  public List<JournalledWrite> entries() {
    var all = new HashMap<String, JournalledWrite>();
    folder.readAll(JournalledWrite::fromJson).forEach(entry -> all.put(entry.id(), entry));
    all.putAll(inMemory);
    return all.values().stream()
        .filter(entry -> entry.destination().source().equals(source))
        .sorted(Comparator.comparing(JournalledWrite::time).reversed())
        .toList();
  }

  /** The listener is called on a worker thread, for each write that is known to have landed. */
  public Runnable onEntry(Consumer<JournalledWrite> listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }
}
