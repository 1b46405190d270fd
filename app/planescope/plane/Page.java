package planescope.plane;

import java.util.Optional;

/** Which part of a list to read. */
public sealed interface Page {
  int SIZE = 500;

  /** The first {@link #SIZE} objects, as they are now. */
  record First() implements Page {}

  /** The page after the one that gave this token. */
  record Next(String token) implements Page {}

  /** The whole list in one stream, which a server answers from its cache instead of etcd. */
  record Whole(String notOlderThan) implements Page {}

  /** How a page ended. */
  record End(String resourceVersion, Optional<Page> next) {}
}
