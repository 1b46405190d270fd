package planescope.table;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import planescope.model.Health;
import planescope.model.ObjectName;
import planescope.support.Ages;

/**
 * All that a table keeps of an object.
 *
 * @param created in epoch seconds; {@link #NO_TIME} if the object does not say
 * @param searchText the cells in lower case
 */
public record Row(
    RowKey key,
    long created,
    boolean terminating,
    boolean notReady,
    Health.Level health,
    Optional<Health> mark,
    List<String> cells,
    String searchText) {
  static final long NO_TIME = Long.MIN_VALUE;

  public ObjectName name() {
    return key.name();
  }

  public String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  /** The cell as it reads at {@code now}. */
  public String text(int column, Heading heading, Instant now) {
    return heading.type() == Heading.Type.AGE && created != NO_TIME
        ? Ages.between(Instant.ofEpochSecond(created), now)
        : cell(column);
  }
}
