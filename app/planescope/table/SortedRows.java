package planescope.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All of a table's rows in order. A batch of changes costs one pass, not a new sort. */
final class SortedRows {
  private final Map<RowKey, Row> byName = new HashMap<>();
  private Comparator<Row> order = Arrangement.DEFAULT.order(List.of());
  private List<Row> sorted = List.of();

  /** The list is never changed, so it can be handed to another thread. */
  List<Row> rows() {
    return sorted;
  }

  void sortBy(Comparator<Row> newOrder) {
    order = newOrder;
    sorted = sorted.stream().sorted(order).toList();
  }

  /** An empty value removes the row. */
  void apply(Map<RowKey, Optional<Row>> changes) {
    var replaced = Collections.<Row>newSetFromMap(new IdentityHashMap<>());
    var added = new ArrayList<Row>();
    changes.forEach(
        (name, row) -> {
          var old = byName.get(name);
          if (row.equals(Optional.ofNullable(old))) {
            return;
          } else if (old != null) {
            replaced.add(old);
          }
          row.ifPresentOrElse(present -> byName.put(name, present), () -> byName.remove(name));
          row.ifPresent(added::add);
        });
    if (!replaced.isEmpty() || !added.isEmpty()) {
      added.sort(order);
      sorted =
          merge(
              replaced.isEmpty()
                  ? sorted
                  : sorted.stream().filter(row -> !replaced.contains(row)).toList(),
              added);
    }
  }

  private List<Row> merge(List<Row> kept, List<Row> added) {
    var merged = new ArrayList<Row>(kept.size() + added.size());
    int copied = 0;
    for (var row : added) {
      int found = Collections.binarySearch(kept, row, order);
      for (int position = found >= 0 ? found : -found - 1; copied < position; copied++) {
        merged.add(kept.get(copied));
      }
      merged.add(row);
    }
    merged.addAll(kept.subList(copied, kept.size()));
    return Collections.unmodifiableList(merged);
  }
}
