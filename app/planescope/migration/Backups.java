package planescope.migration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import planescope.edit.store.Destination;
import planescope.edit.store.PrivateFolder;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.Urls;
import planescope.plane.query.Query;
import planescope.schema.Definition;
import planescope.secret.SecretMask;
import planescope.support.AtomicFile;
import planescope.support.Words;

/**
 * The backups of one source. Each is a JSON file that describes it, written last, and for each
 * version a file with one object on a line. Its methods block.
 */
public final class Backups {
  private final Path path;
  private final PrivateFolder folder;
  private final String source;

  Backups(Path path, String source, Consumer<String> onWarning) {
    this.path = path;
    this.folder = new PrivateFolder(path, Backup.VERSION, onWarning);
    this.source = source;
  }

  public Path folder() {
    return path;
  }

  /** Streams the objects to disk. {@code progress} hears how many copies are saved. */
  Backup take(Plane plane, Definition definition, Backup.Reason reason, LongConsumer progress) {
    var time = Instant.now();
    var id = String.format(Locale.ROOT, "%015d-%s", time.toEpochMilli(), UUID.randomUUID());
    var served = definition.kind().versions();
    var main = definition.storageVersion().filter(served::contains).orElse(served.getFirst());
    // The earlier versions go first, since any write may drop what only they show.
    var versions = new ArrayList<>(definition.storedVersions());
    versions.removeIf(version -> version.equals(main) || !served.contains(version));
    versions.add(main);
    var counts = new HashMap<String, Long>();
    var masked = new HashSet<ObjectName>();
    var saved = new AtomicLong();
    var destination = Destination.of(source, plane, definition.kind().in(main));
    var backup = new Backup(id, time, reason, destination, definition, Map.of(), 0);
    try {
      folder.create();
      for (var version : versions) {
        long before = saved.get();
        AtomicFile.write(
            fileOf(id, version),
            out ->
                plane.list(
                    Query.of(definition.kind().in(version), Query.Form.OBJECTS),
                    item -> {
                      var hidden = SecretMask.hide(item.object());
                      if (!hidden.equals(item.object())) {
                        masked.add(hidden.objectName());
                      }
                      writeLine(out, hidden);
                      progress.accept(saved.incrementAndGet());
                    }));
        counts.put(version, saved.get() - before);
      }
      backup =
          new Backup(id, time, reason, destination, definition, Map.copyOf(counts), masked.size());
      folder.writeOrThrow(id, backup.toJson());
      return backup;
    } catch (IOException | UncheckedIOException | PlaneException e) {
      versions.forEach(version -> fileOf(id, version).toFile().delete());
      throw switch (e) {
        case PlaneException known when known.is(PlaneException.Reason.CANCELLED) -> known;
        case PlaneException known ->
            new PlaneException(
                PlaneException.Reason.INVALID,
                "The objects can't be read for a backup. " + known.getMessage());
        case UncheckedIOException wrapped -> cannotSave(requireNonNull(wrapped.getCause()));
        default -> cannotSave((IOException) e);
      };
    }
  }

  private static void writeLine(OutputStream out, Resource object) {
    try {
      out.write((object.json() + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private PlaneException cannotSave(IOException failure) {
    return new PlaneException(
        PlaneException.Reason.INVALID,
        "The backup can't be saved in " + path + ": " + Words.reason(failure) + ".");
  }

  private Path fileOf(String id, String version) {
    return path.resolve(id + "." + Urls.segment(version) + ".jsonl");
  }

  /** Of all kinds on this plane, the newest first. */
  public List<Backup> of(Plane plane) {
    return folder.readAll(Backup::fromJson).stream()
        .filter(
            backup -> backup.destination().isAt(source, plane, backup.destination().type().id()))
        .toList()
        .reversed();
  }

  public List<Backup> of(Plane plane, KindId kind) {
    return of(plane).stream()
        .filter(backup -> backup.destination().type().id().equals(kind))
        .toList();
  }

  Optional<Backup> find(String id) {
    return folder.read(id, Backup::fromJson);
  }

  /** The caller must close it. */
  BackupContents open(Backup backup) {
    return new BackupContents(backup, version -> fileOf(backup.id(), version));
  }

  void delete(Backup backup) {
    folder.delete(backup.id());
    backup.counts().keySet().forEach(version -> fileOf(backup.id(), version).toFile().delete());
  }
}
