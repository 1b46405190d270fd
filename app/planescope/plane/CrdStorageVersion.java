package planescope.plane;

import java.util.Optional;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.schema.Definition;

/** Reads the storage version from the kind's CRD, which many users may not do. */
public final class CrdStorageVersion implements StorageVersionSource {
  @Override
  public Optional<String> storageVersion(Catalog catalog, Kind kind) {
    return catalog
        .find(KindId.CRDS)
        .map(
            crds -> catalog.plane().get(crds.preferred(), new ObjectName("", kind.id().toString())))
        .flatMap(Definition::of)
        .flatMap(Definition::storageVersion);
  }
}
