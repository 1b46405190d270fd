package planescope.plane.query;

import java.util.Optional;

/** Which part of a list to read. */
public sealed interface ListPage {
  int SIZE = 500;

  /** The first {@link #SIZE} objects, as they are now. */
  record First() implements ListPage {}

  /** The page after the one that gave this token. */
  record Next(String token) implements ListPage {}

  /** The whole list in one stream, which a server answers from its cache instead of etcd. */
  record Whole(String notOlderThan) implements ListPage {}

  /** How a page ended. */
  record End(String resourceVersion, Optional<ListPage> next) {}
}
