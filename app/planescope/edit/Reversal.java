package planescope.edit;

import java.util.Optional;
import java.util.function.Function;
import planescope.edit.keep.Journal;
import planescope.model.Resource;

/** What a journalled write changed, and the text that would take it back. */
public final class Reversal {
  private Reversal() {}

  /**
   * Empty for a create, and for a Secret. Status and server-owned metadata stay as they were after
   * the write.
   */
  public static Optional<String> text(Journal.Entry entry) {
    return entry
        .before()
        .map(
            before -> {
              var json = ServerOwned.strip(before).copy();
              json.remove("status");
              entry
                  .after()
                  .flatMap(after -> after.json().optional("status"))
                  .ifPresent(status -> json.set("status", status));
              var earlier = new Resource(json);
              return entry
                  .after()
                  .map(after -> ServerOwned.withAllOf(earlier, after))
                  .orElse(earlier);
            })
        .map(earlier -> ObjectText.of(earlier, false));
  }

  public static LineDiff diff(Journal.Entry entry) {
    Function<Optional<Resource>, String> text =
        side -> side.map(object -> ObjectText.of(ServerOwned.strip(object), false)).orElse("");
    return LineDiff.of(text.apply(entry.before()), text.apply(entry.after()));
  }
}
