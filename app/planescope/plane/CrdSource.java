package planescope.plane;

import java.util.Optional;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.schema.Definition;

/** Reads the kind's CRD, which many users may not do. */
public final class CrdSource implements SchemaSource {
  @Override
  public Optional<Definition> definition(Catalog catalog, Kind kind) {
    // A CRD's group always has a dot in it.
    return catalog
        .find(KindId.CRDS)
        .filter(_ -> kind.id().group().contains("."))
        .map(
            crds -> catalog.plane().get(crds.preferred(), new ObjectName("", kind.id().toString())))
        .flatMap(Definition::of);
  }
}
