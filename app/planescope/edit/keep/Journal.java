package planescope.edit.keep;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.Secrets;
import planescope.plane.Plane;
import planescope.plane.Write;

/**
 * The writes made from the app, with each object as it was. A Secret is only named. Its methods
 * block.
 */
public final class Journal {
  private static final int MOST_ENTRIES = 500;

  /** {@code confirmed} is false if it never became clear that the write landed. */
  public record Entry(
      String id,
      Instant time,
      Destination destination,
      String verb,
      ObjectName name,
      boolean confirmed,
      Optional<Resource> before,
      Optional<Resource> after) {}

  private final String source;
  private final PrivateFolder folder;
  private final List<Consumer<Entry>> listeners = new CopyOnWriteArrayList<>();

  /** Writes to the sample are forgotten with it. */
  private final Map<String, Entry> inMemory = new ConcurrentHashMap<>();

  public Journal(Path configFolder, String source, Consumer<String> onTrouble) {
    this.source = source;
    this.folder = new PrivateFolder(configFolder.resolve("journal"), onTrouble);
  }

  /** Notes a write that is about to be sent. */
  public Entry begin(
      Plane plane, Write write, Optional<Resource> before, Optional<Resource> expected) {
    var now = Instant.now();
    var id = String.format(Locale.ROOT, "%015d-%s", now.toEpochMilli(), UUID.randomUUID());
    // With one side alone, the write would pass for a create or a delete.
    boolean secret = Stream.concat(before.stream(), expected.stream()).anyMatch(Secrets::mayBeIn);
    var entry =
        new Entry(
            id,
            now,
            Destination.of(source, plane, write.type()),
            write.verb(),
            write.object().objectName(),
            false,
            before.filter(_ -> !secret),
            expected.filter(_ -> !secret));
    if (plane.origin().isServer()) {
      write(entry);
    } else {
      inMemory.put(id, entry);
    }
    return entry;
  }

  /** The server refused the write, so it never happened. */
  public void withdraw(Entry entry) {
    if (inMemory.remove(entry.id()) == null) {
      folder.delete(entry.id());
    }
  }

  public void confirm(Entry sent, Resource stored) {
    boolean secret = Secrets.mayBeIn(stored);
    var entry =
        new Entry(
            sent.id(),
            sent.time(),
            sent.destination(),
            sent.verb(),
            stored.objectName(),
            true,
            sent.before().filter(_ -> !secret),
            sent.after().filter(_ -> !secret).map(_ -> stored));
    if (inMemory.replace(entry.id(), entry) == null) {
      write(entry);
      var ids = folder.ids();
      ids.subList(0, Math.max(0, ids.size() - MOST_ENTRIES)).forEach(folder::delete);
    }
    listeners.forEach(listener -> listener.accept(entry));
  }

  private void write(Entry entry) {
    var json =
        Json.object()
            .put("time", entry.time().toString())
            .put("verb", entry.verb())
            .put("namespace", entry.name().namespace())
            .put("name", entry.name().name())
            .put("confirmed", entry.confirmed())
            .set("destination", entry.destination().toJson());
    entry.before().ifPresent(object -> json.set("before", object.json()));
    entry.after().ifPresent(object -> json.set("after", object.json()));
    folder.write(entry.id(), json);
  }

  /** This source's writes, the newest first. */
  public List<Entry> entries() {
    var onDisk =
        folder.readAll(
            (id, json) ->
                new Entry(
                    id,
                    Json.instant(json, "time").orElseThrow(),
                    Destination.fromJson(json.path("destination")),
                    Json.text(json, "verb"),
                    new ObjectName(Json.text(json, "namespace"), Json.text(json, "name")),
                    Json.isTrue(json, "confirmed"),
                    json.optional("before").map(Resource::new),
                    json.optional("after").map(Resource::new)));
    return Stream.concat(onDisk.stream(), inMemory.values().stream())
        .filter(entry -> entry.destination().source().equals(source))
        .sorted(Comparator.comparing(Entry::time).reversed())
        .toList();
  }

  /** The listener is called on a worker thread, for each write that is known to have landed. */
  public Runnable onEntry(Consumer<Entry> listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }
}
