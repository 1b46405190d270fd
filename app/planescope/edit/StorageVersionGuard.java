package planescope.edit;

import java.util.List;
import planescope.model.FieldPath;
import planescope.model.Problem;
import planescope.plane.Write;

/** Warns of a write through a version that the server must convert, which can drop data. */
public final class StorageVersionGuard implements WriteCheck {
  @Override
  public List<Problem> check(Proposal proposal) {
    var catalog = proposal.catalog();
    var write = proposal.write();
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
