package planescope.plane.query;

import java.util.List;

/** Takes a list as it streams in, so that no more than one whole object is held at a time. */
public interface ItemSink {
  /** Called before the first item of a table. */
  default void columns(List<Column> columns) {}

  void item(Item item);
}
