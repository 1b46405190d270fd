package planescope.table;

import java.util.List;
import planescope.support.TextFilter;

/**
 * The order and the filter that the user chose.
 *
 * @param sortColumn a heading, or empty for plane, namespace and name
 * @param filter as {@link TextFilter} takes it
 */
public record Arrangement(
    String sortColumn, boolean descending, String filter, boolean onlyNotReady) {
  public static final Arrangement DEFAULT = new Arrangement("", false, "", false);

  boolean sortsLike(Arrangement other) {
    return sortColumn.equals(other.sortColumn) && descending == other.descending;
  }

  RowOrder order(List<Heading> headings) {
    int column = headings.stream().map(Heading::name).toList().indexOf(sortColumn);
    return column < 0
        ? RowOrder.BY_NAME
        : new RowOrder(column, headings.get(column).type(), descending);
  }

  List<Row> select(List<Row> rows) {
    var words = new TextFilter(filter);
    return words.isEmpty() && !onlyNotReady
        ? rows
        : rows.parallelStream()
            .filter(
                row ->
                    (!onlyNotReady || row.needsAttention())
                        && words.matchesLowerCase(row.searchText()))
            .toList();
  }
}
