package planescope.kcp;

import java.util.List;
import java.util.Optional;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.plane.Catalog;
import planescope.plane.Query;
import planescope.plane.StorageVersionSource;

/** A bound kind has no CRD in its workspace, but its APIBinding lists the versions ever stored. */
public final class BoundStorageVersion implements StorageVersionSource {
  private static final KindId BINDINGS = new KindId("apis.kcp.io", "apibindings");

  @Override
  public Optional<String> storageVersion(Catalog catalog, Kind kind) {
    return catalog.find(BINDINGS).stream()
        .flatMap(
            bindings ->
                catalog
                    .plane()
                    .listAll(Query.of(bindings.preferred(), Query.Form.OBJECTS))
                    .stream())
        .flatMap(binding -> Json.items(binding.json(), "status", "boundResources").stream())
        .filter(
            bound ->
                kind.id()
                    .equals(new KindId(Json.text(bound, "group"), Json.text(bound, "resource"))))
        .map(bound -> Json.texts(bound, "storageVersions"))
        .filter(versions -> versions.size() == 1)
        .map(List::getFirst)
        .findFirst();
  }
}
