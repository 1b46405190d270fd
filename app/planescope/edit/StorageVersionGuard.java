package planescope.edit;

import java.util.List;
import java.util.Optional;
import planescope.model.FieldPath;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Write;

/** Warns of a write through a version that the server must convert, which can drop data. */
public final class StorageVersionGuard implements WriteCheck {
  @Override
  public List<Problem> check(Catalog catalog, Write write, Optional<Resource> stored) {
    var type = write.type();
    return write instanceof Write.Delete
        ? List.of()
        : catalog
            .find(type.id())
            .flatMap(catalog::storageVersion)
            .filter(storage -> !storage.equals(type.version()))
            .map(
                storage ->
                    Problem.warning(
                        FieldPath.ROOT.field("apiVersion"),
                        "This is written as "
                            + type.version()
                            + " but stored as "
                            + storage
                            + ". Fields that the two versions don't share can be erased, even if this diff does not show them."))
            .stream()
            .toList();
  }
}
