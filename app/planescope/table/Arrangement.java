package planescope.table;

import java.util.List;
import java.util.Locale;

/**
 * The order and the filter that the user chose.
 *
 * @param sortColumn a heading's position, or -1 for workspace, namespace and name
 * @param filter words that a row must all contain
 */
public record Arrangement(int sortColumn, boolean descending, String filter, boolean onlyNotReady) {
  public static final Arrangement DEFAULT = new Arrangement(-1, false, "", false);

  boolean sortsLike(Arrangement other) {
    return sortColumn == other.sortColumn && descending == other.descending;
  }

  RowOrder order(List<Heading> headings) {
    return sortColumn < 0 || sortColumn >= headings.size()
        ? RowOrder.BY_NAME
        : new RowOrder(sortColumn, headings.get(sortColumn).type(), descending);
  }

  List<Row> select(List<Row> rows) {
    var words = filter.toLowerCase(Locale.ROOT).strip().split("\\s+", -1);
    return filter.isBlank() && !onlyNotReady
        ? rows
        : rows.parallelStream()
            .filter(
                row -> (row.notReady() || !onlyNotReady) && containsAll(row.searchText(), words))
            .toList();
  }

  private static boolean containsAll(String text, String[] words) {
    for (var word : words) {
      if (!text.contains(word)) {
        return false;
      }
    }
    return true;
  }
}
