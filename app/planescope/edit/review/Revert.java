package planescope.edit.review;

import java.util.Optional;
import planescope.edit.ObjectText;
import planescope.edit.ServerOwned;
import planescope.edit.store.JournalledWrite;
import planescope.model.HiddenValue;
import planescope.model.Resource;
import planescope.plane.Plane;
import planescope.secret.SecretMask;

/**
 * The draft that would take a journalled write back.
 *
 * @param base what it is a draft of; empty if the write deleted the object
 */
public record Revert(Optional<Resource> base, String text) {
  /**
   * Status and server-owned metadata stay as they were after the write. Blocks if the entry is
   * masked: the secret values that the write left alone are then read from the plane.
   */
  public static Revert of(JournalledWrite entry, Plane plane) {
    var base = entry.after();
    if (entry.masked() && base.isPresent()) {
      var live = plane.find(entry.destination().type(), entry.name());
      base = base.map(after -> live.map(now -> SecretMask.restore(after, now)).orElse(after));
    }
    return new Revert(base, text(entry));
  }

  public static String text(JournalledWrite entry) {
    var whole = HiddenValue.carriedInto(entry.before().orElseThrow(), entry.hidden());
    var json = ServerOwned.strip(whole).copy();
    json.remove("status");
    var after = entry.after();
    after
        .flatMap(object -> object.json().optional("status"))
        .ifPresent(status -> json.set("status", status));
    var earlier = new Resource(json);
    if (after.isPresent()) {
      // A value that the write replaced has nothing behind a mask, so it is shown.
      earlier = SecretMask.hideStored(ServerOwned.withAllOf(earlier, after.get()), after.get());
    }
    return ObjectText.of(earlier, true);
  }

  /** What the write changed. */
  public static ObjectDiff diff(JournalledWrite entry) {
    return entry.masked()
        ? ObjectDiff.revealed(entry.before(), entry.after())
        : ObjectDiff.masked(entry.before(), entry.after());
  }
}
