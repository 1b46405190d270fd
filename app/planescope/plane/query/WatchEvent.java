package planescope.plane.query;

import java.util.List;

/** What a watch reports. */
public sealed interface WatchEvent {
  /** The server accepted the watch. */
  record Opened() implements WatchEvent {}

  /** The columns that the rows of this watch have. */
  record Columns(List<Column> columns) implements WatchEvent {}

  /** An object was added or changed. */
  record Changed(Item item) implements WatchEvent {}

  /** An object was deleted, or no longer matches the query. */
  record Removed(Item item) implements WatchEvent {}

  /** Nothing changed up to this resourceVersion. */
  record Bookmark(String resourceVersion) implements WatchEvent {}
}
