package planescope.snapshot;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.SnapshotInfo;

/**
 * What a snapshot is limited to.
 *
 * @param kinds words that kubectl would take; empty for all
 * @param namespaces empty for all
 */
public record SnapshotLimits(List<String> kinds, List<String> namespaces, Redaction redaction) {
  /** The name of the gap in a snapshot of some namespaces. */
  public static final String OTHER_NAMESPACES = "other namespaces";

  private static final String LEFT_OUT = "This snapshot leaves out ";

  /** What a snapshot records in place of a kind that it was not asked for. */
  static PlaneException leavingOut(KindId kind) {
    return new PlaneException(PlaneException.Reason.FORBIDDEN, LEFT_OUT + kind + ".");
  }

  /** Format 1 has only the message to tell this from a kind that could not be read. */
  static boolean isLeftOut(PlaneException failure) {
    return failure.getMessage().startsWith(LEFT_OUT);
  }

  /** A copy of a snapshot holds no more than the original, and must say so. */
  SnapshotLimits within(SnapshotInfo original) {
    return new SnapshotLimits(
        kinds,
        namespaces.isEmpty() ? original.namespaces() : namespaces,
        new Redaction(redaction.blanksConfig() || original.blanksConfig()));
  }

  /** The kinds to save, of those that one plane serves. */
  Set<Kind> chosenFrom(Discovery served) {
    return Set.copyOf(
        kinds.isEmpty()
            ? served.kinds()
            : kinds.stream().flatMap(word -> served.named(word).stream()).toList());
  }

  /** Whether a kind that was asked for may be missing because of this gap. */
  boolean isAffectedBy(Discovery.Gap gap, Discovery served) {
    var group = gap.group();
    return kinds.isEmpty()
        || group.isEmpty()
        || kinds.stream()
            .anyMatch(
                word -> {
                  var found = served.named(word);
                  return found.isEmpty()
                      ? !word.contains(".") || word.endsWith("." + group.get())
                      : found.stream().anyMatch(kind -> kind.id().group().equals(group.get()));
                });
  }

  List<String> describe() {
    return Stream.of(
            redaction.describe().stream(),
            kinds.isEmpty()
                ? Stream.<String>empty()
                : Stream.of("kinds other than " + String.join(", ", kinds)),
            namespaces.isEmpty()
                ? Stream.<String>empty()
                : Stream.of("namespaces other than " + String.join(", ", namespaces)))
        .flatMap(some -> some)
        .toList();
  }
}
