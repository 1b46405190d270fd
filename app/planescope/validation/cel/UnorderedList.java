package planescope.validation.cel;

import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;

/** A set, or with {@code keys} a keyed list. Order does not count, and adding merges. */
final class UnorderedList extends AbstractList<Object> implements RandomAccess {
  private final List<Object> items;
  private final List<String> keys;

  UnorderedList(List<Object> items, List<String> keys) {
    this.items = items;
    this.keys = keys;
  }

  private Object keyOf(Object item) {
    return item instanceof ObjectValue object && !keys.isEmpty()
        ? keys.stream().map(object::field).toList()
        : item;
  }

  private Map<Object, Object> byKey() {
    var keyed = new LinkedHashMap<Object, Object>();
    items.forEach(item -> keyed.put(keyOf(item), item));
    return keyed;
  }

  boolean hasSameItemsAs(List<?> other) {
    var keyed = byKey();
    return size() == other.size()
        && other.stream()
            .allMatch(
                item ->
                    CelValues.areEqual(
                        Optional.ofNullable(keyed.get(keyOf(item))), Optional.of(item)));
  }

  /** An item with a key that is already there takes that item's place. */
  UnorderedList plus(List<?> other) {
    var keyed = byKey();
    other.forEach(item -> keyed.put(keyOf(item), item));
    return new UnorderedList(List.copyOf(keyed.values()), keys);
  }

  @Override
  public Object get(int index) {
    return items.get(index);
  }

  @Override
  public int size() {
    return items.size();
  }
}
