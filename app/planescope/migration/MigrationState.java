package planescope.migration;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.kcp.Kcp;
import planescope.model.ApiVersion;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.schema.Definition;
import planescope.support.Words;
import planescope.versions.KindVersions;
import planescope.versions.Strategy;

/** How far a kind has come on its way to one stored version, as its CRD and the disk say now. */
public record MigrationState(
    Catalog catalog, KindVersions versions, Definition crd, Optional<MigrationRecord> record) {
  /** Blocks. Empty if the plane has no such CRD. */
  public static Optional<MigrationState> read(Catalog catalog, KindId kind, Migrations migrations) {
    var crd =
        catalog
            .object(KindId.CRDS, new ObjectName("", kind.toString()))
            .flatMap(Definition::of)
            .orElse(null);
    if (crd == null) {
      migrations.close(catalog.plane(), kind);
      return Optional.empty();
    }
    var versions =
        KindVersions.of(crd, crd.kind().versions(), Kcp.convertsInCode(kind) && Kcp.runs(catalog));
    return Optional.of(
        new MigrationState(catalog, versions, crd, migrations.recordOf(catalog.plane(), crd)));
  }

  static MigrationState require(Catalog catalog, KindId kind, Migrations migrations) {
    return read(catalog, kind, migrations)
        .orElseThrow(
            () ->
                new PlaneException(
                    PlaneException.Reason.NOT_FOUND, "This plane has no CRD named " + kind + "."));
  }

  public Plane plane() {
    return catalog.plane();
  }

  public String storage() {
    return versions.storage().orElseThrow();
  }

  /** Besides the storage version, those that status.storedVersions lists. */
  public List<String> stale() {
    return versions.staleStored();
  }

  /** Those that objects are, or were, migrated from. */
  public List<String> sources() {
    return Stream.concat(
            stale().stream(), record.stream().flatMap(own -> own.oldVersions().stream()))
        .filter(version -> crd.version(version).isPresent())
        .distinct()
        .toList();
  }

  /**
   * Those that are on their way out: the sources, and any that are older than the storage version.
   */
  public List<String> oldVersions() {
    return versions.all().stream()
        .filter(
            version ->
                sources().contains(version)
                    || ApiVersion.PREFERENCE.compare(version, storage()) > 0)
        .toList();
  }

  /** The served versions that could become the storage version, the preferred one first. */
  public List<String> candidates() {
    return versions.served().stream().filter(version -> !version.equals(storage())).toList();
  }

  /** Whether Planescope must move the values, since the server only drops them. */
  public boolean movesValues() {
    return versions.strategy() == Strategy.NONE;
  }

  /** Why no object may be rewritten as things stand. */
  public Optional<String> obstacle() {
    if (!versions.served().contains(storage())) {
      return Optional.of(
          "The storage version "
              + storage()
              + " is not served, so no object can be written in it. Serve it first.");
    }
    for (var version : stale()) {
      var hidden = versions.droppedByNone(version, storage());
      if (movesValues() && !versions.served().contains(version) && !hidden.isEmpty()) {
        return Optional.of(
            "%s is not served, so %s can't be read, and a rewrite would drop those values. Serve %s again first."
                .formatted(version, Words.all(hidden), version));
      }
    }
    return Optional.empty();
  }
}
