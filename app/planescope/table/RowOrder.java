package planescope.table;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import planescope.model.Health;
import planescope.support.Ages;

/**
 * The order of a table's rows: by one column, and then by plane, namespace and name.
 *
 * @param column a heading's position, or -1 for none
 */
record RowOrder(int column, Heading.Type type, boolean descending) implements Comparator<Row> {
  private static final List<Health.Level> WORST_FIRST = List.of(Health.Level.values()).reversed();
  static final RowOrder BY_NAME = new RowOrder(-1, Heading.Type.NAME, false);

  @Override
  public int compare(Row a, Row b) {
    int order = column < 0 ? 0 : Arrays.compareUnsigned(key(a), key(b));
    order = order != 0 ? order : SortKeys.compare(a.key().plane(), b.key().plane());
    order = order != 0 ? order : SortKeys.compare(a.name().namespace(), b.name().namespace());
    return order != 0 ? order : SortKeys.compare(a.name().name(), b.name().name());
  }

  /** Sorts rows that are in order by name. */
  List<Row> sort(List<Row> byName) {
    return column < 0 ? byName : SortKeys.sort(byName, this::key);
  }

  private byte[] key(Row row) {
    var cell = row.cell(column);
    var key =
        switch (type) {
          case AGE -> SortKeys.of(-(double) row.time());
          case ELAPSED -> SortKeys.of(-(double) row.startOf(column));

          case HEALTH ->
              SortKeys.of(
                  row.health()
                      .map(health -> WORST_FIRST.indexOf(health.level()) + " " + health.word())
                      .orElse("none"));
          case DURATION -> SortKeys.of((double) Ages.parse(cell));
          case NUMBER -> SortKeys.of(number(cell));
          case NAME, NAMESPACE, TEXT, LINK -> SortKeys.of(cell);
        };
    return descending ? SortKeys.reversed(key) : key;
  }

  private static double number(String cell) {
    try {
      return cell.isEmpty() || cell.charAt(0) == '<'
          ? Double.NEGATIVE_INFINITY
          : Double.parseDouble(cell);
    } catch (NumberFormatException _) {
      return Double.NEGATIVE_INFINITY;
    }
  }
}
