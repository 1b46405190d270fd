package planescope.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** All of a table's rows in order. A batch of changes costs one pass, not a new sort. */
final class SortedRows {
  private final Map<RowKey, Row> byName = new HashMap<>();
  private RowOrder order = RowOrder.BY_NAME;

  /** In order by name, from which any other order is quickly made. */
  private List<Row> named = List.of();

  private List<Row> sorted = List.of();

  /** The list is never changed, so it can be handed to another thread. */
  List<Row> rows() {
    return sorted;
  }

  /** The changes that make these rows from nothing. They can be had even after a failed sort. */
  Map<RowKey, Optional<Row>> asChanges() {
    var changes = new HashMap<RowKey, Optional<Row>>();
    byName.forEach((key, row) -> changes.put(key, Optional.of(row)));
    return changes;
  }

  void sortBy(RowOrder newOrder) {
    order = newOrder;
    sorted = order.sort(named);
  }

  /** An empty value removes the row. */
  void apply(Map<RowKey, Optional<Row>> changes) {
    var replaced = Collections.<Row>newSetFromMap(new IdentityHashMap<>());
    var added = new ArrayList<Row>();
    for (var change : changes.entrySet()) {
      var row = change.getValue().orElse(null);
      var old = row == null ? byName.remove(change.getKey()) : byName.put(change.getKey(), row);
      if (old != null && old.equals(row)) {
        // The lists hold the old one, and know it by its identity.
        byName.put(change.getKey(), old);
        continue;
      }
      if (old != null) {
        replaced.add(old);
      }
      if (row != null) {
        added.add(row);
      }
    }
    if (!replaced.isEmpty() || !added.isEmpty()) {
      named = merge(named, replaced, added, RowOrder.BY_NAME);
      sorted = order.equals(RowOrder.BY_NAME) ? named : merge(sorted, replaced, added, order);
    }
  }

  private static List<Row> merge(
      List<Row> old, Set<Row> replaced, List<Row> added, Comparator<Row> order) {
    var kept =
        replaced.isEmpty() ? old : old.stream().filter(row -> !replaced.contains(row)).toList();
    added.sort(order);
    var merged = new ArrayList<Row>(kept.size() + added.size());
    int copied = 0;
    for (var row : added) {
      int found = Collections.binarySearch(kept, row, order);
      int position = found >= 0 ? found : -found - 1;
      if (position > copied) {
        merged.addAll(kept.subList(copied, position));
        copied = position;
      }
      merged.add(row);
    }
    merged.addAll(kept.subList(copied, kept.size()));
    return List.copyOf(merged);
  }
}
