package planescope.edit;

import java.util.List;
import java.util.Optional;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.plane.Write;

/** A write that has passed its checks and awaits the user. Only the write path can make one. */
public final class Review implements Outcome {
  private final Catalog catalog;
  private final Edit edit;
  private final Write write;
  private final Optional<Resource> before;
  private final Optional<Resource> after;
  private final List<String> warnings;

  Review(
      Catalog catalog,
      Edit edit,
      Write write,
      Optional<Resource> before,
      Optional<Resource> after,
      List<String> warnings) {
    this.catalog = catalog;
    this.edit = edit;
    this.write = write;
    this.before = before;
    this.after = after;
    this.warnings = List.copyOf(warnings);
  }

  Catalog catalog() {
    return catalog;
  }

  Edit edit() {
    return edit;
  }

  Optional<Resource> before() {
    return before;
  }

  public Plane plane() {
    return catalog.plane();
  }

  public Write write() {
    return write;
  }

  public List<String> warnings() {
    return warnings;
  }

  /** The stored object against the server's dry run. Takes time for a large object. */
  public LineDiff diff(boolean revealSecrets) {
    var shownAfter =
        after.map(
            object ->
                revealSecrets ? object : SecretMask.hideChanges(before.orElse(object), object));
    return LineDiff.of(
        before.map(object -> ObjectText.of(ServerOwned.strip(object), revealSecrets)).orElse(""),
        shownAfter.map(object -> ObjectText.of(ServerOwned.strip(object), true)).orElse(""));
  }
}
