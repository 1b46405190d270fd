package planescope.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import planescope.cli.Wiring;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.WritePath;
import planescope.edit.store.Journal;
import planescope.edit.store.JournalEntry;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.versions.Corrections;

/** Takes edits through the product's write path. */
public final class Writes {
  private Writes() {}

  public static WritePath path(Path folder) {
    return Wiring.writePath(
        new Journal(
            folder,
            "test",
            trouble -> {
              throw new AssertionError(trouble);
            }),
        new Corrections());
  }

  public static Resource save(Path folder, Catalog catalog, Edit edit) {
    var writes = path(folder);
    var reviewed = writes.review(catalog, edit);

    var sent = send(writes, reviewed);
    assertThat(sent).isInstanceOf(Outcome.Saved.class);
    return ((Outcome.Saved) sent).object();
  }

  public static Outcome send(WritePath writes, Outcome reviewed) {
    assertThat(reviewed).isInstanceOf(Review.class);
    return writes.send((Review) reviewed, JournalEntry.Heading.of("Save"));
  }
}
