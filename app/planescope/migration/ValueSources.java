package planescope.migration;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.schema.KindSchema;
import planescope.versions.Pruning;
import planescope.versions.map.SchemaMap;

/**
 * Where a migration finds an object's values: on the server, or else in the newest backup that has
 * them.
 */
final class ValueSources implements AutoCloseable {
  private final MigrationState state;
  private final KindSchema target;
  private final Map<String, SchemaMap> maps = new LinkedHashMap<>();
  private final List<BackupContents> backups = new ArrayList<>();

  /** Blocks, and throws a {@link PlaneException} if a backup is missing or damaged. */
  ValueSources(MigrationState state, MigrationRecord record, Backups store) {
    this.state = state;
    this.target = state.versions().schema(state.storage());
    for (var file : record.plan()) {
      if (state.crd().version(file.from()).isPresent()) {
        maps.put(file.from(), state.versions().map(file.from(), file.to(), file.mapping()));
      }
    }
    try {
      for (var id : record.backups()) {
        backups.add(
            store.open(
                store
                    .find(id)
                    .orElseThrow(
                        () ->
                            new PlaneException(
                                PlaneException.Reason.INVALID,
                                "The migration's backup "
                                    + id
                                    + " is missing from "
                                    + store.folder()
                                    + "."))));
      }
    } catch (PlaneException e) {
      close();
      throw e;
    }
  }

  KindSchema target() {
    return target;
  }

  Map<String, SchemaMap> maps() {
    return maps;
  }

  /**
   * An object that was made after the migration's own backup has only ever been in the storage
   * version.
   */
  boolean predatesMigration(String uid) {
    return backups.getFirst().uids().contains(uid);
  }

  /** The object as each backup has it in this version. */
  List<Resource> backedUp(String version, String uid) {
    return backups.stream().flatMap(backup -> backup.find(version, uid).stream()).toList();
  }

  /**
   * Works out what the object should be.
   *
   * @param now the object as the server shows it in old versions
   * @param before as the server showed it a moment ago, which unlike a backup has its secrets
   */
  Carry carry(Resource current, Map<String, Resource> now, Map<String, Resource> before) {
    var carry = new Carry(current, target);
    if (!state.movesValues()) {
      return carry;
    }
    maps.forEach(
        (version, map) -> {
          var copy = now.get(version);
          if (copy != null) {
            carry.from(copy, map, true);
          }
          if (copy == null || !carry.hidesValues(copy)) {
            Stream.concat(
                    Stream.ofNullable(before.get(version)),
                    backedUp(version, current.uid()).stream())
                .map(earlier -> Pruning.convert(earlier, version, map.from().schema()))
                .filter(carry::hidesValues)
                .findFirst()
                .ifPresent(earlier -> carry.from(earlier, map, false));
          }
        });
    return carry;
  }

  @Override
  public void close() {
    backups.forEach(BackupContents::close);
  }
}
