package planescope.settings;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How the user has arranged one kind's table. Columns go by their headings.
 *
 * @param order the columns from left to right, if the user has moved one
 * @param shown the columns that the user showed or hid
 * @param widths the columns that the user resized
 * @param sortColumn empty for the kind's usual order
 */
public record TableLayout(
    List<String> order,
    Map<String, Boolean> shown,
    Map<String, Integer> widths,
    String sortColumn,
    boolean descending,
    List<Added> added) {
  public static final TableLayout USUAL =
      new TableLayout(List.of(), Map.of(), Map.of(), "", false, List.of());

  /**
   * A column of the user's own. {@code source} is a label's key, or a JSON path that starts with a
   * dot.
   */
  public record Added(String name, String source) {}

  public TableLayout {
    order = List.copyOf(order);
    shown = Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(shown)));
    widths = Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(widths)));
    added = List.copyOf(added);
  }

  public TableLayout inOrder(List<String> columns) {
    return new TableLayout(columns, shown, widths, sortColumn, descending, added);
  }

  public TableLayout showing(String column, boolean isShown) {
    var all = new HashMap<>(shown);
    all.put(column, isShown);
    return new TableLayout(order, all, widths, sortColumn, descending, added);
  }

  public TableLayout withWidth(String column, int width) {
    var all = new HashMap<>(widths);
    all.put(column, width);
    return new TableLayout(order, shown, all, sortColumn, descending, added);
  }

  public TableLayout sortedBy(String column, boolean isDescending) {
    return new TableLayout(order, shown, widths, column, isDescending, added);
  }

  public TableLayout withAdded(List<Added> columns) {
    return new TableLayout(order, shown, widths, sortColumn, descending, columns);
  }
}
