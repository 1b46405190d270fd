package planescope.table;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import planescope.health.Readiness;
import planescope.health.Relative;
import planescope.model.Health;
import planescope.model.ObjectName;
import planescope.support.Ages;

/**
 * All that a table keeps of an object.
 *
 * @param time what its age counts from, in epoch seconds; {@link #NO_TIME} if the object does not
 *     say
 * @param read when the server printed its cells, in epoch seconds; zero if no cell counts on from
 *     then
 * @param mark a badge beside the name
 * @param searchText the cells and badges in lower case
 */
public record Row(
    RowKey key,
    long time,
    long read,
    Optional<Readiness> readiness,
    Optional<Health> mark,
    Optional<Relative> link,
    List<String> cells,
    String searchText) {
  static final long NO_TIME = Long.MIN_VALUE;

  public ObjectName name() {
    return key.name();
  }

  public String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  public Optional<Health> health() {
    return readiness.map(Readiness::health);
  }

  boolean needsAttention() {
    return health().filter(Health::needsAttention).isPresent()
        || mark.filter(Health::isProblem).isPresent();
  }

  Row judged(Optional<Readiness> judgement, Optional<Health> badge) {
    var text = new StringBuilder(128);
    for (int i = 0; i < cells.size(); i++) {
      text.append(cells.get(i)).append('\n');
    }
    text.append(judgement.map(found -> found.health().word()).orElse("")).append('\n');
    text.append(badge.map(Health::word).orElse(""));
    return new Row(
        key, time, read, judgement, badge, link, cells, text.toString().toLowerCase(Locale.ROOT));
  }

  /**
   * When the time in an elapsed column began, in epoch seconds; {@link #NO_TIME} if it holds none.
   */
  long startOf(int column) {
    long elapsed = Ages.parse(cell(column));
    return elapsed < 0 ? NO_TIME : read - elapsed;
  }

  /** The cell as it reads at {@code now}. */
  public String text(int column, Heading heading, Instant now) {
    long start =
        switch (heading.type()) {
          case AGE -> time;
          case ELAPSED -> startOf(column);
          default -> NO_TIME;
        };
    if (heading.type() == Heading.Type.HEALTH) {
      return health().map(Health::word).orElse("");
    }
    return start == NO_TIME ? cell(column) : Ages.between(Instant.ofEpochSecond(start), now);
  }
}
