package planescope.plane.watch;

import java.time.Instant;
import planescope.plane.PlaneException;

/** How far the data in a view can be trusted. */
public sealed interface Freshness {
  /** The first list is still coming in. */
  record Loading() implements Freshness {}

  /** A watch is open. */
  record Live() implements Freshness {}

  /** The list was read, but no watch is open. If none is allowed, it is read again at intervals. */
  record Polled() implements Freshness {}

  /** What is shown was true at {@code since}. It recovers by itself when the server does. */
  record Stale(Instant since, PlaneException cause) implements Freshness {}

  /** There is nothing to show. */
  record Failed(PlaneException cause) implements Freshness {}
}
