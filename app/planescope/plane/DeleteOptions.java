package planescope.plane;

import java.util.Optional;

/** How an object is deleted. Without {@code graceSeconds}, the object's own grace period counts. */
public record DeleteOptions(Propagation propagation, Optional<Long> graceSeconds) {
  public static final DeleteOptions USUAL =
      new DeleteOptions(Propagation.BACKGROUND, Optional.empty());

  /** What becomes of the objects that it owns. */
  public enum Propagation {
    BACKGROUND,
    FOREGROUND,
    ORPHAN
  }
}
