package planescope.snapshot;

import java.util.List;
import java.util.stream.Stream;
import planescope.model.Kind;
import planescope.plane.SnapshotInfo;

/**
 * What a snapshot is limited to.
 *
 * @param kinds words that kubectl would take; empty for all
 * @param namespaces empty for all
 */
public record SnapshotLimits(List<String> kinds, List<String> namespaces, Redaction redaction) {
  /** A copy of a snapshot holds no more than the original, and must say so. */
  SnapshotLimits within(SnapshotInfo original) {
    return new SnapshotLimits(
        kinds,
        namespaces.isEmpty() ? original.namespaces() : namespaces,
        new Redaction(redaction.blanksConfig() || original.blanksConfig()));
  }

  boolean includes(Kind kind) {
    return kinds.isEmpty() || kinds.stream().anyMatch(kind::answersTo);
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
