package planescope.table;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import planescope.model.Ages;

/**
 * The order and the filter that the user chose.
 *
 * @param sortColumn a heading's position, or -1 for workspace, namespace and name
 * @param filter words that a row must all contain
 */
public record Arrangement(int sortColumn, boolean descending, String filter) {
  public static final Arrangement DEFAULT = new Arrangement(-1, false, "");

  private static final Comparator<Row> BY_NAME =
      Comparator.<Row, String>comparing(row -> row.key().workspace(), Arrangement::naturally)
          .thenComparing(row -> row.name().namespace(), Arrangement::naturally)
          .thenComparing(row -> row.name().name(), Arrangement::naturally);

  boolean sortsLike(Arrangement other) {
    return sortColumn == other.sortColumn && descending == other.descending;
  }

  Comparator<Row> order(List<Heading> headings) {
    if (sortColumn < 0 || sortColumn >= headings.size()) {
      return BY_NAME;
    }
    Comparator<Row> byText = (a, b) -> naturally(a.cell(sortColumn), b.cell(sortColumn));
    Comparator<Row> byColumn =
        switch (headings.get(sortColumn).type()) {
          case AGE -> Comparator.comparingLong(Row::created).reversed();
          case DURATION ->
              Comparator.<Row>comparingLong(row -> Ages.parse(row.cell(sortColumn)))
                  .thenComparing(byText);
          case NUMBER -> Comparator.comparingDouble(row -> number(row.cell(sortColumn)));
          case NAME, NAMESPACE, TEXT, HEALTH -> byText;
        };
    return (descending ? byColumn.reversed() : byColumn).thenComparing(BY_NAME);
  }

  List<Row> select(List<Row> rows) {
    var words = filter.toLowerCase(Locale.ROOT).strip().split("\\s+", -1);
    return filter.isBlank()
        ? rows
        : rows.stream().filter(row -> containsAll(row.searchText(), words)).toList();
  }

  private static boolean containsAll(String text, String[] words) {
    for (var word : words) {
      if (!text.contains(word)) {
        return false;
      }
    }
    return true;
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

  /** Runs of digits compare by length first, so that node-9 comes before node-10. */
  static int naturally(String a, String b) {
    int shared = 0;
    int limit = Math.min(a.length(), b.length());
    while (shared < limit && a.charAt(shared) == b.charAt(shared)) {
      shared++;
    }
    int digitsOfA = digitsFrom(a, shared);
    int digitsOfB = digitsFrom(b, shared);
    boolean inNumber =
        (digitsOfA > 0 && digitsOfB > 0) || (shared > 0 && isDigit(a.charAt(shared - 1)));
    if (inNumber && digitsOfA != digitsOfB) {
      return digitsOfA - digitsOfB;
    }
    return shared < limit ? a.charAt(shared) - b.charAt(shared) : a.length() - b.length();
  }

  private static int digitsFrom(String text, int start) {
    int end = start;
    while (end < text.length() && isDigit(text.charAt(end))) {
      end++;
    }
    return end - start;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
