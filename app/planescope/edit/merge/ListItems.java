package planescope.edit.merge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import planescope.schema.Schema;
import tools.jackson.databind.JsonNode;

/** Tells the items of a set or a keyed list apart. */
public final class ListItems {
  private ListItems() {}

  /**
   * In the list's order. Empty for an atomic list, and for one with two items that are not told
   * apart.
   */
  public static Optional<SequencedMap<Object, JsonNode>> byIdentity(Schema schema, JsonNode list) {
    if (schema.listType() == Schema.ListType.ATOMIC || !(list.isArray() || list.isMissingNode())) {
      return Optional.empty();
    }
    var items = new LinkedHashMap<Object, JsonNode>();
    list.forEach(
        item ->
            items.put(schema.listType() == Schema.ListType.SET ? item : keyOf(schema, item), item));
    return items.size() == list.size() ? Optional.of(items) : Optional.empty();
  }

  /** A key that is left out has its default. */
  private static Object keyOf(Schema list, JsonNode item) {
    return list.listKeys().stream()
        .map(
            key ->
                item.optional(key)
                    .or(
                        () ->
                            list.items()
                                .flatMap(items -> items.field(key))
                                .flatMap(Schema::defaultValue)))
        .toList();
  }

  /** Whether the items that both have come in the same order. */
  static boolean sameOrder(Map<Object, JsonNode> one, Map<Object, JsonNode> other) {
    return one.keySet().stream()
        .filter(other::containsKey)
        .toList()
        .equals(other.keySet().stream().filter(one::containsKey).toList());
  }

  /**
   * The order of {@code leading}, with each item that only the other has after its predecessor
   * there.
   */
  static List<Object> interleave(Map<Object, JsonNode> leading, Map<Object, JsonNode> other) {
    var order = new ArrayList<>(leading.keySet());
    int next = 0;
    for (var key : other.keySet()) {
      if (leading.containsKey(key)) {
        next = order.indexOf(key) + 1;
      } else {
        order.add(next++, key);
      }
    }
    return order;
  }
}
