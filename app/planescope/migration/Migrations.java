package planescope.migration;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import planescope.edit.store.Destination;
import planescope.edit.store.PrivateFolder;
import planescope.model.KindId;
import planescope.model.ResourceType;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.schema.Definition;
import planescope.support.Words;
import planescope.versions.Corrections;
import planescope.versions.MappingFile;
import planescope.versions.map.Mapping;

/** What is kept on disk of one source's migrations, and their backups. Its methods block. */
public final class Migrations {
  private final Path path;
  private final PrivateFolder folder;
  private final String source;
  private final Backups backups;

  public Migrations(Path configFolder, String source, Consumer<String> onWarning) {
    this.path = configFolder.resolve("migrations");
    this.folder = new PrivateFolder(path, MigrationRecord.VERSION, onWarning);
    this.source = source;
    this.backups = new Backups(configFolder.resolve("backups"), source, onWarning);
  }

  /** Does not block. */
  public Backups backups() {
    return backups;
  }

  /** Those that stopped before every object was rewritten. It asks no server. */
  public List<MigrationRecord> unfinished() {
    return folder.readAll((_, json) -> MigrationRecord.fromJson(json)).stream()
        .filter(record -> record.destination().source().equals(source) && !record.isRewritten())
        .toList();
  }

  /** Empty where the CRD has left the record behind. */
  Optional<MigrationRecord> recordOf(Plane plane, Definition crd) {
    var record = read(plane, crd.kind().id());
    if (record.isPresent() && !record.get().fits(crd) && !record.get().isClosed()) {
      // Its plan stays, since restoring one of its backups still needs that.
      save(plane, record.get().closed());
    }
    return record.filter(own -> own.fits(crd) && !own.isClosed());
  }

  private Optional<MigrationRecord> read(Plane plane, KindId kind) {
    return folder.read(idOf(plane, kind), (_, json) -> MigrationRecord.fromJson(json));
  }

  /** What the kind's last migration was confirmed with for these versions. */
  public Mapping planOf(Plane plane, Corrections.Key key) {
    return read(plane, key.kind()).stream()
        .flatMap(record -> record.plan().stream())
        .filter(file -> file.from().equals(key.from()) && file.to().equals(key.to()))
        .map(MappingFile::mapping)
        .findFirst()
        .orElse(Mapping.NONE);
  }

  Destination destinationOf(Plane plane, ResourceType type) {
    return Destination.of(source, plane, type);
  }

  void save(Plane plane, MigrationRecord record) {
    try {
      folder.writeOrThrow(idOf(plane, record.destination().type().id()), record.toJson());
    } catch (IOException e) {
      throw cannotSave(e);
    }
  }

  RewriteLog readLog(Plane plane, KindId kind) {
    return RewriteLog.read(path.resolve(idOf(plane, kind) + ".log"));
  }

  RewriteLog lockLog(Plane plane, KindId kind) {
    try {
      return RewriteLog.lock(folder.create().resolve(idOf(plane, kind) + ".log"));
    } catch (IOException e) {
      throw cannotSave(e);
    }
  }

  private PlaneException cannotSave(IOException failure) {
    return new PlaneException(
        PlaneException.Reason.CONFIGURATION,
        "Files can't be saved in " + path + ": " + Words.reason(failure) + ".");
  }

  /** A context's name can come to mean another server, so the address is part of it. */
  private String idOf(Plane plane, KindId kind) {
    var identity =
        String.join("\n", source, plane.path().toString(), plane.awaitAddress(), kind.toString());
    return UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString();
  }

  /** For a kind whose CRD is gone. */
  void close(Plane plane, KindId kind) {
    read(plane, kind)
        .filter(record -> !record.isClosed())
        .ifPresent(record -> save(plane, record.closed()));
  }

  /**
   * Refuses while objects wait for their rewrite. After that, the migration ends with its backup.
   */
  public void delete(Plane plane, Backup backup) {
    var kind = backup.destination().type().id();
    var record = read(plane, kind).filter(own -> own.backups().contains(backup.id()));
    if (record.filter(own -> !own.isRewritten()).isPresent()) {
      throw new PlaneException(
          PlaneException.Reason.CONFLICT,
          "The migration needs this backup until every object is rewritten.");
    }
    record.ifPresent(_ -> close(plane, kind));
    backups.delete(backup);
  }
}
